package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/repl/screen"
)

// A Variant is one of the set-ups that "solve --vary" compares.
type Variant struct {
	Label   string
	Opening engine.GridPosition
}

// Variants shows a line for each variant in fights of at most limit rounds, and then the match-ups of each.
func Variants(s *screen.Screen, variants []Variant, limit int) {
	first := variants[0].Opening
	table := &screen.Table{Align: "lrrl"}
	table.Add(screen.Quiet, "variant", first.Alias(0)+" wins", "rounds", "cards played")
	for _, v := range variants {
		solution := solve.Solve(v.Opening)
		usage := solution.Usage(v.Opening, limit)
		row := []string{v.Label, points(solution.Win(v.Opening, 0), 2), fmt.Sprintf("%.1f", usage.Rounds)}
		for _, hand := range handUses(v.Opening, usage) {
			table.Add(screen.Plain, append(row, hand.sharesInWords())...)
			row = make([]string, len(row))
		}
	}
	s.Line(screen.Strong, "Best play under each variant, in %%. A draw or an endless fight is one half.")
	s.Table(table)
	for _, v := range variants {
		if roster := solve.Roster(v.Opening); roster != nil {
			s.Blank()
			s.Line(screen.Strong, "Match-ups with %s: each row's chance against each column, in %%.", v.Label)
			showMatchups(s, roster)
		}
	}
}

func (h handUse) sharesInWords() string {
	var shares []string
	for _, use := range h.cards {
		shares = append(shares, use.code+" "+points(use.share, 0))
	}
	if h.owner == "" {
		return strings.Join(shares, ", ")
	}
	return h.owner + ": " + strings.Join(shares, ", ")
}

// VariantsJSON writes what Variants shows.
func VariantsJSON(w io.Writer, variants []Variant, limit int) error {
	var list engine.List
	for _, v := range variants {
		fields := engine.Object{engine.F("label", engine.Text(v.Label))}
		fields = append(fields, usageFields(v.Opening, solve.Solve(v.Opening), limit)...)
		list = append(list, append(fields, rosterFields(solve.Roster(v.Opening))...))
	}
	return JSON(w, engine.Object{engine.F("variants", list)})
}
