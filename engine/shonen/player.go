package shonen

import "github.com/bout/bout/engine"

// usualLimit is how often the default player escalates for a fighter with no limit.
const usualLimit = 3

// noMove stands for the index of a move where there is none.
const noMove = -1

// The default player judges a roll by supposing that every die shows one of these.
const (
	likelyFace = 3
	fairFace   = 4
	goodFace   = 5
	bestFace   = 6
)

func (f *fighter) willEscalate() bool {
	if f.limit == noLimit {
		return f.fresh < usualLimit
	}
	return f.fresh < f.limit
}

// Default builds rising combos, defends when that may prevent a hurt, passes
// to allies who can go on, and follows its limit.
func (s *state) Default(seat int, chance uint64) engine.Action {
	f := &s.fighters[seat]
	switch {
	case s.phase == defending:
		return s.defend(seat).action()
	case s.phase == hurting && f.willEscalate() && s.mayEscalate(f):
		return deed{kind: escalate, actor: seat, n: 1}.action()
	case s.phase == hurting:
		return deed{kind: succumb, actor: seat}.action()
	}
	target := s.pickFoe(seat, chance, true)
	if d, ok := s.nextInCombo(seat, target); ok {
		return d.action()
	}
	for ally := range s.fighters {
		if ally != seat && s.Standing(ally) && s.Side(ally) == f.side {
			if _, ok := s.nextInCombo(ally, target); ok {
				return deed{kind: pass, actor: seat, target: ally}.action()
			}
		}
	}
	if s.enduranceCap && f.debt > 0 && f.endurance > 0 {
		return deed{kind: pay, actor: seat}.action() // What the turnover brings would be lost.
	}
	return deed{kind: pass, actor: seat, target: s.pickFoe(seat, chance, false)}.action()
}

// pickFoe returns a foe at random, or one of the least tough.
func (s *state) pickFoe(seat int, chance uint64, softest bool) int {
	best := nobody
	first := engine.Pick(chance, len(s.fighters))
	for i := range s.fighters {
		foe := (first + i) % len(s.fighters)
		if !s.isFoe(seat, foe) {
			continue
		}
		if best == nobody || softest && s.fighters[foe].toughness() < s.fighters[best].toughness() {
			best = foe
		}
	}
	return best
}

// nextInCombo returns the next move of a rising combo, if a fighter has one. That is the cheapest useful move
// that leaves enough for the finisher, and else the finisher. A fighter who cannot hurt the foe escalates first.
func (s *state) nextInCombo(seat, target int) (deed, bool) {
	f := &s.fighters[seat]
	foe := &s.fighters[target]
	finisher, canHurt := s.finisher(f, foe)
	if !canHurt && f.willEscalate() && s.mayEscalate(f) && s.mayOpen(f, escalateCost) {
		return deed{kind: escalate, actor: seat, n: 1}, true
	}
	reserve := 0
	if finisher != noMove {
		reserve = s.cost(f, &f.moves[finisher])
	}
	best := finisher
	for i := range f.moves {
		m := &f.moves[i]
		cost := s.cost(f, m)
		if !s.isUseful(f, m, foe) || cost <= s.combo || !f.affords(cost+reserve) {
			continue
		}
		if best == noMove || m.dice < f.moves[best].dice {
			best = i
		}
	}
	return deed{kind: use, actor: seat, target: target, n: best}, best != noMove
}

// finisher returns the largest attack that can hurt a foe and can be played now, or noMove.
// It also reports whether any attack can hurt the foe, playable or not.
func (s *state) finisher(f, foe *fighter) (largest int, canHurt bool) {
	largest = noMove
	for i := range f.moves {
		m := &f.moves[i]
		if m.kind != attack || bestFace*s.dice(f, m) < foe.toughness() {
			continue
		}
		canHurt = true
		if s.mayOpen(f, s.cost(f, m)) && (largest == noMove || m.dice > f.moves[largest].dice) {
			largest = i
		}
	}
	return largest, canHurt
}

// isUseful reports whether a move is an attack that hurts on a good roll, or a hinder of a foe who has no debt.
func (s *state) isUseful(f *fighter, m *move, foe *fighter) bool {
	if m.kind == attack {
		return goodFace*s.dice(f, m) >= foe.toughness()
	}
	return m.kind == hinder && foe.debt == 0
}

// defend returns the cheapest defense that will probably save a hurt, or else
// the best that has a fair chance to.
func (s *state) defend(seat int) deed {
	f := &s.fighters[seat]
	target := &s.fighters[s.blow.target]
	best := deed{kind: decline, actor: seat}
	if s.blowKind() == hinder || s.effect(s.blow.roll) == 0 {
		return best
	}
	needed := s.blow.roll%target.toughness() + 1 // the roll that saves one hurt
	hopedFace := fairFace
	if !target.willEscalate() { // One hurt is the end, so all must be saved, and any chance will do.
		needed = s.blow.roll - target.toughness() + 1
		hopedFace = bestFace
	}
	bestDice := 0
	for i := range f.moves {
		m := &f.moves[i]
		dice := s.dice(f, m)
		if m.kind != defense || !f.affords(s.cost(f, m)) || hopedFace*dice < needed {
			continue
		}
		isSafer := likelyFace*bestDice < needed && dice > bestDice
		isCheaper := likelyFace*dice >= needed && dice < bestDice
		if isSafer || isCheaper {
			best = deed{kind: use, actor: seat, n: i}
			bestDice = dice
		}
	}
	return best
}
