package brawl

import (
	"cmp"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/numbers"
)

// The facts of a choice. Harm is that of a goon's mean strike. The starting weights go by these numbers.
const (
	isHit engine.FactID = iota
	furySpent
	rageDiceSpent
	fellsBare
	fellsWithOneBoost
	fellsWithAllBoosts
	harmFelled
	harmAnswered
	harmFelledPerDie
	sizeFelledPerDie
	harmWornDown
	overkill
	answerFinishes
	needsBoost
	needsLastBoost
	leavesDieEach
	leavesNoFury
	moreFelled
	kickChance
	usesWeapon
	usesItem
	getsWeapon
	atContainer
	atAbilities
	isBoost
	boostFells
	boostsFell
	boostHarmFelled
	boostWearsDown
	boostForKick
	startsRage
	isBlock
	blocksWithFury
	blocksWithWeapon
	damageSaved
	hpShareSaved
	savesLife
	maySaveLife
	landsFelled
	landsHarmFelled
	landsHarmAnswered
	isKick
	isShift
	isCombo
	comboSize
	isGrab
	grabbedUses
	grabbedTargets
	droppedUses
	isWait
	isKeep
	keptDice
	keptCombo
	aimedHP
	aimedWounds
	aimedClarity
	aimedFalls
	aimedPaysBack
)

// usualHarm is twice the strike that counts as one whole.
const usualHarm = 10

func (x *describer) describeChoice(d deed) {
	s := x.s
	sheet := x.sheet
	switch d.kind {
	case hit:
		x.describeHit(d)
		return
	case boost:
		x.describeBoost()
		return
	case block:
		x.describeBlock(d)
		return
	case land:
		if s.maySplit() {
			x.describeLanding(s.aimed, s.blow.damage, s.blow.pierce, true)
		}
		return
	case take, keepNothing:
		return
	case kick:
		var room [8]pick
		sheet.Flag(isKick, true)
		x.describeLanding(s.planKick(room[:0]), 0, s.blow.pierce, true)
	case shift:
		sheet.Flag(isShift, true)
		sheet.Add(comboSize, s.combos[d.combo].damage.mean()*s.combos[d.combo].targets, 8)
	case playCombo:
		x.describeCombo(d)
	case grab:
		w := s.weapons[d.grabbed]
		sheet.Flag(isGrab, true)
		sheet.Add(grabbedUses, w.uses*w.die, 24)
		sheet.Add(grabbedTargets, w.targets-1, 1)
		sheet.Add(droppedUses, x.f.uses, 2)
	case wait, end:
		sheet.Flag(isWait, true)
	case keep:
		x.describeKeep(d)
	case heal, strike:
		x.describeAim(d)
	}
	sheet.Flag(sheet.Own(ownDeed, int(d.kind), d.combo+d.grabbed, x.seat*engine.Bits(x.f.isHero())), true)
}

