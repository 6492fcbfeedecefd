package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
)

func (s *state) Apply(a engine.Action, log *engine.Log) engine.Step {
	if s.roll.left == 0 {
		s.do(unpack(a), log)
		return s.Next()
	}
	if total, called := engine.TotalOf(a); called {
		s.takeTotal(total, log)
		return s.Next()
	}
	s.faces = append(s.faces, int(a))
	s.roll.left--
	if s.roll.left == 0 {
		s.rollOn(log)
	}
	return s.Next()
}

func (s *state) do(d deed, log *engine.Log) {
	f := &s.fighters[d.actor]
	if d.kind == stage {
		s.picks = append(s.picks, pick{d.target, d.amount})
		s.roll.deed = d
		return
	}
	if d.kind != check && d.kind != grab {
		s.begin()
	}
	if d.planned {
		s.picks = s.plan(d, s.picks)
	}
	switch d.kind {
	case hit, boost, block, strike, drop, heal, check:
		s.throw(d)
		s.spend(f, d)
		s.rollOn(log)
	case kick:
		s.aimed = append(s.aimed[:0], s.picks...)
		s.narrator(log).tellKick(f)
		s.landHit(log)
	case shift:
		for i, p := range s.picks {
			s.entering[i] = p.amount
		}
		s.blow.shifted = true
		s.narrator(log).tellShift(f)
	case land:
		s.landHit(log)
	case take:
		f.waiting = false
		if !s.anyDue() {
			s.landStrike(log)
		}
	case playCombo:
		s.throw(d)
		s.comboPlayed(d, log)
		s.rollOn(log)
	case wait:
		f.acted = true
		s.narrator(log).tellWait(f)
		s.nextLap(log)
	case grab:
		i := slices.Index(s.ground, d.grabbed)
		s.ground = slices.Delete(s.ground, i, i+1)
		f.weapon = d.grabbed
		f.uses = s.weapons[d.grabbed].uses
		s.narrator(log).tellGrab(f)
	case end:
		s.endHeroesTurn(log)
		s.noteEnd()
	case keep:
		f.waiting = false
		f.kept = s.pickedFaces(f.meter)
		s.narrator(log).tellKeep(f)
	case keepNothing, refill:
		f.waiting = false
		if d.kind == refill || !s.anyDue() {
			s.refill(log)
		}
	}
	s.picks = s.picks[:0]
}

// pickedFaces returns the faces that were picked, or all if none were.
func (s *state) pickedFaces(all meter) (faces meter) {
	if len(s.picks) == 0 {
		return all
	}
	for _, p := range s.picks {
		faces[p.amount-1]++
	}
	return faces
}
