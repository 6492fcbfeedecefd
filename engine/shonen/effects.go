package shonen

import (
	"fmt"

	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A firing is one ability at work. It has a method for each effect.
type firing struct {
	occasion
	s       *state
	ability *ability.Ability
	told    *[]string // what has come of it so far; nil without a log
}

func (x firing) tell(format string, values ...any) {
	if x.told != nil {
		*x.told = append(*x.told, fmt.Sprintf(format, values...))
	}
}

func (x firing) damage(change int) {
	b := &x.s.blow
	if x.on == onDefense {
		change = min(change, b.blocked)
		b.blocked -= change
	} else {
		change = max(change, -b.roll)
		b.roll += change
	}
	if x.told != nil {
		x.tell("the blow does %s", moreOrLess(change))
	}
}

func (x firing) pierce(amount int) {
	x.s.blow.pierce += amount
	x.tell("%d of any defense is ignored", amount)
}

func (x firing) sweep(int) {
	x.s.blow.sweeps = true
	x.tell("the attack goes at every foe")
}

func (x firing) drain(amount int) {
	if x.other != nobody {
		x.tireFor(x.other, amount)
		return
	}
	lost := 0
	for seat := range x.s.fighters {
		if x.s.isFoe(x.holder, seat) {
			lost += x.s.fighters[seat].lose(amount)
		}
	}
	x.tell("the foes lose %d endurance in all", lost)
}

func (x firing) tire(amount int) { x.tireFor(x.holder, amount) }

func (x firing) tireFor(seat, amount int) {
	f := &x.s.fighters[seat]
	lost := f.lose(amount)
	if x.told != nil {
		x.tell("%s loses %d endurance (%d left)", f.name, lost, f.endurance)
	}
}

// lose takes endurance, and returns how much there was to take. It leaves what the fighter needs to pay a debt.
func (f *fighter) lose(amount int) int {
	lost := min(amount, max(0, f.funds()))
	f.endurance -= lost
	return lost
}

func (x firing) regain(amount int) { x.regainFor(x.holder, amount) }

func (x firing) regainFor(seat, amount int) {
	f := &x.s.fighters[seat]
	if x.s.enduranceCap {
		amount = min(amount, max(0, f.toughness()-f.endurance))
	}
	f.endurance += amount
	if x.told != nil {
		x.tell("%s regains %d endurance (now %d)", f.name, amount, f.endurance)
	}
}

func (x firing) heal(amount int) { x.healFor(x.holder, amount) }

// healFor takes back escalations of this fight, with their dice, their toughness and their fallout.
func (x firing) healFor(seat, amount int) {
	f := &x.s.fighters[seat]
	amount = min(amount, f.fresh, f.boosts)
	f.fresh -= amount
	f.boosts -= amount
	if x.told != nil && amount > 0 {
		x.tell("%s is healed of %s (toughness %d)", f.name, notation.Plural(amount, "escalation"), f.toughness())
	}
}

// forAllies returns an effect that reaches each of the holder's allies who stands.
func forAllies(effect func(x firing, seat, amount int)) func(firing, int) {
	return func(x firing, amount int) {
		for seat := range x.s.fighters {
			if seat != x.holder && x.s.Standing(seat) && !x.s.isFoe(x.holder, seat) {
				effect(x, seat, amount)
			}
		}
	}
}

func (x firing) payback(hurts int) { x.hurt(x.other, hurts) }
func (x firing) suffer(hurts int)  { x.hurt(x.holder, hurts) }

func (x firing) hurt(seat, hurts int) {
	x.s.enqueue(blow{actor: x.holder, target: seat, move: noMove, hurts: hurts, source: x.ability})
	if x.told != nil {
		x.tell("%s will take %s", x.s.Name(seat), notation.Plural(hurts, "hurt"))
	}
}
