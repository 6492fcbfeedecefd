package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/numbers"
)

// The facts of a choice. "Met" is against the best defense that can be afforded, and "unmet" against none.
// The expert's starting weights go by these numbers.
const (
	isAttack engine.FactID = iota
	fundsSpent
	leavesNoFunds
	leavesUndefended
	comboRaised
	attackToCome
	skipsMoves
	hurtsUnmet
	hurtsMet
	forcesDefense
	finishesUnmet
	finishesMet
	strengthens
	drainsLastDefense
	opensForNext
	targetLives
	targetAttack
	targetToughness
	targetFunds
	targetIsWeakest
	hurtsForLives
	debtStopsAttack
	isHinder
	debtDealt
	debtStopsDefense
	isEscalation
	escalationSpare
	escalationHurts
	isPay
	isHandOver
	allyAttack
	allyCheapest
	allyFunds
	isTurnover
	holderAttack
	holderFunds
	unusedAttack
	isDefense
	hurtsSaved
	livesSaved
	debtSaved
	deniesStrength
	defendsAnother
	defenseIsLast
	defenseCostsAttack
)

func (x *describer) describeChoice(d deed) {
	s := x.s
	sheet := x.sheet
	switch {
	case d.kind == use && s.phase == defending:
		x.describeDefense(d)
		return
	case d.kind == use:
		x.describeBlow(d)
		return
	case d.kind == decline:
		return
	case d.kind == escalate:
		x.describeEscalation()
	case d.kind == pay:
		sheet.Flag(isPay, true)
	case d.kind == pass && s.isFoe(x.seat, d.target):
		x.describeTurnover(&s.fighters[d.target])
	case d.kind == pass:
		x.describeHandOver(d.target)
	}
	sheet.Flag(sheet.Own(localDeed, int(d.kind), d.target), true)
}

// describeCost tells what paying for a move of the combo leaves.
func (x *describer) describeCost(cost int) (attackDiceToCome int) {
	s := x.s
	f := x.f
	sheet := x.sheet
	left := f.funds() - cost
	attackDiceToCome = x.largestToCome(f.side, cost, x.seat, cost)
	sheet.Add(fundsSpent, cost, 4)
	sheet.Add(leavesNoFunds, max(0, 6-left), 6)
	sheet.Add(leavesUndefended, max(0, 2*x.own.cheapestDefense-left), 8)
	sheet.Add(comboRaised, cost-s.combo, 4)
	sheet.Add(attackToCome, attackDiceToCome, 6)
	skipped := 0
	for seat := range s.fighters {
		ally := &s.fighters[seat]
		if !ally.out && ally.side == f.side {
			funds := ally.funds() - cost*engine.Bits(seat == x.seat)
			skipped = max(skipped, s.largestAttack(ally, s.combo, min(funds, cost-1)))
		}
	}
	sheet.Add(skipsMoves, skipped, 4)
	return attackDiceToCome
}

func (x *describer) describeBlow(d deed) {
	s := x.s
	f := x.f
	sheet := x.sheet
	m := &f.moves[d.n]
	target := &s.fighters[d.target]
	foe := s.meansOf(target)
	toCome := x.describeCost(s.cost(f, m))
	foreseen := occasion{on: rollEvents[m.kind], holder: x.seat, move: m}.foreseen(s)
	x.describeFirings(use, foreseen)
	unmet := numbers.Dice{}.Plus(s.dice(f, m), 6).Shifted(sumOf(foreseen, damageEffect))
	sheet.Add(targetLives, foe.lives, 4)
	sheet.Add(targetAttack, foe.attackDice, 8)
	sheet.Add(targetToughness, target.toughness()-defaultToughness, 4)
	sheet.Add(targetFunds, min(target.funds(), 16), 8)
	isWeakest := foe.lives == x.foes.fewestLives
	if x.hasGoalTarget() { // A side is weakest where one fall beats it.
		isWeakest = s.isGoalTarget(x.seat, d.target)
	}
	sheet.Flag(targetIsWeakest, isWeakest && x.foes.standing > 1)
	sheet.Flag(sheet.Own(localTarget, d.target, int(m.kind)), true)
	sheet.Flag(sheet.Own(localMove, x.seat, d.n), true)
	if len(s.fighters) <= 4 {
		sheet.Flag(sheet.Own(localMoveAt, x.seat, d.n, d.target, min(foe.lives, 3), min(foe.defenseDice, 1)), true)
	}
	if m.kind == hinder {
		x.describeHinder(target, foe, unmet, toCome)
	} else {
		x.describeAttack(d.target, foe, unmet, toCome, foreseen)
	}
}

