package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/engine"
)

// Board draws a position: one table for each run of groups that have the same columns.
func (s *Screen) Board(board engine.Board) {
	for groups := board.Groups; len(groups) > 0; {
		alike := 1
		for alike < len(groups) && slices.Equal(labels(groups[alike]), labels(groups[0])) {
			alike++
		}
		var table *Table
		for _, look := range looks {
			if table = look.table(groups[:alike]); table.leadWidth() <= s.Room()+len(gap) {
				break
			}
		}
		s.Table(table)
		groups = groups[alike:]
	}
	for _, note := range board.Notes {
		s.Indented("", Plain, note)
	}
}

// BoardHeight returns how many lines Board would draw.
func (s *Screen) BoardHeight(board engine.Board) int {
	trial := &Screen{width: s.Width()}
	trial.Board(board)
	return strings.Count(trial.text.String(), "\n")
}

func labels(group engine.Group) (labels []string) {
	for _, cell := range group.Pieces[0].Cells {
		labels = append(labels, cell.Label)
	}
	return labels
}

// A look is how much room a board may take.
type look struct {
	name, bar int // in columns
	dice      bool
}

// looks go from the richest to the narrowest.
var looks = []look{{18, 8, true}, {18, 4, true}, {18, 4, false}, {10, 4, false}, {10, 0, false}}

func (l look) table(groups []engine.Group) *Table {
	table, longestName := new(Table), l.name
	for i, group := range groups {
		if title := runewidth.Truncate(group.Title, longestName, "…"); i == 0 {
			table.Add(Quiet, append([]string{title}, labels(group)...)...)
		} else if title != "" {
			table.Add(Quiet, title)
		}
		for _, piece := range group.Pieces {
			style, marker, extras := Plain, "  ", piece.Badges
			if piece.Out {
				style, extras = Quiet, append([]string{"out"}, extras...)
			} else if piece.Active {
				style, marker = Strong, "> "
			}
			name := piece.Name
			if piece.Count > 1 {
				name += fmt.Sprintf(" (%d)", piece.Count)
			}
			if piece.Detail != "" {
				extras = append(slices.Clip(extras), piece.Detail)
			}
			if runewidth.StringWidth(name) > longestName {
				name, extras = runewidth.Truncate(name, longestName, "…"), append([]string{name}, extras...)
			}
			cells := []string{marker + name}
			for _, cell := range piece.Cells {
				cells = append(cells, l.cell(cell))
			}
			table.Add(style, append(cells, strings.Join(extras, ", "))...)
		}
	}
	return table
}

func (l look) cell(cell engine.Cell) string {
	const mostDrawn = 12
	if width := l.bar; cell.Max > 0 && width > 0 {
		full := (cell.Value*width + cell.Max - 1) / cell.Max
		return strings.Repeat("█", full) + strings.Repeat("░", width-full) + " " + cell.Text
	}
	if !l.dice || len(cell.Dice) == 0 || len(cell.Dice) > mostDrawn || cell.Dice[0].Face > 0 || cell.Text == fmt.Sprintf("d%d", cell.Dice[0].Sides) {
		return cmp.Or(cell.Text, "-")
	}
	pool := ""
	for _, die := range cell.Dice {
		pool += cmp.Or(map[int]string{4: "▲", 6: "■"}[die.Sides], "◆")
	}
	return pool + " " + cell.Text
}
