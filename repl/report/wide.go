package report

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/bout/bout/repl/screen"
)

// showWideTable shows a heading and rows, each of a label, figures and a remark.
// The columns that the screen has no room for go on in another table, with the labels again.
func showWideTable(s *screen.Screen, rows [][]string) {
	const gap = 2 // between columns
	widths := leastWidths(rows)
	from := 1
	used := widths[0]
	for column := 1; column < len(widths); column++ {
		if s.Width() > 0 && column > from && used+gap+widths[column] > s.Width() {
			showColumns(s, rows, from, column)
			s.Blank()
			from = column
			used = widths[0]
		}
		used += gap + widths[column]
	}
	showColumns(s, rows, from, len(widths))
}

// leastWidths returns the room that each column needs. The remarks need less than their length, since they wrap.
func leastWidths(rows [][]string) []int {
	const wrappedRemark = 20
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	last := len(widths) - 1
	widths[last] = min(widths[last], wrappedRemark)
	return widths
}

// showColumns shows the labels beside row[from:to], for the rows that have anything there.
func showColumns(s *screen.Screen, rows [][]string, from, to int) {
	figures := min(to, len(rows[0])-1) - from
	table := &screen.Table{Align: "l" + strings.Repeat("r", figures)}
	style := screen.Quiet
	for _, row := range rows {
		if strings.Join(row[from:to], "") != "" {
			table.Add(style, slices.Concat(row[:1], row[from:to])...)
		}
		style = screen.Plain
	}
	s.Table(table)
}
