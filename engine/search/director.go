package search

import (
	"github.com/bout/bout/engine"
)

// A Director is a fight's director as it stands at one point of that fight, for one goroutine.
type Director interface {
	// Rewind takes it back to that point, and gives m its past. It returns the lines that it still owes there.
	Rewind(m *engine.Match) ([]engine.Cue, error)
	// Direct is as in engine.Director.
	Direct(m *engine.Match) ([]engine.Cue, error)
	// Work returns what it has taken since Work was last called, in seconds of one ordinary core.
	Work() float64
}

// direct plays the director's lines, unless a move is in progress.
func (s *Searcher) direct() {
	if s.err != nil || engine.InMidMove(s.match.Position) {
		return
	}
	cues, err := s.Director.Direct(&s.match)
	s.err = err
	s.match.PlayCues(cues)
	s.directing += s.Director.Work()
}
