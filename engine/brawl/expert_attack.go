package brawl

import "math"

// This file holds the expert's choice of an action in the heroes' turn.

// mostWeighed bounds the further targets of one blow that are weighed, so that they fit on the stack.
const mostWeighed = 8

// A bid is a choice and its score.
type bid struct {
	deed  deed
	score float64
}

func (b *bid) raise(d deed, score float64) {
	if score > b.score {
		b.deed = d
		b.score = score
	}
}

func (e *expert) chooseAction() deed {
	e.me.recover()
	if !e.s.ready(&e.me) {
		return deed{kind: end}
	}
	e.survey()
	if better := e.betterWeapon(); better != none {
		return deed{kind: grab, grabbed: better}
	}
	var room [mostUnlike]int
	targets := e.s.unlikeTargets(room[:0])
	combo := e.bestCombo(targets)
	if combo.score > fitted.comboAtOnce {
		return combo.deed
	}
	best := bid{deed: deed{kind: wait}, score: float64(e.temper().reserve * e.pressure)}
	if !e.s.furySpent() {
		best.score = math.Inf(-1) // If every hero waited, the fight would never end.
	}
	if e.me.hasFury() {
		for _, target := range targets {
			e.bidHits(target, &best)
		}
	}
	if combo.score > 0 && (best.deed.kind == wait || best.score <= 0 || e.goons == 1) {
		return combo.deed
	}
	return best.deed
}

// betterWeapon returns the weapon on the ground that is worth taking up, or none.
func (e *expert) betterWeapon() int {
	best := none
	bestWorth := math.Inf(-1)
	if len(e.s.ground) > 0 && e.me.weapon != none {
		held := e.s.weapons[e.me.weapon]
		wasted := float64(fitted.swapWaste * float64(e.me.uses) * e.useOf(held))
		bestWorth = e.worthInHand(held, e.me.uses) + wasted + fitted.swapMargin
	}
	for _, index := range e.s.ground {
		w := e.s.weapons[index]
		worth := e.worthInHand(w, w.uses)
		if worth > bestWorth && (index != e.me.weapon || e.me.uses < w.uses) {
			best = index
			bestWorth = worth
		}
	}
	return best
}

// worthInHand returns a weapon's worth for the next hit. A hero with no dice cannot grab another, so
// before the last hit of a turn the uses that will be left to block with count too.
func (e *expert) worthInHand(w *weapon, uses int) float64 {
	worth := e.useOf(w)
	if e.me.fury+e.me.rageDice <= 1 {
		worth += float64(e.shieldWorth() * min(float64(uses-1), e.goons-1))
	}
	return worth
}

// bestCombo returns the combo that gains most for each face that it spends. Its score is 0 if none gains anything.
func (e *expert) bestCombo(targets []int) (best bid) {
	for i, c := range e.s.combos {
		if !e.s.mayCombo(&e.me, c) {
			continue
		}
		d := deed{kind: playCombo, actor: e.seat, combo: i, form: e.cheapestForm(c), planned: true}
		damage := e.me.comboDamage(c)
		for _, target := range targets {
			if target >= firstProp {
				continue
			}
			d.target = target
			gain := e.comboGain(target, damage)
			var room [mostWeighed]pick
			for _, p := range e.s.planTargets(target, min(c.targets, mostWeighed), damage, false, false, room[:0]) {
				gain += e.comboGain(p.target, damage)
			}
			best.raise(d, gain/float64(c.form(d.form).size()))
		}
	}
	return best
}

func (e *expert) comboGain(target, damage int) float64 {
	st := e.stakeOf(target, false)
	if damage >= st.needed {
		return st.felled
	}
	return float64(st.perPoint * float64(max(0, damage-st.armor)))
}