func (x *describer) describeHit(d deed) {
	s := x.s
	f := x.f
	sheet := x.sheet
	edge := s.hitEdge(f, f.weaponIn(d), 0)
	roll := x.withClarity(numbers.Dice{}.Plus(d.d6s, 6), d.d4s).Shifted(edge.damage)
	if d.weapon {
		roll = roll.Plus(1, s.weapons[f.weapon].die)
	}
	if d.item {
		roll = roll.Plus(1, s.propKinds[d.itemKind].die)
	}
	needed := s.toFell(d.target, edge.pierce)
	bare := roll.Reach(needed)
	sheet.Flag(isHit, true)
	sheet.Add(furySpent, d.d6s, 2)
	sheet.Add(rageDiceSpent, d.d4s, 2)
	sheet.Flag(usesWeapon, d.weapon)
	sheet.Flag(usesItem, d.item)
	if d.target >= firstProp {
		sheet.Add(atContainer, bare, numbers.Sure)
		return
	}
	goon := &s.fighters[d.target]
	harm := x.twiceHarmEnded(goon)
	once := x.withClarity(roll, min(1, f.clarity)).Reach(needed)
	sheet.Add(fellsBare, bare, numbers.Sure)
	sheet.Add(fellsWithOneBoost, once-bare, numbers.Sure)
	sheet.Add(fellsWithAllBoosts, x.withClarity(roll, f.clarity).Reach(needed)-once, numbers.Sure)
	sheet.Add(harmFelled, harm*bare, usualHarm*numbers.Sure)
	sheet.Add(harmAnswered, x.twiceHarm(goon)*(numbers.Sure-once), usualHarm*numbers.Sure)
	sheet.Add(harmFelledPerDie, harm*(bare+once), usualHarm*numbers.Sure*d.poolDice())
	sheet.Add(sizeFelledPerDie, needed*(bare+once), 8*numbers.Sure*d.poolDice())
	sheet.Add(overkill, max(0, roll.TwiceMean()-2*needed), 8)
	power := numbers.Dice{}.Plus(goon.kind.dice, goon.kind.sides).Shifted(goon.kind.plus - f.kit().guard)
	sheet.Add(answerFinishes, (numbers.Sure-once)*power.Reach(f.hp+2*max(0, f.clarity-1)), numbers.Sure*numbers.Sure/2)
	if f.clarity > 1 {
		sheet.Add(needsBoost, numbers.Sure-bare, numbers.Sure)
	} else if f.clarity == 1 {
		sheet.Add(needsLastBoost, numbers.Sure-bare, numbers.Sure)
	}
	left := x.dice - d.poolDice()
	sheet.Add(leavesDieEach, min(max(left-x.goons+3, 0), 3)*once, 3*numbers.Sure)
	sheet.Flag(leavesNoFury, d.poolDice() == f.fury+f.rageDice)
	if !goon.kind.resilient {
		twiceDealt := max(0, min(roll.TwiceMean()-2*(needed-goon.hp), 2*goon.hp))
		sheet.Add(harmWornDown, harm*twiceDealt*(numbers.Sure-bare), 2*goon.hp*usualHarm*numbers.Sure)
	}
	if goon.isGoalTarget() {
		sheet.Add(sheet.Own(ownPrizeDamage), roll.TwiceMean(), 14*d.poolDice())
	}
	if d.weapon && s.weapons[f.weapon].targets > 1 {
		var room [8]pick
		more := 0
		for _, p := range s.plan(d, room[:0]) {
			more += x.twiceHarm(&s.fighters[p.target]) * roll.Reach(s.toFell(p.target, edge.pierce))
		}
		sheet.Add(moreFelled, more, usualHarm*numbers.Sure)
	}
	if f.kit().canSplit && !s.noKick && d.poolDice() > 1 {
		sheet.Add(kickChance, 4, 1<<min(d.poolDice(), 10))
	}
	if goon.kind.drops != none && !s.noDrops {
		sheet.Add(getsWeapon, once, numbers.Sure*(1+f.uses+len(s.ground)))
	}
	sheet.Flag(atAbilities, goon.kit() != emptyKit)
	mark := goon.mark()
	sheet.Flag(sheet.Own(ownHitAt, mark), true)
	sheet.Flag(sheet.Own(ownHitDice, mark, d.d6s, d.d4s, engine.Bits(goon.hp < goon.kind.hp, d.weapon)), true)
	if d.weapon {
		sheet.Flag(sheet.Own(ownHitArmed, mark, f.weapon), true)
	}
}

func (x *describer) describeBoost() {
	f := x.f
	sheet := x.sheet
	sheet.Flag(isBoost, true)
	sheet.Flag(startsRage, f.lastClarity(1))
	sheet.Flag(boostForKick, x.s.maySplit())
	sheet.Flag(sheet.Own(ownBoostLeft, x.seat, f.clarity), true)
	for _, p := range x.s.aimed {
		short := x.shortOf(p.target)
		if p.target >= firstProp || short <= 0 {
			continue
		}
		goon := &x.s.fighters[p.target]
		once := x.withClarity(numbers.Dice{}, 1).Reach(short)
		all := x.withClarity(numbers.Dice{}, f.clarity).Reach(short)
		sheet.Add(boostFells, once, numbers.Sure)
		sheet.Add(boostsFell, all, numbers.Sure)
		sheet.Add(boostHarmFelled, x.twiceHarmEnded(goon)*(once+all), 2*usualHarm*numbers.Sure)
		sheet.Flag(boostWearsDown, !goon.kind.resilient)
		sheet.Flag(sheet.Own(ownBoostAt, goon.mark(), min(short, 8)), true)
	}
}

