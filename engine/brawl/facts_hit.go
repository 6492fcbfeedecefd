package brawl

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/numbers"
)

// This file gives the facts of the choice of a hit. They are listed in facts_choices.go.

func (x *describer) describeHit(d deed) {
	s := x.s
	f := x.f
	sheet := x.sheet
	mod := s.hitModifier(f, f.weaponIn(d), 0)
	roll := x.withClarity(numbers.Dice{}.Plus(d.d6s, 6), d.d4s).Shifted(mod.damage)
	if d.weapon {
		roll = roll.Plus(1, s.weapons[f.weapon].die)
	}
	if d.item {
		roll = roll.Plus(1, s.propKinds[d.itemKind].die)
	}
	needed := s.toFell(d.target, mod.pierce)
	sheet.Flag(isHit, true)
	sheet.Add(furySpent, d.d6s, 2)
	sheet.Add(rageDiceSpent, d.d4s, 2)
	sheet.Flag(usesWeapon, d.weapon)
	sheet.Flag(usesItem, d.item)
	if d.target >= firstProp {
		sheet.Add(atContainer, roll.Reach(needed), numbers.Sure)
		return
	}
	h := hitOdds{
		deed: d, goon: &s.fighters[d.target], roll: roll, pierce: mod.pierce, needed: needed,
		bare: roll.Reach(needed), boosted: x.withClarity(roll, min(1, f.clarity)).Reach(needed),
	}
	x.describeFelling(&h)
	x.describeDiceLeft(&h)
	x.describeSideGains(&h)
	x.describeGoon(&h)
}

// hitOdds are what is known of a hit at a goon before it is rolled.
type hitOdds struct {
	deed
	goon          *fighter
	roll          numbers.Dice
	pierce        bool
	needed        int // the damage that fells the goon
	bare, boosted int // the chance of that with no boost and with one die, in parts of numbers.Sure
}

// describeFelling tells how likely a hit is to fell its goon, and what follows if it does or does not.
func (x *describer) describeFelling(h *hitOdds) {
	f := x.f
	sheet := x.sheet
	harm := x.twiceHarmEnded(h.goon)
	fails := numbers.Sure - h.boosted
	sheet.Add(fellsBare, h.bare, numbers.Sure)
	sheet.Add(fellsWithOneBoost, h.boosted-h.bare, numbers.Sure)
	sheet.Add(fellsWithAllBoosts, x.withClarity(h.roll, f.clarity).Reach(h.needed)-h.boosted, numbers.Sure)
	sheet.Add(harmFelled, harm*h.bare, twiceUsualHarm*numbers.Sure)
	sheet.Add(harmAnswered, x.twiceHarm(h.goon)*fails, twiceUsualHarm*numbers.Sure)
	sheet.Add(harmFelledPerDie, harm*(h.bare+h.boosted), twiceUsualHarm*numbers.Sure*h.poolDice())
	sheet.Add(sizeFelledPerDie, h.needed*(h.bare+h.boosted), 8*numbers.Sure*h.poolDice())
	sheet.Add(overkill, max(0, h.roll.TwiceMean()-2*h.needed), 8)
	bearable := f.hp + 2*max(0, f.clarity-1) // One Clarity die has gone on the boost, and each other blocks about 2.
	sheet.Add(answerFinishes, fails*h.goon.kind.strikeAt(f).Reach(bearable), numbers.Sure*numbers.Sure/2)
}

// strikeAt returns the dice of a goon's strike, less a hero's guard.
func (g *goonKind) strikeAt(hero *fighter) numbers.Dice {
	return numbers.Dice{}.Plus(g.dice, g.sides).Shifted(g.plus - hero.kit().guard)
}

// describeDiceLeft tells what a hit leaves in the pools.
func (x *describer) describeDiceLeft(h *hitOdds) {
	f := x.f
	sheet := x.sheet
	if f.clarity > 1 {
		sheet.Add(needsBoost, numbers.Sure-h.bare, numbers.Sure)
	} else if f.clarity == 1 {
		sheet.Add(needsLastBoost, numbers.Sure-h.bare, numbers.Sure)
	}
	left := x.dice - h.poolDice()
	sheet.Add(leavesDieEach, min(max(left-x.goons+3, 0), 3)*h.boosted, 3*numbers.Sure)
	sheet.Flag(leavesNoFury, h.poolDice() == f.fury+f.rageDice)
}

// describeSideGains tells what a hit may bring besides a knock-out: wounds, further targets, a Kick or a weapon.
func (x *describer) describeSideGains(h *hitOdds) {
	s := x.s
	f := x.f
	sheet := x.sheet
	goon := h.goon
	if !goon.kind.resilient {
		twiceDealt := max(0, min(h.roll.TwiceMean()-2*(h.needed-goon.hp), 2*goon.hp))
		worn := x.twiceHarmEnded(goon) * twiceDealt * (numbers.Sure - h.bare)
		sheet.Add(harmWornDown, worn, 2*goon.hp*twiceUsualHarm*numbers.Sure)
	}
	if goon.isGoalTarget() {
		sheet.Add(sheet.Own(localGoalTargetDamage), h.roll.TwiceMean(), 2*twiceD6*h.poolDice())
	}
	if h.weapon && s.weapons[f.weapon].targets > 1 {
		var room [8]pick
		more := 0
		for _, p := range s.plan(h.deed, room[:0]) {
			more += x.twiceHarm(&s.fighters[p.target]) * h.roll.Reach(s.toFell(p.target, h.pierce))
		}
		sheet.Add(moreFelled, more, twiceUsualHarm*numbers.Sure)
	}
	if f.kit().canSplit && !s.noKick && h.poolDice() > 1 {
		sheet.Add(kickChance, 4, 1<<min(h.poolDice(), 10)) // Each further die halves the chance that all are even.
	}
	if goon.kind.drops != none && !s.noDrops {
		sheet.Add(getsWeapon, h.boosted, numbers.Sure*(1+f.uses+len(s.ground)))
	}
}

// describeGoon gives the facts by which the expert learns what a hit at this kind of goon is worth.
func (x *describer) describeGoon(h *hitOdds) {
	sheet := x.sheet
	signature := h.goon.signature()
	isWounded := h.goon.hp < h.goon.kind.hp
	sheet.Flag(atAbilities, h.goon.kit() != emptyKit)
	sheet.Flag(sheet.Own(localHitAt, signature), true)
	sheet.Flag(sheet.Own(localHitDice, signature, h.d6s, h.d4s, engine.Bits(isWounded, h.weapon)), true)
	if h.weapon {
		sheet.Flag(sheet.Own(localHitArmed, signature, x.f.weapon), true)
	}
}
