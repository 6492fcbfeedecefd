package repl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// A greeter introduces a record that has just been opened.
type greeter struct {
	fight     *table.Fight
	out       *screen.Screen
	view      view
	casting   casting
	hidesSeed bool
	greeted   *bool // the advice for a newcomer has been given in this session
}

// introduce says what has been opened, and what to type.
func (g greeter) introduce() {
	game := g.fight.Record().Game
	p := g.fight.Position()
	if !g.fight.Browsing() && !engine.IsOver(p) {
		g.view.showIdleTags()
	}
	switch {
	case g.fight.Record().Root.Next() != nil || g.fight.Browsing():
		g.showHeading()
		g.showOpened()
	case p.Next().Need == engine.Setup:
		g.out.Line(screen.Strong, "%s (%s)", game.Title, game.Name)
		takesCast := `"cast"`
		if g.view.onTerminal {
			takesCast = "Enter"
		}
		g.out.Line(screen.Plain, "Take the ready cast with %s, or type your own:", takesCast)
		g.out.Verbatim(screen.Ask, "  "+game.Example)
		g.out.Line(screen.Plain, "Other casts: %s. \"rules\" teaches the game.", notation.Or(otherScenarios(game)))
		*g.view.asked = p.Question()
	case g.view.onTerminal:
		g.greet()
	}
}

// showHeading shows what the record is. A program may pass that on to the players, so it gets no seed.
func (g greeter) showHeading() {
	shown := *g.fight.Record()
	shown.Tags = slices.Clone(shown.Tags)
	if g.view.onTerminal && shown.Tag("NPC") == seatedTag(g.fight) {
		shown.SetTag("NPC", "") // The status that follows says it.
	}
	if g.hidesSeed {
		shown.SetTag("Seed", "")
	}
	report.Heading(g.out, &shown)
}

func otherScenarios(game *engine.Game) (commands []string) {
	for _, entry := range report.Bundled().Scenarios {
		if entry.Game == game.Name && entry.Name != game.Scenario {
			commands = append(commands, "new "+entry.Name)
		}
	}
	return commands
}

func (g greeter) greet() {
	game := g.fight.Record().Game
	rows := new(screen.Table)
	g.out.Line(screen.Strong, "bout: %s (%s)", game.Title, game.Name)
	if len(g.fight.Roles()) > 0 {
		g.out.Line(screen.Plain, "Seated: %s.%s", seatedTag(g.fight), g.casting.howToAnswer())
	} else {
		example := splitWords(game.Example)
		if g.fight.Record().Tag("Rules") != "" { // They may change the dice.
			example = slices.DeleteFunc(example, isDice)
		}
		rows.Add(screen.Plain, "  "+strings.Join(example, " "), "play a round; bout rolls the dice")
		rows.Add(screen.Plain, "  npc "+g.fight.Position().Name(1)+" "+game.Opponent, "fight a script")
		rows.Add(screen.Plain, "  Enter", "two people enter "+table.SecretName(game)+"s unseen")
	}
	if !*g.greeted {
		rows.Add(screen.Plain, "  rules, moves, help", "learn the game and the prompt")
		rows.Add(screen.Plain, "  new "+strings.Join(games.Names()[1:], ", new "), "the other games")
	}
	g.out.Table(rows)
	*g.greeted = true
}

func (g greeter) showOpened() {
	for _, n := range g.fight.Line().Path() {
		if n.Number == 0 && g.fight.Line().Number == 0 {
			report.Comments(g.out, "", n.Notes())
		}
	}
	if g.fight.Line().IsMove {
		g.view.showLine(g.fight.Line())
	}
	g.view.status()
	if g.view.onTerminal && !g.fight.Browsing() {
		for _, role := range g.fight.Roles() {
			g.casting.showDialogueNote(role)
		}
	}
	switch {
	case !g.view.onTerminal:
	case g.fight.Browsing():
		g.out.Line(screen.Quiet, `Enter steps forward. Also: back, start, end, goto N, note TEXT, `+
			`review, or another move to start a variation.`)
	case g.fight.Line().Number == 0:
		g.out.Line(screen.Quiet, `"moves" lists what to type, Tab completes it, and "rules" teaches the game.`)
	}
}

// showIdleTags says which scripts the record names that are not seated.
func (v view) showIdleTags() {
	report.IdleTags(v.aside, v.fight.Record(), v.fight.Position(), v.fight.Roles(), "npc %s FILE")
	if v.fight.Director() == nil {
		report.IdleDirector(v.aside, v.fight.Record(), "npc director")
	}
}
