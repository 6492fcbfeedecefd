package brawl

import (
	"hash/crc32"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/numbers"
)

// This file tells the expert what is true of a position. Choices are in facts_choices.go.
//
// A fact is a fraction of two whole numbers, so that every processor works it out alike. In sheet.Add(fact, n, whole),
// the whole is only a scale: a usual value of n, which brings the fact near 1. Means of dice end in halves, so they
// are kept doubled, in names that start with "twice".

// The facts of a position. Those that start with "own" are about the hero who chooses.
// The expert's starting weights go by these numbers, so train them again after a change.
const (
	atAction engine.FactID = iota
	atHit
	atRetaliation
	atGoonsStrike
	atKeeping
	atOther
	ownHP
	ownLowHP
	ownLastHP
	ownWounds
	ownFury
	ownLastFury
	ownRageDice
	ownClarity
	ownLastClarity
	ownNoClarity
	ownRage
	ownFullFury
	ownFullClarity
	ownUses
	ownMeter
	ownFours
	ownFuryBlock
	ownWoundRage
	ownKick
	ownPayback
	ownGuard
	ownRageBonus
	teamSize
	teamHP
	teamDice
	teamClarity
	goonCount
	fewGoons
	goonsToFell
	goonsStrike
	goonsStillToStrike
	goonsResilient
	goonsWithAbilities
	weaponsAbout
	diceToSpare
	harmEachGoon
	workForDice
	workForFullDice
	harmForHP
	survivorsHarmForHP
	comingHarmForHP
	hitShort
	hitFells
	hitThreat
	strikeSize
	strikeForHP
	strikeFinishes
	roundsPlayed
)

// The kinds of the facts that are local to one fight. Each is the first number given to FactSheet.Own.
const (
	localAlways = iota
	localSeat
	localSeatHP
	localKindCount
	localKindWounds
	localAimedAt
	localHitAt
	localHitDice
	localHitArmed
	localBoostAt
	localBoostLeft
	localBlockSize
	localBlockLeft
	localBlockAgainst
	localDeed
	localComboAt
	localArrivals
	localMarks
	localGoalTargetHP
	localGoalTargetDamage
	localRoundsLeft
)

// Twice the mean of a die.
const (
	twiceD6 = 7
	twiceD4 = 5
)

// twiceStrike returns twice the mean of a goon's strike.
func (g *goonKind) twiceStrike() int { return max(0, g.dice*(g.sides+1)+2*g.plus) }

// signature is a cheap hash of a kind of goon's numbers and name, which tells it from the others in a fight.
func (g *goonKind) signature() int {
	first := int(g.name[0])
	last := int(g.name[len(g.name)-1])
	return len(g.name)<<40 ^ g.hp<<24 ^ g.twiceStrike()<<16 ^ first<<8 ^ last
}

// signature also tells a goon from those of its kind that have other statuses or goals.
func (f *fighter) signature() int {
	if f.marks == nil {
		return f.kind.signature()
	}
	return f.kind.signature() ^ f.marksHash()<<8
}

func (f *fighter) marksHash() int { return int(crc32.ChecksumIEEE([]byte(f.marks.Key()))) }

// A tally adds up the fighters who stand.
type tally struct {
	heroes, hp, clarity int
	dice                int // Fury and Rage dice
	twiceDice           int // what those roll
	twiceFullDice       int // what full pools of Fury and Clarity roll

	goons, resilient, withAbilities int
	toFell                          int // the goons' HP and armor
	twiceStrikes                    int // what all the goons deal in a turn
	twiceStillToStrike              int // the same for those who have yet to strike in this turn
}

func describe(p engine.Position, seat int, choices []engine.Action, sheet *engine.FactSheet) {
	s := stateOf(p)
	x := describer{s: s, f: &s.fighters[seat], seat: seat, sheet: sheet}
	x.describePosition()
	for _, a := range choices {
		sheet.NextChoice()
		x.describeChoice(unpack(a))
	}
}

// A describer lists the facts of one seat's decision.
type describer struct {
	s     *state
	f     *fighter
	seat  int
	sheet *engine.FactSheet
	tally
}

// twiceHarm returns twice the mean of all that a goon's strike deals.
func (x *describer) twiceHarm(goon *fighter) int {
	if goon.kind.all {
		return x.heroes * goon.kind.twiceStrike()
	}
	return goon.kind.twiceStrike()
}

// twiceHarmEnded returns twiceHarm of all the strikes that a goon's fall would end.
// The fall of one whom a goal names is taken to end them all.
func (x *describer) twiceHarmEnded(goon *fighter) int {
	if goon.isGoalTarget() {
		return max(twiceUsualHarm, x.twiceStrikes)
	}
	return x.twiceHarm(goon)
}

