package screen

import (
	"strings"

	"github.com/fatih/color"
	"rsc.io/qr"
)

// QR draws a link as a QR code, if this is a terminal with room for it.
func (s *Screen) QR(link string) {
	const margin = 2
	code, err := qr.Encode(link, qr.L)
	if s.terminal == nil || isDumb() || err != nil || code.Size+2*margin > s.Width() {
		return
	}
	ink := color.New(color.FgBlack, color.BgHiWhite) // A camera needs dark on light, whatever the theme.
	ink.EnableColor()
	halves := map[[2]bool]rune{{false, false}: ' ', {true, false}: '▀', {false, true}: '▄', {true, true}: '█'}
	for y := -margin; y < code.Size+margin; y += 2 {
		var row strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			row.WriteRune(halves[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		s.text.WriteString(ink.Sprint(row.String()) + "\n")
	}
}
