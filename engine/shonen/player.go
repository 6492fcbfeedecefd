package shonen

import "github.com/bout/bout/engine"

// usualLimit is how often the default player escalates for a fighter with no limit.
const usualLimit = 3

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
	if d, ok := s.press(seat, target); ok {
		return d.action()
	}
	for ally := range s.fighters {
		if ally != seat && s.Standing(ally) && s.Side(ally) == f.side {
			if _, ok := s.press(ally, target); ok {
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
	best, first := nobody, engine.Pick(chance, len(s.fighters))
	for i := range s.fighters {
		foe := (first + i) % len(s.fighters)
		if s.isFoe(seat, foe) && (best == nobody || softest && s.fighters[foe].toughness() < s.fighters[best].toughness()) {
			best = foe
		}
	}
	return best
}

// press returns the next move of a rising combo: the cheapest useful one that
// still leaves enough for the dearest attack.
func (s *state) press(seat, target int) (deed, bool) {
	f, foe := &s.fighters[seat], &s.fighters[target]
	dearest, canHurt := nobody, false
	for i := range f.moves {
		if m := &f.moves[i]; m.kind == attack && 6*s.dice(f, m) >= foe.toughness() {
			if canHurt = true; s.mayOpen(f, s.cost(f, m)) && (dearest == nobody || m.dice > f.moves[dearest].dice) {
				dearest = i
			}
		}
	}
	if !canHurt && f.willEscalate() && s.mayEscalate(f) && s.mayOpen(f, escalateCost) {
		return deed{kind: escalate, actor: seat, n: 1}, true
	}
	best, reserve := dearest, 0
	if dearest != nobody {
		reserve = s.cost(f, &f.moves[dearest])
	}
	for i := range f.moves {
		m := &f.moves[i]
		useful := m.kind == attack && 5*s.dice(f, m) >= foe.toughness() || m.kind == hinder && foe.debt == 0
		if cost := s.cost(f, m); useful && cost > s.combo && f.affords(cost+reserve) && (best == nobody || m.dice < f.moves[best].dice) {
			best = i
		}
	}
	return deed{use, seat, target, best}, best != nobody
}

// defend returns the cheapest defense that will probably save a hurt, or else
// the best that has a fair chance to.
func (s *state) defend(seat int) deed {
	f, target := &s.fighters[seat], &s.fighters[s.blow.target]
	best := deed{kind: decline, actor: seat}
	if s.blowKind() == hinder || s.effect(s.blow.roll) == 0 {
		return best
	}
	needed, fair := s.blow.roll%target.toughness()+1, 4
	if !target.willEscalate() {
		needed, fair = s.blow.roll-target.toughness()+1, 6 // One hurt is the end, so any chance will do.
	}
	bestDice := 0
	for i := range f.moves {
		m := &f.moves[i]
		dice := s.dice(f, m)
		if m.kind != defense || !f.affords(s.cost(f, m)) || fair*dice < needed {
			continue
		}
		if 3*bestDice < needed && dice > bestDice || 3*dice >= needed && dice < bestDice {
			best, bestDice = deed{kind: use, actor: seat, n: i}, dice
		}
	}
	return best
}
