package search

import (
	"cmp"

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

// rewind takes the director back to the start of a play-out. What it owes is played only if no choice has been made.
func (s *Searcher) rewind(hasChosen bool) {
	owed, err := s.Director.Rewind(&s.match)
	s.err = cmp.Or(s.err, err)
	if !hasChosen {
		s.perform(owed)
	}
}

// direct plays the director's lines, unless a move is in progress.
func (s *Searcher) direct() {
	if s.err != nil || engine.InMidMove(s.match.Position) {
		return
	}
	cues, err := s.Director.Direct(&s.match)
	s.err = err
	s.perform(cues)
	s.directing += s.Director.Work()
}

func (s *Searcher) perform(cues []engine.Cue) {
	m := &s.match
	for _, cue := range cues {
		cue.Index = len(m.Trail)
		cue.Perform(m.Position, nil)
		m.Cues = append(m.Cues, cue)
	}
}
