package command

import (
	"io"

	"github.com/bout/bout/repl/screen"
)

// busy shows on a terminal how many moves scripts have played, once they have been at it for a while.
type busy struct {
	out      func() io.Writer
	progress *screen.Progress // nil while nothing is being played
	moves    int
	learning *screen.Progress // nil unless the expert is learning
}

func (b *busy) beat() {
	const unknownTotal = -1
	if b.progress == nil {
		b.progress = screen.NewProgress(b.out(), "playing")
	}
	b.moves++
	b.progress.Set(b.moves, unknownTotal)
}

// learn shows how far the expert has come with a fight, in place of the moves.
func (b *busy) learn(done, total int) {
	if b.learning == nil {
		b.end()
		b.learning = screen.NewProgress(b.out(), "learning")
	}
	b.learning.Set(done, total)
	if done == total {
		b.end()
	}
}

// end is called before anything else is shown.
func (b *busy) end() {
	if b.progress != nil {
		b.progress.Clear()
	}
	if b.learning != nil {
		b.learning.Clear()
	}
	*b = busy{out: b.out}
}

// progressOut returns where a progress bar may be drawn now. Another's request must not spoil the line being typed.
func (s *Session) progressOut() io.Writer {
	if s.current != nil && !s.current.Who.IsMaster() {
		return io.Discard
	}
	return s.stderr
}
