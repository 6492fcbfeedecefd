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

// A defaultPlayer builds rising combos, defends when that may prevent a hurt, passes to allies who can go on,
// and follows its limit.
type defaultPlayer struct{ *state }

func (s *state) Default(seat int, chance uint64) engine.Action {
	return defaultPlayer{s}.choose(seat, chance)
}

func (p defaultPlayer) choose(seat int, chance uint64) engine.Action {
	f := &p.fighters[seat]
	switch {
	case p.phase == defending:
		return p.defend(seat).action()
	case p.phase == hurting && f.willEscalate() && p.mayEscalate(f):
		return deed{kind: escalate, actor: seat, n: 1}.action()
	case p.phase == hurting:
		return deed{kind: succumb, actor: seat}.action()
	}
	target := p.pickFoe(seat, chance, true)
	if d, ok := p.nextInCombo(seat, target); ok {
		return d.action()
	}
	for ally := range p.fighters {
		if ally != seat && p.Standing(ally) && p.Side(ally) == f.side {
			if _, ok := p.nextInCombo(ally, target); ok {
				return deed{kind: pass, actor: seat, target: ally}.action()
			}
		}
	}
	if p.enduranceCap && f.debt > 0 && f.endurance > 0 {
		return deed{kind: pay, actor: seat}.action() // What the turnover brings would be lost.
	}
	return deed{kind: pass, actor: seat, target: p.pickFoe(seat, chance, false)}.action()
}

// pickFoe returns a foe at random, or the best to attack.
func (p defaultPlayer) pickFoe(seat int, chance uint64, toAttack bool) int {
	best := nobody
	first := engine.Pick(chance, len(p.fighters))
	for i := range p.fighters {
		foe := (first + i) % len(p.fighters)
		if !p.isFoe(seat, foe) {
			continue
		}
		if best == nobody || toAttack && p.isBetterTarget(seat, foe, best) {
			best = foe
		}
	}
	return best
}

// isBetterTarget prefers a foe whom a goal names, and then the less tough.
func (p defaultPlayer) isBetterTarget(seat, foe, other int) bool {
	if p.goals != nil && p.isGoalTarget(seat, foe) != p.isGoalTarget(seat, other) {
		return p.isGoalTarget(seat, foe)
	}
	return p.fighters[foe].toughness() < p.fighters[other].toughness()
}

// nextInCombo returns the next move of a rising combo, if a fighter has one. That is the cheapest useful move
// that leaves enough for the finisher, and else the finisher. A fighter who cannot hurt the foe escalates first.
func (p defaultPlayer) nextInCombo(seat, target int) (deed, bool) {
	f := &p.fighters[seat]
	foe := &p.fighters[target]
	finisher, canHurt := p.finisher(f, foe)
	if !canHurt && f.willEscalate() && p.mayEscalate(f) && p.mayOpen(f, escalateCost) {
		return deed{kind: escalate, actor: seat, n: 1}, true
	}
	reserve := 0
	if finisher != noMove {
		reserve = p.cost(f, &f.moves[finisher])
	}
	best := finisher
	for i := range f.moves {
		m := &f.moves[i]
		cost := p.cost(f, m)
		if !p.isUseful(f, m, foe) || cost <= p.combo || !f.affords(cost+reserve) {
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
func (p defaultPlayer) finisher(f, foe *fighter) (largest int, canHurt bool) {
	largest = noMove
	for i := range f.moves {
		m := &f.moves[i]
		if m.kind != attack || bestFace*p.dice(f, m) < foe.toughness() {
			continue
		}
		canHurt = true
		if p.mayOpen(f, p.cost(f, m)) && (largest == noMove || m.dice > f.moves[largest].dice) {
			largest = i
		}
	}
	return largest, canHurt
}

// isUseful reports whether a move is an attack that hurts on a good roll, or a hinder of a foe who has no debt.
func (p defaultPlayer) isUseful(f *fighter, m *move, foe *fighter) bool {
	if m.kind == attack {
		return goodFace*p.dice(f, m) >= foe.toughness()
	}
	return m.kind == hinder && foe.debt == 0
}

// defend returns the cheapest defense that will probably save a hurt, or else
// the best that has a fair chance to.
func (p defaultPlayer) defend(seat int) deed {
	f := &p.fighters[seat]
	target := &p.fighters[p.blow.target]
	best := deed{kind: decline, actor: seat}
	if p.blowKind() == hinder || p.effect(p.blow.roll) == 0 {
		return best
	}
	needed := p.blow.roll%target.toughness() + 1 // the roll that saves one hurt
	hopedFace := fairFace
	if !target.willEscalate() { // One hurt is the end, so all must be saved, and any chance will do.
		needed = p.blow.roll - target.toughness() + 1
		hopedFace = bestFace
	}
	bestDice := 0
	for i := range f.moves {
		m := &f.moves[i]
		dice := p.dice(f, m)
		if m.kind != defense || !f.affords(p.cost(f, m)) || hopedFace*dice < needed {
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
