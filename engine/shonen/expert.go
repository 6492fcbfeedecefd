package shonen

import "github.com/bout/bout/engine"

// An expert weighs what each choice may gain at once against the endurance that it costs.
// It looks no further ahead, and its work for a choice is linear in the fighters.
type expert struct {
	*state
	*weights
}

func expertChoice(p engine.Position, seat int, chance uint64) engine.Action {
	s := stateOf(p)
	return expertFor(s).choose(seat, chance)
}

// expertFor returns the expert whose weights suit a position.
func expertFor(s *state) expert {
	if isOneOnOne(s) {
		return expert{s, &oneOnOneWeights}
	}
	return expert{s, &teamWeights}
}

func isOneOnOne(s *state) bool {
	standing := 0
	for i := 0; i < len(s.fighters) && standing <= 2; i++ {
		if s.Standing(i) {
			standing++
		}
	}
	return standing == 2
}

func (e expert) choose(seat int, chance uint64) engine.Action {
	switch e.phase {
	case defending:
		return e.answerBlow(seat).action()
	case initiative:
		return e.lead(seat, chance).action()
	}
	return e.Default(seat, chance) // It answers a hurt by escalating, up to the limit.
}

// A profile is what the expert needs to know of a fighter.
type profile struct {
	toughness   int
	funds       int // endurance less debt
	spare       int // the hurts that the fighter will still answer by escalating
	attackDice  int // of the best attack; 0 without one
	defenseDice int // of the best defense that the fighter can afford; 0 without one
	defenseCost int

	bestDefenseDice int // whether affordable or not
	comboDebt       int // the mean debt from a combo of every hinder, in sixths
}

func (e expert) describe(f *fighter, p *profile) {
	*p = profile{toughness: f.toughness(), funds: f.endurance - f.debt, spare: e.escalationsLeft(f)}
	var hinderSizes uint64 // a bit for each, as a combo holds only one move of a size
	for i := range f.moves {
		m := &f.moves[i]
		dice := e.dice(f, m)
		switch m.kind {
		case attack:
			p.attackDice = max(p.attackDice, dice)
		case hinder:
			if hinderSizes&(1<<m.dice) == 0 {
				hinderSizes |= 1 << m.dice
				p.comboDebt += twiceMeanFace*dice + 2
			}
		case defense:
			p.bestDefenseDice = max(p.bestDefenseDice, dice)
			if dice > p.defenseDice && f.affords(e.cost(f, m)) {
				p.defenseDice = dice
				p.defenseCost = e.cost(f, m)
			}
		}
	}
}

// fatalDamage returns the least damage that puts the fighter out.
func (p *profile) fatalDamage() int { return (p.spare + 1) * p.toughness }

// reach returns the mean roll of the fighter's best attack, in hundredths of another's toughness, up to 400.
func (p *profile) reach(other *profile) int {
	return min(400, int(uint32(350*p.attackDice)/uint32(other.toughness)))
}

// squeeze returns the percentage of another's income, beyond 50, that the fighter's hinders take. It is at most 60.
// The income is two toughnesses, from the turnovers between one combo and the next.
func (p *profile) squeeze(other *profile) int {
	income := 2 * 6 * other.toughness // in sixths
	if 2*p.comboDebt <= income {
		return 0
	}
	return min(60, 100*p.comboDebt/income-50)
}

// worth returns what the two fighters' squeezes add to the worth of a choice.
func (w *squeezeWeights) worth(self, foe *profile) int {
	if *w == (squeezeWeights{}) {
		return 0
	}
	return (w.Own*self.squeeze(foe) + w.Foe*foe.squeeze(self)) / 10
}

// byReach returns a weight's share for a reach. A usual reach of 2 adds nothing.
func byReach(weight, reach int) int { return weight * (reach - 200) / 100 }

// enduranceWorth returns the worth of the top part of a fighter's funds, multiplied by certain.
func enduranceWorth(price, plenty, funds, part int) int {
	shortage := min(max(0, plenty-funds+part/2), plenty)
	if shortage == 0 {
		return 0
	}
	scarcity := int(uint32(shortage*shortage*certain) / uint32(plenty*plenty))
	return price * part * scarcity / 10
}

// answerBlow returns the defense that saves most for its cost, or declines if none is worth it.
func (e expert) answerBlow(seat int) deed {
	best := deed{kind: decline, actor: seat}
	if e.effect(e.blow.roll) == 0 {
		return best
	}
	f := &e.fighters[seat]
	bestWorth := 0
	for i := range f.moves {
		m := &f.moves[i]
		cost := e.cost(f, m)
		if m.kind != defense || !f.affords(cost) {
			continue
		}
		extra := fixedEffects(onDefense, f.abilities, m.abilities)
		worth := e.defenseWorth(f, e.dice(f, m), max(0, cost-extra.regain), e.blow.pierce+extra.damage)
		if worth > bestWorth {
			best = deed{kind: use, actor: seat, n: i}
			bestWorth = worth
		}
	}
	return best
}

// defenseWorth is positive for a defense that saves more than it costs. Against a hinder it counts in endurance.
// Handicap is what abilities take off its roll.
func (e expert) defenseWorth(f *fighter, dice, cost, handicap int) int {
	if e.blowKind() == hinder {
		debtSaved := e.effect(e.blow.roll) - e.effect(max(0, e.blow.roll+handicap-twiceMeanFace*dice/2))
		return debtSaved - cost
	}
	funds := f.endurance - f.debt
	price := enduranceWorth(e.DefensePrice, e.Plenty, funds, cost)
	var target, attacker profile
	e.describe(&e.fighters[e.blow.target], &target)
	e.describe(&e.fighters[e.blow.actor], &attacker)
	hurts := e.effect(e.blow.roll)
	if hurts > target.spare {
		// Endurance is of no use to a fighter who is out, so its price only decides between defenses.
		survives := chanceToRoll(dice, e.blow.roll+handicap-target.fatalDamage()+1)
		return max(survives, survives*knockout-price)
	}
	if funds < 2*cost {
		price += e.LastGuard * certain
	}
	shift := byReach(e.HurtByReach, target.reach(&attacker)) + byReach(e.HurtByFoeReach, attacker.reach(&target))
	shift += e.HurtBySqueeze.worth(&target, &attacker)
	saved := 0
	for hurt := 1; hurt <= hurts; hurt++ {
		prevents := chanceToRoll(dice, e.blow.roll+handicap-hurt*target.toughness+1)
		saved += prevents * (e.Hurt.at(target.spare-hurt+1) + shift)
	}
	return saved - price
}

// expertWork was fitted to play-outs with 2 to 10 fighters.
func expertWork(p engine.Position) float64 { return float64(80+28*p.Seats()) / 1e9 }
