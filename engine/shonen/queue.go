package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
)

// This file holds the blows that wait for the open one to be settled: the rest of a sweep, and then the hurts
// that abilities deal. Those hurts meet no defense and set off no ability, so the queue always runs out.

func (s *state) enqueue(b blow) { s.queue = append(slices.Clip(s.queue), b) }

// spread sends the open blow at each other foe too, ahead of any hurts that abilities have queued.
func (s *state) spread() {
	var rest []blow
	for seat := range s.fighters {
		if seat != s.blow.target && s.isFoe(s.blow.actor, seat) {
			next := s.blow
			next.target = seat
			next.isFurther = true
			rest = append(rest, next)
		}
	}
	s.queue = append(rest, s.queue...)
}

// openNext opens the first waiting blow that can still land, unless one is open.
func (s *state) openNext(log *engine.Log) {
	if len(s.queue) > 0 { // This much is inlined, and every move comes this way.
		s.openQueued(log)
	}
}

func (s *state) openQueued(log *engine.Log) {
	for len(s.queue) > 0 && s.phase == initiative && s.left == 0 {
		next := s.queue[0]
		s.queue = s.queue[1:]
		switch {
		case next.source != nil && s.Standing(next.target):
			s.blow = next
			s.phase = hurting
			narrator{s, log}.tellDirectHurts()
		case next.source == nil && s.Standing(next.actor) && s.isFoe(next.actor, next.target):
			s.blow = next
			s.phase = defending
			narrator{s, log}.tellSweep()
			s.meetTarget(log)
		}
	}
}

// appendQueue adds the waiting blows to a Key.
func (s *state) appendQueue(buf []byte) []byte {
	buf = engine.AppendKey(buf, len(s.queue))
	for _, b := range s.queue {
		buf = engine.AppendKey(buf, b.actor, b.target, b.move, b.roll, b.pierce, b.hurts)
	}
	return buf
}
