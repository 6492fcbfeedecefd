package shonen

import "github.com/bout/bout/engine"

func (s *state) Legal(seat int, buf []engine.Action) []engine.Action {
	f := &s.fighters[seat]
	switch {
	case s.left > 0:
	case s.phase == finished:
		if kind, owes := f.owes(); owes {
			buf = append(buf, deed{kind: kind, actor: seat}.action())
		}
		if !f.leaves && !f.dead() {
			buf = append(buf, deed{kind: leave, actor: seat}.action())
		}
	case s.phase == defending && s.waitsFor(seat):
		for i := range f.moves {
			if m := &f.moves[i]; m.kind == defense && f.affords(s.cost(f, m)) {
				buf = append(buf, deed{kind: use, actor: seat, n: i}.action())
			}
		}
		buf = append(buf, deed{kind: decline, actor: seat}.action())
	case s.phase == hurting && seat == s.blow.target:
		if s.mayEscalate(f) {
			buf = append(buf, deed{kind: escalate, actor: seat, n: 1}.action())
		}
		buf = append(buf, deed{kind: succumb, actor: seat}.action())
	case s.hasInitiative(seat) && s.Next().Need != engine.Setup:
		buf = s.legalOnInitiative(seat, buf)
	}
	return buf
}

func (s *state) legalOnInitiative(seat int, buf []engine.Action) []engine.Action {
	f := &s.fighters[seat]
	for i := range f.moves {
		if m := &f.moves[i]; m.kind == defense || !s.mayOpen(f, s.cost(f, m)) {
			continue
		}
		for target := range s.fighters {
			if s.isFoe(seat, target) {
				buf = append(buf, deed{use, seat, target, i}.action())
			}
		}
	}
	if s.mayEscalate(f) && s.mayOpen(f, escalateCost) {
		buf = append(buf, deed{kind: escalate, actor: seat, n: 1}.action())
	}
	if f.mayPay() {
		buf = append(buf, deed{kind: pay, actor: seat}.action())
	}
	for target := range s.fighters {
		if target != seat && !s.fighters[target].out {
			buf = append(buf, deed{kind: pass, actor: seat, target: target}.action())
		}
	}
	return buf
}

func (f *fighter) mayPay() bool { return f.debt > 0 && f.endurance > 0 }

func (s *state) Closer(seat int) (engine.Action, bool) {
	return deed{kind: decline, actor: seat}.action(), s.phase == defending && s.waitsFor(seat)
}

func (s *state) Forced(seat int) bool {
	f := &s.fighters[seat]
	switch s.phase {
	case initiative:
		var room [16]engine.Action
		return len(s.Legal(seat, room[:0])) == 1
	case defending:
		return s.waitsFor(seat) && !s.hasDefense(f)
	case hurting:
		return seat == s.blow.target && !s.mayEscalate(f)
	case finished:
		_, owes := f.owes()
		return owes
	}
	return false
}

// whyNot names the rule that keeps a fighter from paying for a move, or returns nil.
func (s *state) whyNot(f *fighter, name string, cost int, inCombo bool, at int) error {
	switch {
	case inCombo && cost <= s.combo:
		return engine.Illegal(at, "%s costs %d, but this combo has reached %d: pass, or play a move that costs more",
			name, cost, s.combo)
	case f.affords(cost):
		return nil
	case f.debt > 0:
		return engine.Illegal(at, "%s costs %d on top of a debt of %d, but %s has %d endurance",
			name, cost, f.debt, f.name, f.endurance)
	}
	return engine.Illegal(at, "%s costs %d, but %s has %d endurance", name, cost, f.name, f.endurance)
}

func (s *state) whyNotEscalate(f *fighter, times, at int) error {
	if f.held()+times <= s.mostHeld {
		return nil
	}
	return engine.Illegal(at, "%s holds %d escalations, and the most that a fighter may hold is %d",
		f.name, f.held(), s.mostHeld)
}

func onlyAnAnswer(m *move, at int) error {
	return engine.Illegal(at, "%s is a defense: it can only answer an attack or a hinder", m.name)
}
