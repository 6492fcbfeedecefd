package screen

import (
	"math"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/notation"
)

// A Table is rows in aligned columns. Where the screen is too narrow, its last column wraps.
type Table struct {
	Align string // a letter for each column: r for right, anything else for left
	rows  []row
}

type row struct {
	style Style
	cells []string
}

const (
	gap       = "  " // between columns
	leastRoom = 20   // the fewest columns of the screen in which a table's last column is wrapped
)

// Add appends a row.
func (t *Table) Add(style Style, cells ...string) {
	safe := make([]string, len(cells))
	for i, cell := range cells {
		safe[i] = strings.ReplaceAll(notation.Safe(cell), "\t", " ")
	}
	t.rows = append(t.rows, row{style, safe})
}

// Rows returns how many rows there are.
func (t *Table) Rows() int { return len(t.rows) }

func (t *Table) widths() (widths []int) {
	for _, r := range t.rows {
		for i, cell := range r.cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	return widths
}

// leadWidth returns the columns that all but the last of the table's take.
func (t *Table) leadWidth() (width int) {
	widths := t.widths()
	for _, w := range widths[:max(0, len(widths)-1)] {
		width += w + len(gap)
	}
	return width
}

func (t *Table) pad(cell string, column, width int) string {
	if column < len(t.Align) && t.Align[column] == 'r' {
		return runewidth.FillLeft(cell, width)
	}
	return runewidth.FillRight(cell, width)
}

// Table prints a table.
func (s *Screen) Table(t *Table) {
	widths := t.widths()
	last := len(widths) - 1
	room := s.Width() - t.leadWidth()
	for _, r := range t.rows {
		lead := ""
		for i, cell := range r.cells[:min(last, len(r.cells))] {
			lead += t.pad(cell, i, widths[i]) + gap
		}
		switch {
		case len(r.cells) <= last || r.cells[last] == "":
			s.Indented("", r.style, strings.TrimRight(lead, " "))
		case s.Width() == 0 || runewidth.StringWidth(r.cells[last]) <= room:
			s.Verbatim(r.style, strings.TrimRight(lead+t.pad(r.cells[last], last, widths[last]), " "))
		case room >= leastRoom:
			s.Indented(lead, r.style, r.cells[last])
		default:
			s.Indented("", r.style, strings.TrimRight(lead, " "))
			s.Indented("    ", r.style, r.cells[last])
		}
	}
}

// bar returns a bar that fills a share of a width, to an eighth of a column.
func bar(share float64, width int) string {
	eighths := int(math.Round(min(max(share, 0), 1) * float64(8*max(0, width))))
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// Chart appends a bar to each row, scaled so that the longest fills what room is left.
func (s *Screen) Chart(t *Table, values []float64) {
	const longestBar = 40
	most := 1e-300                     // It is above 0, so that values that are all 0 can be divided by it.
	first := len(t.rows) - len(values) // Any rows before it are headings.
	for i, value := range values {
		most = max(most, value)
		t.rows[first+i].cells = append(t.rows[first+i].cells, "")
	}
	t.Align = t.Align[:min(len(t.Align), max(0, len(t.widths())-1))]
	room := min(longestBar, s.Room()-t.leadWidth())
	for i, value := range values {
		cells := t.rows[first+i].cells
		cells[len(cells)-1] = bar(value/most, room)
	}
	s.Table(t)
}