// describeMarks tells of statuses and goals.
func (x *describer) describeMarks() {
	sheet := x.sheet
	for seat := range x.s.fighters {
		f := &x.s.fighters[seat]
		switch {
		case f.marks == nil || !f.standing():
			continue
		case f.isHero():
			sheet.Flag(sheet.Own(localMarks, seat, f.marksHash()), true)
		default:
			sheet.Add(sheet.Own(localMarks, f.signature()), 1, 2)
		}
		if f.isGoalTarget() {
			sheet.Add(sheet.Own(localGoalTargetHP, seat), 2*f.hp, f.fullHP())
			sheet.Add(sheet.Own(localGoalTargetHP, seat, x.s.round), 2*f.hp, f.fullHP())
		}
	}
	if last, _ := x.s.goals.Deadline(); last > 0 {
		sheet.Flag(sheet.Own(localRoundsLeft, last-x.s.round, engine.Bits(x.s.inGoonsTurn)), true)
	}
}

func (x *describer) describePosition() {
	sheet := x.sheet
	x.countHeroes()
	x.countGoons()
	sheet.Flag(x.moment(), true)
	sheet.Flag(sheet.Own(localAlways), true)
	sheet.Flag(sheet.Own(localArrivals, len(x.s.fighters)), true)
	if x.f.isHero() {
		x.describeHero()
	}
	sheet.Add(teamSize, x.heroes-1, 3)
	sheet.Add(teamHP, x.hp-x.f.hp*engine.Bits(x.f.isHero()), 40)
	sheet.Add(teamDice, x.twiceDice, 120)
	sheet.Add(teamClarity, x.clarity, 4*x.heroes)
	sheet.Add(goonCount, x.goons, 12*x.heroes)
	sheet.Add(fewGoons, max(0, 5-x.goons), 4)
	sheet.Add(goonsToFell, x.toFell, 50*x.heroes)
	sheet.Add(goonsStrike, x.twiceStrikes, 80*x.heroes)
	sheet.Add(goonsStillToStrike, x.twiceStillToStrike, 40*x.heroes)
	sheet.Add(goonsResilient, x.resilient, x.goons)
	sheet.Add(goonsWithAbilities, x.withAbilities, x.goons)
	sheet.Add(weaponsAbout, len(x.s.ground)+len(x.s.items), 3)
	sheet.Add(diceToSpare, min(max(x.dice-x.goons, -6), 6), 4)
	sheet.Add(harmEachGoon, x.twiceStrikes, twiceUsualHarm*x.goons)
	x.describeRace()
	sheet.Add(roundsPlayed, x.s.round-1, 8)
	x.describeBlow()
	if x.s.isMarked || x.s.goals != nil {
		x.describeMarks()
	}
}

// describeRace sets what each side can deal against what the other can bear.
func (x *describer) describeRace() {
	sheet := x.sheet
	twiceWork := 3 * x.toFell // Dice overshoot, so a point of HP takes about a point and a half of them.
	twiceAtHand := x.twiceDice + twiceD4*x.clarity
	twiceHP := 2*x.hp + 4*x.clarity // A Clarity die blocks about 2.
	sheet.Add(workForDice, twiceWork, twiceWork+twiceAtHand+1)
	sheet.Add(workForFullDice, twiceWork, 2*x.twiceFullDice+1)
	sheet.Add(harmForHP, x.twiceStrikes, x.twiceStrikes+twiceHP)
	twiceSurvivorsHarm := x.twiceStrikes * max(0, twiceWork-twiceAtHand) / (twiceWork + 1)
	sheet.Add(survivorsHarmForHP, 2*twiceSurvivorsHarm, twiceSurvivorsHarm+twiceHP)
	sheet.Add(comingHarmForHP, 2*x.twiceStillToStrike, x.twiceStillToStrike+twiceHP)
}

func (x *describer) moment() engine.FactID {
	switch phase := x.s.phase; {
	case phase == heroesTurn:
		return atAction
	case phase == hitting:
		return atHit
	case phase == blocking && x.s.inGoonsTurn:
		return atGoonsStrike
	case phase == blocking:
		return atRetaliation
	case phase == keeping:
		return atKeeping
	}
	return atOther
}

func (x *describer) countHeroes() {
	const mostSingledOut = 6 // the heroes whose HP is a fact of its own
	for seat := range x.s.fighters {
		f := &x.s.fighters[seat]
		if !f.isHero() || !f.standing() {
			continue
		}
		x.heroes++
		x.hp += f.hp
		x.dice += f.fury + f.rageDice
		x.twiceDice += twiceD6*f.fury + twiceD4*f.rageDice
		x.twiceFullDice += twiceD6*f.class.fury + twiceD4*f.class.clarity
		x.clarity += f.clarity
		if seat != x.seat && x.heroes <= mostSingledOut {
			x.sheet.Add(x.sheet.Own(localSeatHP, seat), f.hp, f.class.hp)
		}
	}
}

