package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/numbers"
)

// This file tells the expert what is true of a position. Choices are in facts_choices.go.
//
// In sheet.Add(fact, n, whole), the whole is only a scale: a usual value of n, which brings the fact near 1.

// The facts of a position. "Own" is the fighter who chooses. "Reach" sets a side's attack dice against the other's
// toughness, and "backing" its defense dice against the other's attack dice.
// The expert's starting weights go by these numbers, so train them again after a change.
const (
	atInitiative engine.FactID = iota
	atDefense
	ownFunds
	ownManyFunds
	ownToughness
	ownLives
	ownLastLife
	ownAttack
	ownDefense
	comboSoFar
	alliesStanding
	foesStanding
	standingLead
	livesLead
	teamLives
	foesLives
	fundsLead
	teamFunds
	foesFunds
	teamDefended
	foesDefended
	teamReach
	foesReach
	teamBacking
	foesBacking
	teamHinders
	foesHinder
	weakestAlly
	weakestFoe
	blowsToCome
	hurtsComing
	blowFinishes
	enduranceIsCapped
	alliesMayDefend
	escalationCosts
	roundsPlayed
)

// The kinds of the facts that are local to one fight. Each is the first number given to FactSheet.Own.
const (
	localSeat = iota
	localSeatLives
	localSeatFunds
	localMove
	localMoveAt
	localTarget
	localDefenseAgainst
	localDeed
	localStatus
	localFiring
	localFatalRecoil
	localGoalTargetLives
	localGoalTargetFunds
	localGoalTargetHurts
	localGoalTargetFalls
	localGoalTargetSaved
	localTimeUsed
	localUrgency
)

// funds returns the endurance that a fighter can spend.
func (f *fighter) funds() int { return f.endurance - f.debt }

// lives returns the hurts that a fighter can answer, and the one that finishes them.
func (s *state) lives(f *fighter) int { return s.escalationsLeft(f) + 1 }

// Means are what a fighter can do.
type means struct {
	lives                    int
	attackDice               int // of the largest attack
	defenseDice, defenseCost int // of the largest defense that the fighter can afford now
	hinderDice               int
	cheapestDefense          int // its cost; 0 if there is none
}

func (s *state) meansOf(f *fighter) means {
	can := means{lives: s.lives(f)}
	for i := range f.moves {
		m := &f.moves[i]
		dice := s.dice(f, m)
		cost := s.cost(f, m)
		switch {
		case m.kind == attack:
			can.attackDice = max(can.attackDice, dice)
		case m.kind == hinder:
			can.hinderDice = max(can.hinderDice, dice)
		case m.kind == defense:
			if can.cheapestDefense == 0 || cost < can.cheapestDefense {
				can.cheapestDefense = cost
			}
			if f.affords(cost) && dice > can.defenseDice {
				can.defenseDice = dice
				can.defenseCost = cost
			}
		}
	}
	return can
}

// A tally adds up one side's fighters who stand, or all of its foes.
type tally struct {
	standing, lives, fewestLives, funds int
	toughness, attackDice, defenseDice  int
	hinderDice                          int
	defended                            int // those who can afford a defense
}

func (t *tally) add(f *fighter, can means) {
	const mostFunds = 30
	if t.standing == 0 || can.lives < t.fewestLives {
		t.fewestLives = can.lives
	}
	t.standing++
	t.lives += can.lives
	t.funds += min(f.funds(), mostFunds)
	t.toughness += f.toughness()
	t.attackDice += can.attackDice
	t.defenseDice += can.defenseDice
	t.hinderDice += can.hinderDice
	t.defended += engine.Bits(can.defenseDice > 0)
}

// A describer lists the facts of one seat's decision.
type describer struct {
	s          *state
	f          *fighter
	seat       int
	own        means
	team, foes tally
	sheet      *engine.FactSheet
}

func describe(p engine.Position, seat int, choices []engine.Action, sheet *engine.FactSheet) {
	s := stateOf(p)
	x := describer{s: s, f: &s.fighters[seat], seat: seat, own: s.meansOf(&s.fighters[seat]), sheet: sheet}
	x.countFighters()
	x.describeSelf()
	x.describeSides()
	x.describeMarks()
	for _, a := range choices {
		sheet.NextChoice()
		x.describeChoice(unpack(a))
		x.describeUrgency(unpack(a))
	}
}

func (x *describer) countFighters() {
	const mostSingledOut = 6 // In a fight of no more than this, each fighter has facts of their own.
	for seat := range x.s.fighters {
		f := &x.s.fighters[seat]
		if f.out {
			continue
		}
		can := x.s.meansOf(f)
		if f.side == x.f.side {
			x.team.add(f, can)
		} else {
			x.foes.add(f, can)
		}
		if len(x.s.fighters) <= mostSingledOut {
			x.sheet.Add(x.sheet.Own(localSeatLives, seat), can.lives, 4)
			x.sheet.Add(x.sheet.Own(localSeatFunds, seat), f.funds(), 16)
		}
	}
}

