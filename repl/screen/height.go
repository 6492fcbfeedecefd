package screen

import (
	"bytes"

	"golang.org/x/term"
)

// Height returns the rows of the terminal, or 0 for anything else.
func (s *Screen) Height() int {
	const usualRows = 24
	if s.terminal == nil {
		return 0
	}
	_, rows, _ := term.GetSize(int(s.terminal.Fd()))
	if rows == 0 {
		return usualRows
	}
	return rows
}

// Measure returns how many rows draw would fill, and shows nothing.
func (s *Screen) Measure(draw func(*Screen)) int {
	scratch := &Screen{width: s.Width()}
	draw(scratch)
	return bytes.Count(scratch.text.Bytes(), []byte("\n"))
}
