package repl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/scripts"
)

// introduce says what has been opened, and what to type.
func (s *session) introduce() {
	game, p := s.record().Game, s.position()
	if !s.fight.Browsing() && !engine.IsOver(p) {
		s.showIdleTags()
	}
	switch {
	case s.record().Root.Next() != nil || s.fight.Browsing():
		s.showHeading()
		s.showOpened()
	case p.Next().Need == engine.Setup:
		s.out.Line(screen.Strong, "%s (%s)", game.Title, game.Name)
		s.out.Line(screen.Plain, "Take the ready cast with %s, or type your own:", map[bool]string{true: "Enter", false: `"cast"`}[s.onTerminal])
		s.out.Verbatim(screen.Ask, "  "+game.Example)
		s.out.Line(screen.Plain, "Other casts: %s. \"rules\" teaches the game.", notation.Or(otherScenarios(game)))
		s.asked = p.Question()
	case s.onTerminal:
		s.greet()
	}
}

// showHeading shows what the record is. A program may pass that on to the players, so it gets no seed.
func (s *session) showHeading() {
	shown := *s.record()
	if s.options.JSON {
		shown.SetTag("Seed", "")
	}
	report.Heading(s.out, &shown)
}

func otherScenarios(game *engine.Game) (commands []string) {
	for _, entry := range report.Bundled().Scenarios {
		if entry.Game == game.Name && entry.Name != game.Scenario {
			commands = append(commands, "new "+entry.Name)
		}
	}
	return commands
}

func (s *session) greet() {
	game, table := s.record().Game, new(screen.Table)
	s.out.Line(screen.Strong, "bout: %s (%s)", game.Title, game.Name)
	if len(s.fight.Roles()) > 0 {
		s.out.Line(screen.Plain, "Seated: %s.%s", scripts.Tag(s.fight.Roles()), s.howToAnswer())
	} else {
		example := splitWords(game.Example)
		if s.record().Tag("Rules") != "" { // They may change the dice.
			example = slices.DeleteFunc(example, isDice)
		}
		table.Add(screen.Plain, "  "+strings.Join(example, " "), "play a round; bout rolls the dice")
		table.Add(screen.Plain, "  npc "+s.position().Name(1)+" "+game.Opponent, "fight a script")
		table.Add(screen.Plain, "  Enter", "two people enter cards unseen")
	}
	if !s.greeted {
		table.Add(screen.Plain, "  rules, moves, help", "learn the game and the prompt")
		table.Add(screen.Plain, "  new "+strings.Join(games.Names()[1:], ", new "), "the other games")
	}
	s.out.Table(table)
	s.greeted = true
}

func (s *session) showOpened() {
	for _, n := range s.fight.Line().Path() {
		if n.Number == 0 && s.fight.Line().Number == 0 {
			report.Comments(s.out, "", n.Notes())
		}
	}
	if s.fight.Line().IsMove {
		s.showLine(s.fight.Line())
	}
	s.status()
	if s.onTerminal && !s.fight.Browsing() {
		for _, role := range s.fight.Roles() {
			s.showDialogueNote(role)
		}
	}
	switch {
	case !s.onTerminal:
	case s.fight.Browsing():
		s.out.Line(screen.Quiet, `Enter steps forward. Also: back, start, end, goto N, note TEXT, review, or another move to start a variation.`)
	case s.fight.Line().Number == 0:
		s.out.Line(screen.Quiet, `"moves" lists what to type, Tab completes it, and "rules" teaches the game.`)
	}
}

// showIdleTags says which scripts the record names that are not seated.
func (s *session) showIdleTags() {
	report.IdleTags(s.aside(), s.record(), s.position(), s.fight.Roles(), "npc %s FILE")
	if s.fight.Director() == nil {
		report.IdleDirector(s.aside(), s.record(), "npc director")
	}
}