// cheapestForm returns the way to make a combo that leaves the Meter nearest to further combos.
func (e *expert) cheapestForm(c *combo) int {
	best := none
	bestPromise := -1
	for form := range c.forms() {
		if !e.me.meter.holds(c.form(form)) {
			continue
		}
		left := e.me.meter.minus(c.form(form))
		promise := 0
		for _, next := range e.s.combos {
			if left.size() > 1 && e.me.knows(next) {
				_, faces := nearestForm(next, left)
				missing := next.form(0).size() - faces.size()
				// Each missing face leaves a quarter of the combo's damage. The scale keeps that a whole number.
				const scale = 16
				promise += scale * next.damage * next.targets >> (2 * missing)
			}
		}
		if promise > bestPromise {
			best = form
			bestPromise = promise
		}
	}
	return best
}

// diePrice returns what a Fury die would gain if it were not spent on this target.
func (e *expert) diePrice(target int) float64 {
	work := e.work
	worth := e.threat + float64(e.temper().knockout*e.goons) + float64(e.pace*e.work)
	if target < firstProp {
		work -= e.workOf(target)
		worth -= e.worthOf(target)
	}
	t := e.temper()
	price := float64(t.dieHeld * e.pressure)
	if e.goons > 1 || target >= firstProp {
		price += float64(t.die * saturate(work, fitted.dieDemand*e.dice) * (worth / work))
	}
	return price
}

// bidHits weighs the hits on one target, with and without each item.
func (e *expert) bidHits(target int, best *bid) {
	d := deed{kind: hit, actor: e.seat, target: target}
	price := e.diePrice(target)
	for _, armed := range [...]bool{false, true} {
		if armed && e.me.weapon == none {
			break
		}
		d.weapon = armed
		d.planned = armed
		for _, item := range [...]bool{false, true} {
			if item && (len(e.s.items) == 0 || target >= firstProp) {
				break
			}
			d.item = item
			d.itemKind = 0
			if item {
				d.itemKind = uint8(e.s.bestItem())
			}
			e.bidDice(d, price, false, best)
			if e.me.fury > 0 && e.me.rageDice > 0 {
				e.bidDice(d, price, true, best)
			}
		}
	}
}

// bidDice weighs a hit with each number of dice, and bids with one of them.
// The d6s go first, unless it uses only the d4s of a Rage.
func (e *expert) bidDice(d deed, diePrice float64, onlyRageDice bool, best *bid) {
	roll, itemPrice := e.itemsOf(d)
	certain := e.s.hitEdge(&e.me, e.me.weaponIn(d), 0)
	roll.mean += float64(certain.damage)
	pierce := certain.pierce
	first := e.stakeOf(d.target, pierce)
	// If no number of dice is worth its price, the one that ranks highest is taken.
	ranked := bid{score: math.Inf(-1)}
	var priced bid
	var spent, mostNet float64
	lastNet := math.Inf(-1)
	for d.d4s < e.me.rageDice || !onlyRageDice && d.d6s < e.me.fury {
		if !onlyRageDice && d.d6s < e.me.fury {
			d.d6s++
			roll.add(6)
			spent++
		} else {
			d.d4s++
			e.addClarity(&roll)
			spent += e.temper().rageDie
		}
		if !e.s.fitsTarget(&e.me, d) {
			break
		}
		gain, chance := e.hitGain(d, &first, roll, pierce)
		gain -= itemPrice
		rank := e.rank(gain, spent)
		ranked.raise(d, rank)
		net := gain - float64(diePrice*spent)
		if net > mostNet {
			mostNet = net
			priced = bid{d, rank}
		}
		if chance > likely && net <= lastNet {
			break
		}
		lastNet = net
	}
	if mostNet > 0 {
		ranked = priced
	}
	best.raise(ranked.deed, ranked.score)
}

// likely is the chance of a knock-out past which each further die adds less than the one before.
const likely = 0.6

