package shonen

import (
	"github.com/bout/bout/engine"
)

// reopen lets a finished fight go on for a fighter who is put back on their
// feet, unless its aftermath has begun.
func (s *state) reopen() {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.fallout > 0 || f.leaves || f.newcomer || f.sitsOut {
			return
		}
	}
	if s.phase == finished {
		s.phase = initiative
		s.winner = engine.NoSide
	}
}

func (s *state) Remove(seat int) { s.fighters[seat].out = true }

func (s *state) End(side int) {
	s.closeWindow()
	s.queue = nil
	s.phase = finished
	s.winner = side
}

func (s *state) Resume(log *engine.Log) {
	if s.phase == finished {
		return
	}
	if b := &s.blow; s.phase != initiative && !s.Standing(b.target) || s.phase == defending && !s.Standing(b.actor) {
		s.closeWindow()
	}
	s.dropFallenHolder()
	if s.phase == defending && s.nextDefender(nobody) == nobody {
		s.fighters[s.blow.target].declined = false
	}
	if s.begun || len(engine.Sides(s)) > 1 {
		s.checkEnd(log)
	}
	s.openNext(log)
}

// Reopen lets the fight go on, unless its aftermath has begun.
func (s *state) Reopen() bool {
	s.reopen()
	return s.phase != finished
}
