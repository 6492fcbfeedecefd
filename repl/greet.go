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
	game, p := s.record.Game, s.live
	for _, pair := range s.unseated {
		if len(s.Roles) == 0 && !s.browsing && !engine.IsOver(p) {
			s.aside().Line(screen.Quiet, "%s was played by %s. To seat it again: npc %s FILE", pair.Text, pair.Value, notation.Quote(pair.Text))
		}
	}
	switch {
	case s.record.Root.Next() != nil || s.browsing:
		report.Heading(s.out, s.record)
		s.showOpened()
	case p.Next().Need == engine.Setup:
		s.out.Line(screen.Strong, "%s (%s)", game.Title, game.Name)
		s.out.Line(screen.Plain, "Take the ready cast with %s, or type your own:", map[bool]string{true: "Enter", false: `"cast"`}[s.interactive])
		s.out.Verbatim(screen.Ask, "  "+game.Example)
		s.out.Line(screen.Plain, "Other casts: %s. \"rules\" teaches the game.", notation.Or(otherScenarios(game)))
		s.asked = p.Question()
	case s.interactive:
		s.greet()
	}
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
	game, table := s.record.Game, new(screen.Table)
	s.out.Line(screen.Strong, "bout: %s (%s)", game.Title, game.Name)
	if len(s.roles) > 0 {
		s.out.Line(screen.Plain, "Seated: %s.%s", scripts.Tag(s.roles), s.howToAnswer())
	} else {
		example := splitWords(game.Example)
		if s.record.Tag("Rules") != "" { // They may change the dice.
			example = slices.DeleteFunc(example, isDice)
		}
		table.Add(screen.Plain, "  "+strings.Join(example, " "), "play a round; bout rolls the dice")
		table.Add(screen.Plain, "  npc "+s.live.Name(1)+" "+game.Opponent, "fight a script")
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
	for _, n := range s.at.Path() {
		if n.Number == 0 && s.at.Number == 0 {
			report.Comments(s.out, "", n.Notes())
		}
	}
	if s.at.IsMove {
		s.showLine(s.at)
	}
	s.status("")
	switch {
	case !s.interactive:
	case s.browsing:
		s.out.Line(screen.Quiet, `Enter steps forward. Also: back, goto N, note TEXT, review, or another move to start a variation.`)
	case s.at.Number == 0:
		s.out.Line(screen.Quiet, `"moves" lists what to type, Tab completes it, and "rules" teaches the game.`)
	}
}
