package command

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// introduce says what has been opened, and what to type.
func introduce(call *Call) {
	game := call.Record().Game
	p := call.Position()
	if !call.Fight().Browsing() && !engine.IsOver(p) {
		showIdleTags(call)
	}
	isTitled := call.Record().Tag("Event") != ""
	switch {
	case call.Record().Root.Next() != nil || call.Fight().Browsing() || isTitled && p.Next().Need != engine.Setup:
		showHeading(call)
		showOpened(call)
	case p.Next().Need == engine.Setup:
		call.Out.Line(screen.Strong, "%s (%s)", game.Title, game.Name)
		if call.options.OnTerminal {
			call.Out.Line(screen.Ask, "Press Enter to take the ready cast and start, or type your own:")
		} else {
			call.Out.Line(screen.Plain, `Take the ready cast with "cast", or type your own:`)
		}
		call.Out.Verbatim(screen.Ask, "  "+game.Example)
		call.Out.Line(screen.Plain, `New to it? "new ladder" starts with an easy fight, and "rules" teaches the game.`)
		call.Out.Line(screen.Quiet, "Other casts: %s.", notation.Or(otherScenarios(game)))
		call.asked = p.Question()
	case call.options.OnTerminal:
		greet(call)
	}
}

// showHeading shows what the record is. A program may pass that on to the players, so it gets no seed.
func showHeading(call *Call) {
	shown := *call.Record()
	shown.Tags = slices.Clone(shown.Tags)
	if call.options.OnTerminal && shown.Tag("NPC") == scripts.Tag(rolesInForce(call.Fight())) {
		shown.SetTag("NPC", "") // The status that follows says it.
	}
	if call.options.JSON {
		shown.SetTag("Seed", "")
	}
	if call.Fight().Line().FightStart().Parent != nil { // The opening comments are about the first fight.
		root := *shown.Root
		root.Comments = nil
		shown.Root = &root
	}
	report.Heading(call.Out, &shown)
}

func otherScenarios(game *engine.Game) (commands []string) {
	for _, entry := range report.Bundled().Scenarios {
		if entry.Game == game.Name && entry.Name != game.Scenario && !entry.IsRung {
			commands = append(commands, "new "+entry.Name)
		}
	}
	return commands
}

func greet(call *Call) {
	game := call.Record().Game
	rows := new(screen.Table)
	call.Out.Line(screen.Strong, "bout: %s (%s)", game.Title, game.Name)
	if len(call.Fight().Roles()) > 0 {
		call.Out.Line(screen.Plain, "%s%s", castInWords(call.Fight()), howToAnswer(call))
	} else {
		rows.Add(screen.Plain, "  vs cpu", "fight the computer")
	}
	if !call.greeted {
		rows.Add(screen.Plain, "  new ladder", "climb a ladder of opponents, each with a lesson")
		rows.Add(screen.Plain, "  moves, rules, help", "learn the game and the prompt")
		rows.Add(screen.Plain, "  new "+strings.Join(games.Names()[1:], ", new "), "the other games")
	}
	if len(call.Fight().Roles()) == 0 {
		rows.Add(screen.Plain, "  Enter", "two people enter "+table.SecretName(game)+"s unseen")
	}
	call.Out.Table(rows)
	call.greeted = true
}

// showOpened shows where a record stands that has just been opened.
func showOpened(call *Call) {
	line := call.Fight().Line()
	start := line.FightStart()
	isBrowsing := call.Fight().Browsing()
	isScenario := !isBrowsing && !call.Record().HasMoves()
	isNextScenario := !isBrowsing && start.Parent != nil && !party.IsBegun(call.Record(), line)
	switch {
	case isNextScenario:
		showComments(call, line.Path()[start.Depth()-1:])
	case isScenario || line.Number == 0:
		showComments(call, line.Path())
	case line.IsMove:
		showLine(call, line)
	}
	showStatus(call)
	if !call.options.OnTerminal {
		return
	}
	if isBrowsing {
		call.Out.Line(screen.Quiet, `Enter steps forward. Also: back, start, end, goto N, note TEXT, `+
			`review, or another move to start a variation.`)
		return
	}
	for _, role := range call.Fight().Roles() {
		isScenariosOwn := role.Script != nil && scripts.Holds(call.Record().Scripts, role.Script.Name)
		if !isScenariosOwn {
			showDialogueNote(call, role)
		}
	}
	if isScenario {
		call.Out.Line(screen.Quiet, `"moves" lists what to type, Tab completes it, and "rules" teaches the game.`)
	}
}

func showComments(call *Call, lines []*replays.Node) {
	for _, n := range lines {
		report.Comments(call.Out, "", n.Notes())
	}
}

// showIdleTags says which scripts the record names that are not seated.
func showIdleTags(call *Call) {
	report.IdleTags(call.Aside, call.Record(), call.Position(), call.Fight().Roles(), "npc %s FILE")
	if call.Fight().Director() == nil {
		report.IdleDirector(call.Aside, call.Record(), "npc director")
	}
}
