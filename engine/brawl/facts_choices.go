package brawl

import (
	"cmp"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/numbers"
)

// The facts of a choice. "Harm" is a goon's mean strike, an "answer" its retaliation, and "bare" means with no boost.
// The expert's starting weights go by these numbers.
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

// twiceUsualHarm is the scale of the facts about harm.
const twiceUsualHarm = 10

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
			x.describeLanding(land, s.aimed, s.blow.damage, s.blow.pierce)
		}
		return
	case take, keepNothing:
		return
	case kick:
		var room [8]pick
		sheet.Flag(isKick, true)
		x.describeLanding(kick, s.planKick(room[:0]), 0, s.blow.pierce)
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
	sheet.Flag(sheet.Own(localDeed, int(d.kind), d.combo+d.grabbed, x.seat*engine.Bits(x.f.isHero())), true)
}

func (x *describer) describeBoost() {
	f := x.f
	sheet := x.sheet
	sheet.Flag(isBoost, true)
	sheet.Flag(startsRage, f.lastClarity(1))
	sheet.Flag(boostForKick, x.s.maySplit())
	sheet.Flag(sheet.Own(localBoostLeft, x.seat, f.clarity), true)
	for _, p := range x.s.aimed {
		short := x.s.shortOf(p.target)
		if p.target >= firstProp || short <= 0 {
			continue
		}
		goon := &x.s.fighters[p.target]
		once := x.withClarity(numbers.Dice{}, 1).Reach(short)
		all := x.withClarity(numbers.Dice{}, f.clarity).Reach(short)
		sheet.Add(boostFells, once, numbers.Sure)
		sheet.Add(boostsFell, all, numbers.Sure)
		sheet.Add(boostHarmFelled, x.twiceHarmEnded(goon)*(once+all), 2*twiceUsualHarm*numbers.Sure)
		sheet.Flag(boostWearsDown, !goon.kind.resilient)
		sheet.Flag(sheet.Own(localBoostAt, goon.signature(), min(short, 8)), true)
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
	sheet.Flag(sheet.Own(localBlockSize, with, min(f.incoming, 6)), true)
	sheet.Flag(sheet.Own(localBlockLeft, with, x.seat, f.clarity), true)
	if striker := &x.s.fighters[x.s.striker]; striker.kit() != emptyKit {
		sheet.Flag(sheet.Own(localBlockAgainst, striker.signature(), min(f.incoming, 4)), true)
	}
}

// describeLanding tells what some damage does to its targets. A share of a Kick stands in for the damage.
func (x *describer) describeLanding(kind deedKind, targets []pick, damage int, pierce bool) {
	isAnswered := kind != playCombo // A goon strikes back only after a hit.
	for _, p := range targets {
		if p.target >= firstProp {
			continue
		}
		goon := &x.s.fighters[p.target]
		harm := x.twiceHarmEnded(goon)
		dealt := cmp.Or(p.amount, damage)
		needed := x.s.toFell(p.target, pierce)
		if goon.isGoalTarget() && !isAnswered {
			x.sheet.Add(x.sheet.Own(localGoalTargetDamage), dealt, 7)
		}
		if dealt >= needed {
			x.sheet.Flag(landsFelled, true)
			x.sheet.Add(landsHarmFelled, harm, twiceUsualHarm)
			continue
		}
		if isAnswered {
			x.sheet.Add(landsHarmAnswered, x.twiceHarm(goon), twiceUsualHarm)
		}
		if !goon.kind.resilient {
			x.sheet.Add(harmWornDown, harm*max(0, dealt-needed+goon.hp), goon.hp*twiceUsualHarm)
		}
	}
}

func (x *describer) describeCombo(d deed) {
	var room [8]pick
	targets := append(x.s.plan(d, room[:0]), pick{target: d.target})
	c := x.s.combos[d.combo]
	x.sheet.Flag(isCombo, true)
	x.describeLanding(playCombo, targets, x.f.comboDamage(c), x.f.comboModifier(c, 0).pierce)
	x.sheet.Flag(x.sheet.Own(localComboAt, d.combo, x.s.fighters[d.target].signature()), true)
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
	sheet.Flag(sheet.Own(localAimedAt, d.target), true)
	if d.kind == strike {
		sheet.Add(aimedClarity, hero.clarity, 4)
		sheet.Add(aimedFalls, x.f.kind.strikeAt(hero).Reach(hero.hp), numbers.Sure)
		sheet.Add(aimedPaysBack, engine.Bits(hero.kit().paysBack)+hero.kit().guard, 2)
	}
}