// countGoons also gives the number and the wounds of each run of like goons.
func (x *describer) countGoons() {
	var kind *goonKind
	count := 0
	wounds := 0
	endRun := func() {
		if count > 0 {
			x.sheet.Add(x.sheet.Own(localKindCount, kind.signature()), count, count/2+3)
			x.sheet.Add(x.sheet.Own(localKindWounds, kind.signature()), wounds, kind.hp)
		}
		count = 0
		wounds = 0
	}
	for seat := range x.s.fighters {
		f := &x.s.fighters[seat]
		if f.isHero() || !f.standing() {
			continue
		}
		if f.kind != kind {
			endRun()
			kind = f.kind
		}
		count++
		wounds += max(0, kind.hp-f.hp)
		x.goons++
		x.toFell += f.hp + kind.armor
		x.resilient += engine.Bits(kind.resilient)
		x.withAbilities += engine.Bits(f.kit() != emptyKit)
		if !f.stunned {
			x.twiceStrikes += x.twiceHarm(f)
		}
		if x.s.inGoonsTurn && !f.acted {
			x.twiceStillToStrike += x.twiceHarm(f)
		}
	}
	endRun()
}

func (x *describer) describeHero() {
	f := x.f
	sheet := x.sheet
	kit := f.kit()
	sheet.Flag(sheet.Own(localSeat, x.seat, engine.Bits(f.rage)), true)
	sheet.Add(ownHP, f.hp, 14)
	sheet.Add(ownLowHP, max(0, 8-f.hp), 7)
	sheet.Add(ownLastHP, max(0, 4-f.hp), 3)
	sheet.Add(ownWounds, f.class.hp-f.hp, f.class.hp)
	sheet.Add(ownFury, f.fury, 7)
	sheet.Add(ownLastFury, max(0, 3-f.fury-f.rageDice), 3)
	sheet.Add(ownRageDice, f.rageDice, 4)
	sheet.Add(ownClarity, f.clarity, 4)
	sheet.Flag(ownLastClarity, f.clarity == 1)
	sheet.Flag(ownNoClarity, f.clarity == 0)
	sheet.Flag(ownRage, f.rage || f.rageComing)
	sheet.Add(ownFullFury, f.class.fury-7, 3)
	sheet.Add(ownFullClarity, f.class.clarity-4, 3)
	sheet.Add(ownUses, f.uses, 3)
	sheet.Add(ownMeter, f.meter.size(), 6)
	sheet.Flag(ownFours, kit.fours)
	sheet.Flag(ownFuryBlock, kit.furyBlock)
	sheet.Flag(ownWoundRage, kit.woundRage)
	sheet.Flag(ownKick, kit.canSplit && !x.s.noKick)
	sheet.Flag(ownPayback, f.class.raging.paysBack)
	sheet.Add(ownGuard, kit.guard, 2)
	sheet.Add(ownRageBonus, f.class.raging.modifierAt(onAttack, 0, nil).damage, 2)
}

func (x *describer) describeBlow() {
	s := x.s
	sheet := x.sheet
	switch {
	case s.phase == hitting && s.aimed[0].target < firstProp:
		goon := &s.fighters[s.aimed[0].target]
		short := x.s.shortOf(s.aimed[0].target)
		sheet.Add(hitShort, max(0, min(short, 6)), 4)
		sheet.Flag(hitFells, short <= 0)
		sheet.Add(hitThreat, x.twiceHarm(goon), twiceUsualHarm)
		sheet.Flag(sheet.Own(localAimedAt, goon.signature(), engine.Bits(short <= 0)), true)
	case s.phase == blocking:
		sheet.Add(strikeSize, x.f.incoming, 6)
		sheet.Add(strikeForHP, min(x.f.incoming, x.f.hp), x.f.hp)
		sheet.Flag(strikeFinishes, x.f.incoming >= x.f.hp)
	}
}

// withClarity returns some dice with n of the hero's d4s.
func (x *describer) withClarity(dice numbers.Dice, n int) numbers.Dice {
	if x.f.kit().fours {
		return dice.Shifted(4 * n)
	}
	return dice.Plus(n, 4)
}

// lifeOf returns the share of its HP that a side has left, or that those have whose fall would lose it the fight.
func lifeOf(p engine.Position, side int) float64 {
	s := stateOf(p)
	var left, full, targetsLeft, targetsFull int
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if s.Side(seat) != side {
			continue
		}
		left += min(f.hp, f.fullHP())
		full += f.fullHP()
		if f.isGoalTarget() {
			targetsLeft += min(f.hp, f.fullHP())
			targetsFull += f.fullHP()
		}
	}
	life := float64(left) / float64(max(1, full))
	if targetsFull > 0 {
		return min(life, float64(targetsLeft)/float64(targetsFull))
	}
	return life
}
