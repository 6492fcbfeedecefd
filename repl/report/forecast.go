package report

import (
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/review"
)

// Forecasts shows the odds of moves: a chart for each of a few, and a line for each of many.
func Forecasts(s *screen.Screen, tables []odds.Table) {
	const mostCharted = 3
	if len(tables) > mostCharted {
		summarize(s, tables)
		return
	}
	for _, t := range tables {
		s.Indented("", screen.Strong, t.Title)
		table := &screen.Table{Align: "lrr"}
		var shares []float64
		for _, row := range t.Rows {
			table.Add(screen.Plain, "  "+row.Label, percent(float(row.P), 2), row.P.RatString())
			shares = append(shares, float(row.P))
		}
		s.Chart(table, shares)
	}
}

// summarize gives each move a line: a bar if there are only two outcomes, and otherwise all their chances.
func summarize(s *screen.Screen, tables []odds.Table) {
	var labels []string // the first three are enough to choose the layout
	for _, t := range tables {
		for _, row := range t.Rows {
			if len(labels) < 3 && !slices.Contains(labels, row.Label) {
				labels = append(labels, row.Label)
			}
		}
	}
	table := new(screen.Table)
	var shares []float64
	for _, t := range tables {
		var parts []string
		p := new(big.Rat)
		for _, row := range t.Rows {
			parts = append(parts, row.Label+" "+percent(float(row.P), 1))
			if row.Label == labels[0] {
				p = row.P
			}
		}
		if len(labels) > 2 {
			table.Add(screen.Plain, t.Title, strings.Join(parts, "; "))
		} else {
			table.Add(screen.Plain, t.Title, percent(float(p), 2), p.RatString())
			shares = append(shares, float(p))
		}
	}
	if len(labels) > 2 {
		s.Table(table)
		return
	}
	table.Align = "lrr"
	s.Line(screen.Strong, "The chance of %s:", labels[0])
	s.Chart(table, shares)
}

// ForecastsJSON writes the odds of a move. "outcomes" are those of the first of its "forecasts".
func ForecastsJSON(w io.Writer, tables []odds.Table) error {
	return JSON(w, odds.Fields(tables, func(p *big.Rat) engine.Value { return engine.Text(p.RatString()) }))
}

// Aliased returns the odds of moves with the players' names in place of their seats'.
func Aliased(p engine.Position, tables []odds.Table) []odds.Table {
	var sides []review.Side
	for seat := range p.Seats() {
		sides = append(sides, review.Side{Name: p.Name(seat), Alias: p.Alias(seat)})
	}
	tables = slices.Clone(tables)
	for i := range tables {
		t := &tables[i]
		t.Title = replaceSeats(sides, t.Title)
		t.Rows = slices.Clone(t.Rows)
		for j := range t.Rows {
			t.Rows[j].Label = replaceSeats(sides, t.Rows[j].Label)
		}
	}
	return tables
}
