package shonen

// Where a hurt would help the foe, best play may be to wait for ever. These make fights end.
const (
	// With more funds than patientFunds, or after patientRounds, any hurt is worth at least leastWound.
	patientFunds  = 30
	patientRounds = 15
	leastWound    = 20
	// After stalledRounds that least worth grows, and a team turns on whoever is easiest to hurt.
	stalledRounds = 40
)

// A link is a move that may come next in a combo.
type link struct {
	deed
	cost  int
	worth int // less the price of its endurance, multiplied by certain; 0 for no move
}

// precedes reports whether l should be played sooner than other. Cheap moves come first, as a combo must rise.
func (l *link) precedes(other *link) bool {
	switch {
	case l.worth <= 0:
		return false
	case other.worth <= 0:
		return true
	case l.cost != other.cost:
		return l.cost < other.cost
	}
	return l.worth > other.worth
}

// nextLinks returns the holder's own next link and the team's. The team's is the same whoever holds
// the initiative, except that the holder wins a tie, so an ally who is passed to always moves.
func (e expert) nextLinks(holder int) (own, team link) {
	var foe profile
	target := e.focus(holder, &foe)
	own = e.nextLink(holder, target, &foe)
	team = own
	for ally := range e.fighters {
		if ally == holder || !e.Standing(ally) || e.Side(ally) != e.Side(holder) {
			continue
		}
		next := e.nextLink(ally, target, &foe)
		if next.precedes(&team) {
			team = next
		}
	}
	return own, team
}

// handsTo reports whether the expert would pass the initiative to an ally.
func (e expert) handsTo(holder, ally int) bool {
	_, team := e.nextLinks(holder)
	return team.worth > 0 && team.actor == ally
}

// lead returns the choice on the initiative: the team's next link, a pass to whoever has it, or a turnover.
func (e expert) lead(seat int, chance uint64) deed {
	own, team := e.nextLinks(seat)
	if team.worth > 0 && team.actor != seat {
		return deed{kind: pass, actor: seat, target: team.actor}
	}
	if own.worth > 0 {
		return own.deed
	}
	f := &e.fighters[seat]
	if e.enduranceCap && f.debt > 0 && f.endurance > 0 {
		return deed{kind: pay, actor: seat} // What the turnover brings would be lost.
	}
	return deed{kind: pass, actor: seat, target: defaultPlayer{e.state}.pickFoe(seat, chance, false)}
}

// focus returns the foe whom the whole team attacks, and fills in their profile.
func (e expert) focus(seat int, chosen *profile) int {
	best := nobody
	bestScore := 0
	for other := range e.fighters {
		if !e.isFoe(seat, other) {
			continue
		}
		var foe profile
		e.describe(&e.fighters[other], &foe)
		score := -10 * foe.fatalDamage()
		score += e.FocusByAttack*foe.attackDice + e.FocusByDefense*foe.defenseDice
		score += e.FocusBySpare*foe.spare + e.FocusByEndurance*min(foe.funds, e.FoePlenty)/10
		if e.round > stalledRounds {
			score = -foe.toughness - twiceMeanFace*foe.defenseDice/2
		}
		if best == nobody || score > bestScore {
			best = other
			bestScore = score
			*chosen = foe
		}
	}
	return best
}

// nextLink returns a fighter's cheapest move that is worth its price, unless that leaves too little for their best.
func (e expert) nextLink(seat, target int, foe *profile) link {
	f := &e.fighters[seat]
	var self profile
	var first, best link
	for i := range f.moves {
		m := &f.moves[i]
		cost := e.cost(f, m)
		if m.kind == defense || !e.mayOpen(f, cost) {
			continue
		}
		if self.toughness == 0 {
			e.describe(f, &self)
		}
		next := link{deed: deed{use, seat, target, i}, cost: cost}
		var extra effects
		if e.defined != nil {
			extra = e.blowEffects(f, m, &e.fighters[target])
		}
		if m.kind == attack {
			next.worth = e.attackWorth(e.dice(f, m), extra, &self, foe)
		} else {
			next.worth = e.hinderWorth(e.dice(f, m), extra, &self, foe)
		}
		if extra.drain > 0 && foe.funds > 0 {
			next.worth += enduranceWorth(e.HinderPrice, e.FoePlenty, foe.funds, min(extra.drain, foe.funds))
		}
		if !e.enduranceCap { // Under the cap, the next turnover makes good whatever was spent.
			next.worth -= enduranceWorth(e.AttackPrice, e.Plenty, self.funds, max(0, cost-extra.regain))
		}
		if next.precedes(&first) {
			first = next
		}
		if next.worth > best.worth {
			best = next
		}
	}
	if e.mayOpen(f, escalateCost) && e.escalationsLeft(f) > 0 {
		if self.toughness == 0 {
			e.describe(f, &self)
		}
		next := link{deed{kind: escalate, actor: seat, n: 1}, escalateCost, e.escalationWorth(&self, foe)}
		if next.precedes(&first) {
			first = next
		}
		if next.worth > 0 && e.EscalateBySqueeze.Foe*foe.squeeze(&self) > 0 {
			return next // Toughness is income, and after the next hinders there may be nothing to escalate with.
		}
	}
	if !f.affords(first.cost + best.cost) {
		return best
	}
	return first
}

