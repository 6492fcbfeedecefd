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
		table := boardTable(groups[:alike], true)
		if table.leadWidth() > s.Room() {
			table = boardTable(groups[:alike], false)
		}
		s.Table(table)
		groups = groups[alike:]
	}
	for _, note := range board.Notes {
		s.Indented("", Plain, note)
	}
}

func labels(group engine.Group) (labels []string) {
	for _, cell := range group.Pieces[0].Cells {
		labels = append(labels, cell.Label)
	}
	return labels
}

// boardTable draws pools as dice if rich, and otherwise only counts them.
func boardTable(groups []engine.Group, rich bool) *Table {
	const longestName = 18
	table := new(Table)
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
				cells = append(cells, drawCell(cell, rich))
			}
			table.Add(style, append(cells, strings.Join(extras, ", "))...)
		}
	}
	return table
}

func drawCell(cell engine.Cell, rich bool) string {
	const mostDrawn = 12
	if cell.Max > 0 {
		width := 4
		if rich {
			width = 8
		}
		full := (cell.Value*width + cell.Max - 1) / cell.Max
		return strings.Repeat("█", full) + strings.Repeat("░", width-full) + " " + cell.Text
	}
	if !rich || len(cell.Dice) == 0 || len(cell.Dice) > mostDrawn || cell.Dice[0].Face > 0 || cell.Text == fmt.Sprintf("d%d", cell.Dice[0].Sides) {
		return cmp.Or(cell.Text, "-")
	}
	pool := ""
	for _, die := range cell.Dice {
		pool += cmp.Or(map[int]string{4: "▲", 6: "■"}[die.Sides], "◆")
	}
	return pool + " " + cell.Text
}
