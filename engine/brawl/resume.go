package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
)

// revive lets a fight go on that had ended because this fighter's side was down.
func (s *state) revive(seat int) {
	s.fighters[seat].dead = false
	if s.phase == finished && s.count(s.Side(seat)) == 1 && s.first(1-s.Side(seat)) != none {
		s.Reopen()
	}
}

func (s *state) Remove(seat int) { s.fighters[seat].hp = 0 }

func (s *state) End(side int) {
	s.dropBlow(nil)
	s.phase = finished
	s.winner = side
	s.begun = true
	s.owed = s.owed[:0]
}

// dropBlow closes any window without letting anything land.
func (s *state) dropBlow(log *engine.Log) {
	s.aimed = s.aimed[:0]
	s.entering = s.entering[:0]
	for i := range s.fighters {
		if f := &s.fighters[i]; f.isHero() {
			f.waiting = false
			f.incoming = 0
			if f.rageComing {
				s.settleRage(f, log)
			}
			f.blockedFury = false
			f.blockedWeapon = false
			f.hasBlocked = false
		}
	}
}

// Resume finds how the fight goes on after a ruling, which may have put anyone down.
func (s *state) Resume(log *engine.Log) {
	s.refitAll()
	if s.phase == finished || !s.begun && len(engine.Sides(s)) < 2 {
		return
	}
	s.settleWounds(log)
	over := s.checkEnd(log)
	if over || !s.begun || s.phase == keeping {
		return
	}
	if !s.blowCanGoOn() {
		if !s.Standing(s.attacker) {
			s.owed = s.owed[:0]
		}
		s.dropBlow(log)
		s.carryOn(log)
		return
	}
	if s.phase == blocking && !s.anyDue() {
		s.landStrike(log) // The heroes who had yet to answer it are out.
	}
}

// settleWounds takes those whom a ruling has put down out of the open blow, and starts the Rages that wounds bring.
func (s *state) settleWounds(log *engine.Log) {
	s.aimed = slices.DeleteFunc(s.aimed, func(p pick) bool { return s.hpOf(p.target) == 0 })
	for i := range s.fighters {
		f := &s.fighters[i]
		if f.isHero() {
			s.rageIfBattered(f, log)
		}
		if !f.standing() {
			f.waiting = false
			f.incoming = 0
			f.hasBlocked = false
		}
	}
}

// blowCanGoOn reports whether a hit, a heal or a strike is open, and those whom it needs still stand.
func (s *state) blowCanGoOn() bool {
	switch s.phase {
	case hitting:
		return len(s.aimed) > 0 && s.Standing(s.attacker)
	case healing:
		return s.Standing(s.attacker)
	case blocking:
		return len(s.aimed) > 0 && s.Standing(s.striker)
	}
	return false
}

// Reopen lets the fight go on in the turn in which it ended.
func (s *state) Reopen() bool {
	s.winner = engine.NoSide
	s.phase = heroesTurn
	if s.inGoonsTurn {
		s.phase = goonsTurn
	}
	return true
}