func (x *describer) describeSelf() {
	s := x.s
	f := x.f
	sheet := x.sheet
	sheet.Flag(atInitiative, s.phase == initiative)
	sheet.Flag(atDefense, s.phase == defending)
	sheet.Flag(sheet.Own(localSeat, x.seat, int(s.phase)), true)
	sheet.Add(ownFunds, min(f.funds(), 10), 8)
	sheet.Add(ownManyFunds, max(0, f.funds()-10), 12)
	sheet.Add(ownToughness, f.toughness()-defaultToughness, 4)
	sheet.Add(ownLives, x.own.lives, 4)
	sheet.Flag(ownLastLife, x.own.lives == 1)
	sheet.Add(ownAttack, x.own.attackDice, 8)
	sheet.Add(ownDefense, x.own.defenseDice, 6)
	sheet.Add(comboSoFar, s.combo, 6)
	sheet.Flag(enduranceIsCapped, s.enduranceCap)
	sheet.Flag(alliesMayDefend, s.allyDefense)
	sheet.Flag(escalationCosts, s.escalationCost)
	sheet.Add(roundsPlayed, s.round-1, 30)
	if s.phase == defending {
		hurts := x.hurtsComing()
		sheet.Add(blowsToCome, x.largestToCome(s.Side(s.blow.actor), s.combo, nobody, 0), 6)
		sheet.Add(hurtsComing, hurts, 3)
		sheet.Flag(blowFinishes, hurts > s.escalationsLeft(&s.fighters[s.blow.target]))
	}
}

func (x *describer) describeSides() {
	team := &x.team
	foes := &x.foes
	sheet := x.sheet
	sheet.Add(alliesStanding, team.standing-1, 3)
	sheet.Add(foesStanding, foes.standing-1, 3)
	sheet.Add(standingLead, 2*(team.standing-foes.standing), team.standing+foes.standing)
	sheet.Add(livesLead, 2*(team.lives-foes.lives), team.lives+foes.lives)
	sheet.Add(teamLives, team.lives, 4*team.standing)
	sheet.Add(foesLives, foes.lives, 4*foes.standing)
	sheet.Add(fundsLead, team.funds-foes.funds, 6*(team.standing+foes.standing))
	sheet.Add(teamFunds, team.funds, 12*team.standing)
	sheet.Add(foesFunds, foes.funds, 12*foes.standing)
	sheet.Add(teamDefended, team.defended, team.standing)
	sheet.Add(foesDefended, foes.defended, foes.standing)
	sheet.Add(teamReach, 2*team.attackDice*foes.standing, foes.toughness*team.standing)
	sheet.Add(foesReach, 2*foes.attackDice*team.standing, team.toughness*foes.standing)
	sheet.Add(teamBacking, team.defenseDice*foes.standing, (foes.attackDice+1)*team.standing)
	sheet.Add(foesBacking, foes.defenseDice*team.standing, (team.attackDice+1)*foes.standing)
	sheet.Add(teamHinders, team.hinderDice, 4*foes.standing)
	sheet.Add(foesHinder, foes.hinderDice, 4*team.standing)
	sheet.Add(weakestAlly, team.fewestLives, 4)
	sheet.Add(weakestFoe, foes.fewestLives, 4)
}

func (x *describer) hurtsComing() int {
	if x.s.blowKind() != attack {
		return 0
	}
	return x.s.effect(x.s.blow.roll)
}

// largestToCome returns the dice of the largest attack that a side could add to a combo.
// The spender, who may be nobody, is taken to have spent some endurance first.
func (x *describer) largestToCome(side, combo, spender, spent int) (dice int) {
	for seat := range x.s.fighters {
		if f := &x.s.fighters[seat]; !f.out && f.side == side {
			dice = max(dice, x.s.largestAttack(f, combo, f.funds()-spent*engine.Bits(seat == spender)))
		}
	}
	return dice
}

// largestAttack returns the dice of the largest attack that a fighter could add to a combo with some funds.
func (s *state) largestAttack(f *fighter, combo, funds int) (dice int) {
	for i := range f.moves {
		if m := &f.moves[i]; m.kind == attack && s.cost(f, m) > combo && s.cost(f, m) <= funds {
			dice = max(dice, s.dice(f, m))
		}
	}
	return dice
}

// hurtsOf returns the mean of the hurts that some damage brings a fighter, and the chance that they take
// every life. Both are in parts of numbers.Sure.
func hurtsOf(damage numbers.Dice, toughness, lives int) (hurts, finishes int) {
	const mostCounted = 6
	for n := 1; n <= min(lives, mostCounted); n++ {
		finishes = damage.Reach(n * toughness)
		hurts += finishes
		if finishes == 0 {
			break
		}
	}
	return hurts, finishes * engine.Bits(lives <= mostCounted)
}