// blowEffects returns what abilities are sure to add to a blow. Those with a condition are left out.
func (e expert) blowEffects(f *fighter, m *move, target *fighter) effects {
	extra := fixedEffects(rollTriggers[m.kind], f.abilities, m.abilities)
	if m.kind == attack {
		extra.damage += fixedEffects(onAttacked, target.abilities).damage
	}
	return extra
}

// attackWorth takes the foe to defend against a knockout, and against nothing less.
func (e expert) attackWorth(dice int, extra effects, self, foe *profile) int {
	highest := 6*dice + extra.damage
	if highest < foe.toughness {
		return 0
	}
	fatal := foe.fatalDamage() - extra.damage
	threatens := chanceToRoll(dice, fatal)
	worth := 0
	if threatens > 0 {
		pierced := min(extra.pierce, twiceMeanFace*foe.defenseDice/2) // no more than a usual defense rolls
		worth = knockout * chanceToBeat(dice, foe.defenseDice, fatal-pierced)
		worth += threatens * enduranceWorth(e.DrainPrice, e.FoePlenty, foe.funds, foe.defenseCost) / certain
	}
	if foe.spare == 0 {
		return worth
	}
	shift := byReach(e.WoundByReach, self.reach(foe)) + byReach(e.WoundByFoeReach, foe.reach(self))
	shift += e.WoundBySqueeze.worth(self, foe)
	before := e.WoundByRace.worth(self, foe, 0, 0)
	for hurt := 1; hurt <= foe.spare && hurt*foe.toughness <= highest; hurt++ {
		after := e.WoundByRace.worth(self, foe, 0, hurt)
		lands := chanceToRoll(dice, hurt*foe.toughness-extra.damage)
		worth += lands * (e.Wound.at(foe.spare-hurt+1) + shift + after - before)
		before = after
	}
	if self.funds <= patientFunds && e.round <= patientRounds {
		return worth
	}
	return max(worth, max(leastWound, e.round-stalledRounds)*chanceToRoll(dice, foe.toughness-extra.damage))
}

func (e expert) hinderWorth(dice int, extra effects, self, foe *profile) int {
	debt := max(0, twiceMeanFace*dice+2*extra.damage+4) / 6 // on average
	if foe.funds < -foe.toughness {
		return 0 // The foe cannot move after the next turnover anyway.
	}
	worth := enduranceWorth(e.HinderPrice, e.FoePlenty, foe.funds, debt)
	worth += e.HinderBySqueeze.worth(self, foe) * certain
	if foe.defenseDice > 0 && foe.funds-debt < foe.defenseCost {
		undefended := chanceToRoll(self.attackDice, foe.fatalDamage())
		defended := chanceToBeat(self.attackDice, foe.defenseDice, foe.fatalDamage())
		worth += e.Disarm*certain + e.DisarmByOpening*(undefended-defended)
	}
	return worth
}

func (e expert) escalationWorth(self, foe *profile) int {
	switch {
	case self.attackDice == 0:
		return 0
	case 5*self.attackDice < foe.toughness:
		return knockout * certain // Without more dice the fight would hardly end.
	}
	reach := self.reach(foe)
	worth := e.Escalate.at(self.spare)
	worth += byReach(e.EscalateByReach, reach) + byReach(e.EscalateByFoeReach, foe.reach(self))
	worth += e.EscalateByWeakness * max(0, 150-reach) / 100
	worth += e.EscalateByRace.worth(self, foe, 1, 0) - e.EscalateByRace.worth(self, foe, 0, 0)
	worth += e.EscalateBySqueeze.worth(self, foe)
	worth += e.EscalateByDefense * self.defenseDice
	if foe.spare == 0 {
		worth += e.EscalateAtLastFoe
	}
	return worth * certain
}