func (x *describer) describeBlock(d deed) {
	const mostSaved = 12
	f := x.f
	sheet := x.sheet
	die := x.withClarity(numbers.Dice{}.Plus(d.d6s, 6), d.d4s)
	if d.weapon {
		die = die.Plus(1, x.s.weapons[f.weapon].die)
	}
	saved := 0
	for points := 1; points <= min(f.incoming, mostSaved); points++ {
		saved += die.Reach(points)
	}
	sheet.Flag(isBlock, true)
	sheet.Flag(blocksWithFury, d.d6s > 0)
	sheet.Flag(blocksWithWeapon, d.weapon)
	sheet.Flag(startsRage, d.d4s > 0 && f.lastClarity(1))
	sheet.Add(damageSaved, saved, 2*numbers.Sure)
	sheet.Add(hpShareSaved, min(saved, f.hp*numbers.Sure), f.hp*numbers.Sure)
	if needed := f.incoming - f.hp + 1; needed > 0 {
		sheet.Add(savesLife, die.Reach(needed), numbers.Sure)
		sheet.Flag(maySaveLife, true)
	}
	with := engine.Bits(d.d6s > 0, d.weapon, x.s.inGoonsTurn)
	sheet.Flag(sheet.Own(ownBlockSize, with, min(f.incoming, 6)), true)
	sheet.Flag(sheet.Own(ownBlockLeft, with, x.seat, f.clarity), true)
	if striker := &x.s.fighters[x.s.striker]; striker.kit() != emptyKit {
		sheet.Flag(sheet.Own(ownBlockAgainst, striker.mark(), min(f.incoming, 4)), true)
	}
}

// describeLanding tells what some damage does to its targets. A share of a Kick stands in for the damage.
func (x *describer) describeLanding(targets []pick, damage int, pierce, isAnswered bool) {
	for _, p := range targets {
		if p.target >= firstProp {
			continue
		}
		goon := &x.s.fighters[p.target]
		harm := x.twiceHarmEnded(goon)
		dealt := cmp.Or(p.amount, damage)
		needed := x.s.toFell(p.target, pierce)
		if goon.isGoalTarget() && !isAnswered {
			x.sheet.Add(x.sheet.Own(ownPrizeDamage), dealt, 7)
		}
		if dealt >= needed {
			x.sheet.Flag(landsFelled, true)
			x.sheet.Add(landsHarmFelled, harm, usualHarm)
			continue
		}
		if isAnswered {
			x.sheet.Add(landsHarmAnswered, x.twiceHarm(goon), usualHarm)
		}
		if !goon.kind.resilient {
			x.sheet.Add(harmWornDown, harm*max(0, dealt-needed+goon.hp), goon.hp*usualHarm)
		}
	}
}

func (x *describer) describeCombo(d deed) {
	var room [8]pick
	targets := append(x.s.plan(d, room[:0]), pick{target: d.target})
	c := x.s.combos[d.combo]
	x.sheet.Flag(isCombo, true)
	x.describeLanding(targets, x.f.comboDamage(c), x.f.comboEdge(c, 0).pierce, false)
	x.sheet.Flag(x.sheet.Own(ownComboAt, d.combo, x.s.fighters[d.target].mark()), true)
}

func (x *describer) describeKeep(d deed) {
	kept := x.f.meter
	if d.planned {
		kept = kept.minus(kept.minus(x.s.combos[d.combo].form(d.form)))
	}
	x.sheet.Flag(isKeep, true)
	x.sheet.Add(keptDice, kept.size(), 3)
	for _, c := range x.s.combos {
		if x.f.knows(c) && c.firstForm(kept) != none {
			x.sheet.Add(keptCombo, c.damage.mean()*c.targets, 8)
		}
	}
}

// describeAim tells of the hero whom a strike or a turkey is for.
func (x *describer) describeAim(d deed) {
	hero := &x.s.fighters[d.target]
	sheet := x.sheet
	sheet.Add(aimedHP, hero.hp, 10)
	sheet.Add(aimedWounds, hero.class.hp-hero.hp, 8)
	sheet.Flag(sheet.Own(ownAimedAt, d.target), true)
	if d.kind == strike {
		g := x.f.kind
		power := numbers.Dice{}.Plus(g.dice, g.sides).Shifted(g.plus - hero.kit().guard)
		sheet.Add(aimedClarity, hero.clarity, 4)
		sheet.Add(aimedFalls, power.Reach(hero.hp), numbers.Sure)
		sheet.Add(aimedPaysBack, engine.Bits(hero.kit().paysBack)+hero.kit().guard, 2)
	}
}