// describeHinder tells what a hinder's debt would keep its target from. ToCome is the dice of the combo's next attack.
func (x *describer) describeHinder(target *fighter, foe means, unmet numbers.Dice, toCome int) {
	sheet := x.sheet
	chanceOfDebtAbove := func(funds int) int { return unmet.Reach(damagePerDebt*funds + 1) }
	sheet.Flag(isHinder, true)
	sheet.Add(debtDealt, unmet.TwiceMean(), 24)
	spareAfterTurnover := target.funds() + target.toughness() - foe.attackDice + target.boosts
	sheet.Add(debtStopsAttack, chanceOfDebtAbove(spareAfterTurnover), numbers.Sure)
	if foe.defenseDice > 0 {
		sheet.Add(debtStopsDefense, chanceOfDebtAbove(target.funds()-foe.cheapestDefense)*toCome, 6*numbers.Sure)
	}
}

// describeAttack tells what an attack on a seat would do, with the abilities that it is sure to set off.
func (x *describer) describeAttack(aimed int, foe means, unmet numbers.Dice, toCome int, foreseen []*ability.Ability) {
	s := x.s
	sheet := x.sheet
	target := &s.fighters[aimed]
	pierce := sumOf(foreseen, pierceEffect)
	expected := x.harmTo(aimed, foe, unmet, pierce)
	if sumOf(foreseen, sweepEffect) > 0 {
		for seat := range s.fighters {
			if seat != aimed && s.isFoe(x.seat, seat) {
				expected.add(x.harmTo(seat, s.meansOf(&s.fighters[seat]), unmet, pierce))
			}
		}
	}
	wounds := unmet.Reach(target.toughness())
	sheet.Flag(isAttack, true)
	sheet.Add(hurtsUnmet, expected.hurts, 2*numbers.Sure)
	sheet.Add(hurtsMet, expected.hurtsIfMet, numbers.Sure)
	sheet.Add(hurtsForLives, expected.hurts+3*expected.hurtsIfMet, 2*foe.lives*numbers.Sure)
	sheet.Add(finishesUnmet, expected.finishes, numbers.Sure)
	sheet.Add(finishesMet, expected.finishesIfMet, numbers.Sure)
	sheet.Add(strengthens, expected.strengthens, numbers.Sure)
	sheet.Add(forcesDefense, wounds*foe.defenseCost, 4*numbers.Sure)
	if foe.defenseDice > 0 && target.funds()-foe.cheapestDefense < foe.defenseCost {
		sheet.Add(drainsLastDefense, wounds, numbers.Sure)
		sheet.Add(opensForNext, wounds*toCome, 6*numbers.Sure)
	}
}

// A harm is what an attack can be expected to do, in parts of numbers.Sure.
type harm struct {
	hurts, hurtsIfMet       int
	finishes, finishesIfMet int
	strengthens             int // the chance that it hurts through a defense, and is answered
}

func (h *harm) add(more harm) {
	h.hurts += more.hurts
	h.hurtsIfMet += more.hurtsIfMet
	h.finishes += more.finishes
	h.finishesIfMet += more.finishesIfMet
	h.strengthens += more.strengthens
}

// harmTo weighs an attack on one foe, and describes it further if a goal names them.
func (x *describer) harmTo(seat int, foe means, unmet numbers.Dice, pierce int) (h harm) {
	toughness := x.s.fighters[seat].toughness()
	met := unmet.Minus(foe.defenseDice, 6).Shifted(min(pierce, 3*foe.defenseDice))
	h.hurts, h.finishes = hurtsOf(unmet, toughness, foe.lives)
	h.hurtsIfMet, h.finishesIfMet = hurtsOf(met, toughness, foe.lives)
	h.strengthens = met.Reach(toughness) - h.finishesIfMet
	if x.s.isGoalTarget(x.seat, seat) {
		x.describeGoalTarget((h.hurts+h.hurtsIfMet)/2, h.finishesIfMet)
	}
	return h
}

