package command

import (
	"io"

	"github.com/bout/bout/repl/screen"
)

// busy shows on a terminal how many moves scripts have played, once they have been at it for a while.
type busy struct {
	out      io.Writer
	progress *screen.Progress // nil while nothing is being played
	moves    int
}

func (b *busy) beat() {
	const unknownTotal = -1
	if b.progress == nil {
		b.progress = screen.NewProgress(b.out, "playing")
	}
	b.moves++
	b.progress.Set(b.moves, unknownTotal)
}

// end is called before anything else is shown.
func (b *busy) end() {
	if b.progress != nil {
		b.progress.Clear()
	}
	*b = busy{out: b.out}
}
