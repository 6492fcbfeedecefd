package report

import (
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/repl/screen"
)

func showRoster(s *screen.Screen, roster *solve.Matchups) {
	s.Line(screen.Strong, "Match-ups: the chance of each row's deck against each column's, in %%, without goals.")
	showMatchups(s, roster)
}

func showMatchups(s *screen.Screen, roster *solve.Matchups) {
	table := &screen.Table{Align: "l" + strings.Repeat("r", len(roster.Decks))}
	table.Add(screen.Quiet, append([]string{"deck"}, roster.Decks...)...)
	for i, row := range roster.Table {
		cells := []string{roster.Decks[i]}
		for j, matchup := range row {
			switch {
			case i == j:
				cells = append(cells, "-")
			case matchup.Refusal != nil:
				cells = append(cells, "?")
			default:
				cells = append(cells, points(matchup.Win, 1))
			}
		}
		table.Add(screen.Plain, cells...)
	}
	s.Table(table)
	for i, row := range roster.Table {
		for j, matchup := range row {
			if i < j && matchup.Refusal != nil {
				s.Line(screen.Plain, "%s against %s: %v.", roster.Decks[i], roster.Decks[j], matchup.Refusal)
			}
			if i < j && matchup.Stalls >= halfPoint {
				s.Line(screen.Strong, "%s against %s stalls: %s%% of fights are unfinished, and count one half.",
					roster.Decks[i], roster.Decks[j], points(matchup.Stalls, 1))
			}
		}
	}
}

// rosterFields returns no fields for no roster.
func rosterFields(roster *solve.Matchups) engine.Object {
	if roster == nil {
		return nil
	}
	var matchups engine.List
	for i, row := range roster.Table {
		for j, matchup := range row {
			var win engine.Value
			if matchup.Refusal == nil {
				win = engine.Float(matchup.Win)
			}
			if i != j {
				matchups = append(matchups, engine.Object{
					engine.F("deck", engine.Text(roster.Decks[i])),
					engine.F("against", engine.Text(roster.Decks[j])),
					engine.F("win", win),
					engine.F("unfinished", engine.Float(matchup.Stalls)),
				})
			}
		}
	}
	return engine.Object{engine.F("matchups", matchups)}
}