func (x *describer) describeEscalation() {
	// The occasion is one escalation ahead of the fighter.
	x.describeFirings(escalate, occasion{on: onEscalate, holder: x.seat, later: -1}.foreseen(x.s))
	x.describeCost(escalateCost)
	x.sheet.Flag(isEscalation, true)
	x.sheet.Add(escalationSpare, x.own.lives-2, 3)
	x.sheet.Add(escalationHurts, 2*x.own.attackDice*x.foes.standing, x.foes.toughness)
}

func (x *describer) describeHandOver(seat int) {
	s := x.s
	ally := &s.fighters[seat]
	cheapest := 0
	for i := range ally.moves {
		m := &ally.moves[i]
		cost := s.cost(ally, m)
		if m.kind == defense || !s.mayOpen(ally, cost) {
			continue
		}
		if cheapest == 0 || cost < cheapest {
			cheapest = cost
		}
		x.describeFirings(pass, occasion{on: rollEvents[m.kind], holder: seat, move: m}.foreseen(s))
	}
	x.sheet.Flag(isHandOver, true)
	x.sheet.Add(allyAttack, s.largestAttack(ally, s.combo, ally.funds()), 6)
	x.sheet.Add(allyCheapest, max(0, cheapest-s.combo), 4)
	x.sheet.Add(allyFunds, min(ally.funds(), 20), 10)
}

func (x *describer) describeTurnover(foe *fighter) {
	s := x.s
	funds := foe.funds() + foe.toughness()
	if s.enduranceCap {
		funds = min(funds, foe.toughness()-foe.debt)
	}
	x.sheet.Flag(isTurnover, true)
	x.sheet.Add(unusedAttack, x.largestToCome(x.f.side, s.combo, nobody, 0), 6)
	x.sheet.Add(holderAttack, s.largestAttack(foe, 0, funds), 6)
	x.sheet.Add(holderFunds, min(funds, 20), 12)
}

func (x *describer) describeDefense(d deed) {
	s := x.s
	f := x.f
	sheet := x.sheet
	m := &f.moves[d.n]
	target := &s.fighters[s.blow.target]
	cost := s.cost(f, m)
	left := f.funds() - cost
	foreseen := occasion{on: onDefense, holder: x.seat, move: m}.foreseen(s)
	x.describeFirings(use, foreseen)
	incoming := s.blow.roll + s.blow.pierce + sumOf(foreseen, damageEffect)
	through := numbers.Dice{}.Minus(s.dice(f, m), 6).Shifted(incoming)
	sheet.Flag(isDefense, true)
	sheet.Add(fundsSpent, cost, 4)
	sheet.Flag(defendsAnother, target != f)
	if left < x.own.cheapestDefense {
		sheet.Add(defenseIsLast, x.largestToCome(s.Side(s.blow.actor), s.combo, nobody, 0), 6)
	}
	sheet.Add(defenseCostsAttack, max(0, 10-left), 10)
	coming := x.hurtsComing()
	sheet.Flag(sheet.Own(localDefenseAgainst, x.seat, d.n, min(coming, 3), int(s.blowKind())), true)
	if s.blowKind() == hinder {
		sheet.Add(debtSaved, 2*s.blow.roll-max(0, through.TwiceMean()), 24)
		return
	}
	lives := s.lives(target)
	hurts, finishes := hurtsOf(through, target.toughness(), lives)
	saved := min(coming, lives)*numbers.Sure - hurts
	if coming >= lives {
		sheet.Add(livesSaved, 2*(numbers.Sure-finishes), numbers.Sure)
	} else {
		sheet.Add(deniesStrength, saved*(lives-coming), 3*numbers.Sure)
	}
	sheet.Add(hurtsSaved, saved, numbers.Sure)
	if s.isGoalTarget(s.blow.actor, s.blow.target) {
		sheet.Add(sheet.Own(localGoalTargetSaved), saved, numbers.Sure)
	}
	for _, a := range (occasion{on: onParry, holder: x.seat, move: m}).foreseen(s) {
		parries := numbers.Sure - through.Reach(target.toughness())
		sheet.Add(sheet.Own(localFiring, int(use), slices.Index(s.defined, a)), 2*parries, numbers.Sure)
	}
}
