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
		s.Table(s.fittingTable(groups[:alike]))
		groups = groups[alike:]
	}
	for _, note := range board.Notes {
		s.Indented("", Plain, note)
	}
}

// fittingTable draws groups in the richest look that fits the screen, or else in the narrowest.
func (s *Screen) fittingTable(groups []engine.Group) (table *Table) {
	for _, look := range looks {
		table = look.table(groups)
		if table.leadWidth() <= s.Room()+len(gap) {
			break
		}
	}
	return table
}

// BoardHeight returns how many lines Board would draw.
func (s *Screen) BoardHeight(board engine.Board) int {
	return s.Measure(func(trial *Screen) { trial.Board(board) })
}

func labels(group engine.Group) (labels []string) {
	for _, cell := range group.Pieces[0].Cells {
		labels = append(labels, cell.Label)
	}
	return labels
}

// A look is how much room a board may take.
type look struct {
	nameWidth int
	barWidth  int // 0 for no bars
	drawsDice bool
}

// looks go from the richest to the narrowest.
var looks = []look{
	{nameWidth: 18, barWidth: 8, drawsDice: true},
	{nameWidth: 18, barWidth: 4, drawsDice: true},
	{nameWidth: 18, barWidth: 4},
	{nameWidth: 10, barWidth: 4},
	{nameWidth: 10},
}

func (l look) table(groups []engine.Group) *Table {
	table := new(Table)
	for i, group := range groups {
		title := runewidth.Truncate(group.Title, l.nameWidth, "…")
		if i == 0 {
			table.Add(Quiet, append([]string{title}, labels(group)...)...)
		} else if title != "" {
			table.Add(Quiet, title)
		}
		for _, piece := range group.Pieces {
			l.addPiece(table, piece)
		}
	}
	return table
}

// addPiece adds a row: the name, the cells, and a last column of remarks.
func (l look) addPiece(table *Table, piece engine.Piece) {
	style := Plain
	marker := "  "
	remarks := piece.Badges
	if piece.Out {
		style = Quiet
		remarks = append([]string{"out"}, remarks...)
	} else if piece.Active {
		style = Strong
		marker = "> "
	}
	name := piece.Name
	if piece.Count > 1 {
		name += fmt.Sprintf(" (%d)", piece.Count)
	}
	if piece.Detail != "" {
		remarks = append(slices.Clip(remarks), piece.Detail)
	}
	if runewidth.StringWidth(name) > l.nameWidth { // The remarks give it in full.
		remarks = append([]string{name}, remarks...)
		name = runewidth.Truncate(name, l.nameWidth, "…")
	}
	cells := []string{marker + name}
	for _, cell := range piece.Cells {
		cells = append(cells, l.cell(cell))
	}
	table.Add(style, append(cells, strings.Join(remarks, ", "))...)
}

func (l look) cell(cell engine.Cell) string {
	if cell.Max > 0 && l.barWidth > 0 {
		full := (cell.Value*l.barWidth + cell.Max - 1) / cell.Max // It is rounded up, so that only 0 looks empty.
		return strings.Repeat("█", full) + strings.Repeat("░", l.barWidth-full) + " " + cell.Text
	}
	if !l.drawsDice || !isSmallPool(cell) {
		return cmp.Or(cell.Text, "-")
	}
	pool := ""
	for _, die := range cell.Dice {
		pool += shapeOf(die.Sides)
	}
	return pool + " " + cell.Text
}

// isSmallPool reports whether a cell is a pool of unrolled dice, few enough to draw. A lone "d8" is no pool.
func isSmallPool(cell engine.Cell) bool {
	const mostDrawn = 12
	if len(cell.Dice) == 0 || len(cell.Dice) > mostDrawn {
		return false
	}
	first := cell.Dice[0]
	return first.Face <= 0 && cell.Text != fmt.Sprintf("d%d", first.Sides)
}

func shapeOf(sides int) string {
	switch sides {
	case 4:
		return "▲"
	case 6:
		return "■"
	}
	return "◆"
}