// itemsOf returns what a hit rolls apart from its pool dice, and the price of that.
func (e *expert) itemsOf(d deed) (roll forecast, price float64) {
	if d.weapon {
		roll.add(e.s.weapons[e.me.weapon].die)
		price += e.weaponPrice()
		switch dice := e.me.fury + e.me.rageDice; {
		case dice == 1:
			price += float64(fitted.shieldLast * e.shieldWorth())
		case len(e.s.ground) == 0 && e.me.uses >= dice:
			price += float64(fitted.shieldSpent * e.shieldWorth() * e.pressure)
		}
	}
	if d.item {
		roll.add(e.s.propKinds[d.itemKind].die)
		price += float64(fitted.bike * e.pressure)
	}
	return roll, price
}

// rank scores a hit by its gain for each die. One that gains nothing scores its loss.
func (e *expert) rank(gain, spent float64) float64 {
	if gain <= 0 {
		return gain
	}
	return gain / (spent + fitted.rankDice)
}

// addClarity adds one of this hero's d4s to a forecast.
func (e *expert) addClarity(roll *forecast) {
	die := e.clarityDie()
	if die.fixed {
		roll.mean += float64(die.sides)
	} else {
		roll.add(die.sides)
	}
}

func (e *expert) clarityDie() handful {
	return e.s.handfuls(deed{kind: boost, actor: e.seat, d4s: 1})[d4Handful]
}

// hitGain returns the mean gain of a hit, boosts included, and the chance that the roll alone fells its first target.
func (e *expert) hitGain(d deed, first *stake, roll forecast, pierce bool) (gain, chance float64) {
	gain, chance = e.stakeGain(first, roll)
	if d.weapon && e.s.weapons[e.me.weapon].targets > 1 && e.s.weapons[e.me.weapon].targets <= mostWeighed {
		var room [mostWeighed]pick
		for _, p := range e.s.plan(d, room[:0]) {
			other := e.stakeOf(p.target, pierce)
			otherGain, _ := e.stakeGain(&other, roll)
			gain += float64(fitted.furtherTarget * otherGain)
		}
	} else if e.me.kit().canSplit && !e.s.noKick && d.poolDice() > 1 && e.goons > 1 {
		surplus := max(0, roll.mean+1-float64(first.needed))
		const mostDice = 16                             // past which the chance is as good as none
		oneInSoMany := 1 << min(d.poolDice(), mostDice) // rolls has all its dice even, as a Kick needs
		gain += float64(fitted.kick*surplus*e.pressure) / float64(oneInSoMany)
	}
	return gain, chance
}

// mostBoosts is how many boosts of one hit the expert looks ahead to.
const mostBoosts = 2

// stakeGain returns the mean gain from one target of a roll, and the chance that it falls with no boost.
func (e *expert) stakeGain(st *stake, roll forecast) (gain, chance float64) {
	chance = roll.atLeast(st.needed)
	if chance >= 1 {
		return st.felled, 1
	}
	standing := st.standing(roll.mean)
	swing := st.felled - standing
	gain = standing + float64(chance*swing)
	reached := chance
	price := 0.0
	for boosts := range min(e.me.clarity, mostBoosts) {
		price += e.clarityPrice(e.me.clarity - boosts)
		if price >= swing {
			break
		}
		e.addClarity(&roll)
		boosted := max(reached, roll.atLeast(st.needed))
		gain += float64((boosted - reached) * (swing - price))
		reached = boosted
	}
	return gain, chance
}

// atLeast returns roughly the chance of rolling n or more. It takes a sum of dice to have a triangular distribution.
func (f forecast) atLeast(n int) float64 {
	const oneDie = 3 // the variance of a d6
	lead := f.mean - float64(n) + 0.5
	switch {
	case f.variance == 0 && lead > 0:
		return 1
	case f.variance == 0:
		return 0
	case f.variance <= oneDie:
		return f.reaches(n)
	}
	gap := max(0, 1-math.Abs(lead)/math.Sqrt(6*f.variance))
	tail := float64(gap * gap / 2)
	if lead > 0 {
		return 1 - tail
	}
	return tail
}
