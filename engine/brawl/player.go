package brawl

import (
	"math"
	"slices"

	"github.com/bout/bout/engine"
)

// A defaultPlayer chooses by quick rules of thumb.
type defaultPlayer struct{ s *state }

// choose plays a goon at a random hero. It plays a hero to fell the most danger
// for each die, to go for weapons when outnumbered, and not to hit where the answer would cost more.
func (pl defaultPlayer) choose(seat int, chance uint64) engine.Action {
	f := &pl.s.fighters[seat]
	d := deed{kind: keepNothing}
	switch pl.s.phase {
	case heroesTurn:
		d = pl.chooseAction(*f)
	case hitting:
		d = pl.chooseFollowUp(f)
	case dropping:
		d = deed{kind: drop, target: pl.s.owed[0]}
	case healing:
		d = deed{kind: heal, target: pl.mostWounded()}
	case retaliating:
		d = deed{kind: strike, target: pl.s.attacker}
	case goonsTurn:
		d = deed{kind: strike, target: pl.s.first(heroes)}
		if goalTarget := pl.goalTarget(); goalTarget != none && !f.kind.all {
			d.target = goalTarget
		} else if !f.kind.all {
			nth := engine.Pick(chance, pl.s.count(heroes))
			pl.s.listHeroes(d, false, func(option deed) {
				if nth == 0 {
					d = option
				}
				nth--
			})
		}
	case blocking:
		d = deed{kind: take}
		if !pl.s.blow.pierce {
			d = chooseBlock(f)
		}
	}
	d.actor = seat
	return d.action()
}

// goalTarget returns a hero whom the goons have to fell, or none.
func (pl defaultPlayer) goalTarget() int {
	if pl.s.goals == nil {
		return none
	}
	return slices.IndexFunc(pl.s.fighters, func(f fighter) bool { return f.isHero() && f.standing() && f.isGoalTarget() })
}

func (pl defaultPlayer) mostWounded() int {
	most := pl.s.attacker
	for seat := range pl.s.fighters {
		f := &pl.s.fighters[seat]
		if f.isHero() && f.standing() && f.class.hp-f.hp > pl.s.fighters[most].class.hp-pl.s.fighters[most].hp {
			most = seat
		}
	}
	return most
}

func (pl defaultPlayer) chooseAction(f fighter) deed {
	f.recover()
	if !pl.s.ready(&f) {
		return deed{kind: end}
	}
	if f.weapon == none && len(pl.s.ground) > 0 {
		byWorth := func(a, b int) int { return pl.s.weapons[a].worth() - pl.s.weapons[b].worth() }
		return deed{kind: grab, grabbed: slices.MaxFunc(pl.s.ground, byWorth)}
	}
	best := deed{kind: wait}
	bestWorth := 0.0
	if f.fury == f.class.fury {
		bestWorth = math.Inf(-1) // With a full pool, waiting would never end the fight.
	}
	var room [mostUnlike]int
	// Each goon is reckoned to take a die and a half, shared among the heroes.
	spare := f.fury + f.rageDice - 3*pl.s.count(goons)/(2*pl.s.count(heroes))
	for _, target := range pl.s.unlikeTargets(room[:0]) {
		if target >= firstProp || pl.s.fighters[target].isProtectedByHeroes() {
			continue
		}
		for i, c := range pl.s.combos {
			if !pl.s.mayCombo(&f, c) {
				continue
			}
			worth := float64(comboPriority * pl.progress(target, f.comboDamage(c), f.comboModifier(c, 0).pierce))
			if c.kit.afterEvents != 0 {
				worth += comboPriority
			}
			if worth > 0 && worth > bestWorth {
				best = deed{kind: playCombo, target: target, combo: i, form: c.firstForm(f.meter), planned: true}
				bestWorth = worth
			}
		}
		if d, worth := pl.weighHit(&f, target, spare); f.hasFury() && worth > bestWorth {
			best = d
			bestWorth = worth
		}
	}
	return best
}

// progress returns how much danger this damage takes off the field.
func (pl defaultPlayer) progress(target, damage int, pierce bool) float64 {
	goon := &pl.s.fighters[target]
	short := pl.s.toFell(target, pierce) - damage
	threat := pl.threat(goon)
	if goon.isGoalTarget() {
		threat += float64(goalTargetWorth * goon.hp)
	}
	switch {
	case short <= 0:
		return threat
	case goon.kind.resilient:
		return 0
	}
	return threat * float64(max(0, goon.hp-short)) / float64(goon.hp)
}

// threat returns the danger of a goon's strike.
func (pl defaultPlayer) threat(goon *fighter) float64 {
	if goon.kind.all {
		return float64(goon.kind.threat() * pl.s.count(heroes))
	}
	return float64(goon.kind.threat())
}

// worth is a weapon's use to an outnumbered hero, in the units of threat. A second target counts for most.
func (w *weapon) worth() int {
	const sidesForAPoint, severalTargets = 4, 16
	eachUse := w.die / sidesForAPoint
	if w.targets > 1 {
		eachUse += severalTargets
	}
	return w.uses * eachUse
}

// A forecast is the mean and the variance of some dice.
type forecast struct{ mean, variance float64 }

func (f *forecast) add(sides int) {
	f.mean += float64(float64(sides+1) / 2)
	f.variance += float64(sides*sides) / 12
}

// reaches returns roughly the chance of rolling at least n: exactly so for one die.
// It takes the total to be spread evenly, over the width that has the same variance.
func (f forecast) reaches(n int) float64 {
	return min(max(0.5+(f.mean-float64(n)+0.5)/math.Sqrt(12*f.variance), 0), 1)
}

// The default player's rules of thumb.
const (
	secondTargetWorth = 3   // of the other goon that a weapon will probably fell, in the units of threat
	goalTargetWorth   = 2   // of each HP of a goon whom a goal names, in the same units
	mostBareHanded    = 3   // the damage to fell a goon above which a weapon is used
	leastForItem      = 8   // the damage to fell a goon from which an item is used
	boostReach        = 3   // the shortfall that each Clarity die is trusted to make up
	leastForFury      = 3   // the damage from which a strike is blocked with Fury
	leastForClarity   = 2   // the same with Clarity
	leastForWeapon    = 5   // the same with a weapon
	comboPriority     = 1e6 // A combo is free, so any that does something comes before any hit.
)

// weighHit returns the hit on a target that is worth most for each die, and that worth.
// Spare is how many dice the hero has beyond the crowd's needs: below 0, the hero is outnumbered.
func (pl defaultPlayer) weighHit(f *fighter, target, spare int) (best deed, bestWorth float64) {
	outnumbered := spare < 0
	d := deed{kind: hit, target: target}
	var roll forecast
	if f.weapon != none && (outnumbered || pl.s.toFell(target, false) > mostBareHanded) {
		d.weapon = true
		d.planned = true
		roll.add(pl.s.weapons[f.weapon].die)
	}
	certain := pl.s.hitModifier(f, f.weaponIn(d), 0) // what abilities add whatever the dice show
	roll.mean += float64(certain.damage)
	needed := pl.s.toFell(target, certain.pierce)
	if len(pl.s.items) > 0 && needed >= leastForItem {
		d.item = true
		d.itemKind = uint8(pl.s.bestItem())
		roll.add(pl.s.propKinds[d.itemKind].die)
	}
	threat := pl.threat(&pl.s.fighters[target])
	ifFelled := pl.progress(target, needed, certain.pierce)
	if outnumbered {
		ifFelled += pl.crowdWorth(f, target)
	}
	boost := min(f.clarity, 1) // What a boost makes up, less what it costs.

	// Add a die at a time, d6s first, until the goon is sure to fall.
	bestWorth = math.Inf(-1)
	for chance := 0.0; chance < 1 && d.poolDice() < f.fury+f.rageDice; {
		if d.d6s < f.fury {
			d.d6s++
			roll.add(6)
		} else {
			d.d4s++
			roll.add(4)
		}
		chance = roll.reaches(needed - boost)
		ifSurvived := pl.progress(target, min(int(roll.mean), needed-1), certain.pierce) - threat // It strikes back.
		// The conversions keep the products from being fused, which would differ between machines.
		worth := float64(chance*ifFelled) + float64((1-chance)*ifSurvived)
		if worth > 0 {
			worth /= float64(d.poolDice() + max(0, spare))
		}
		if worth > bestWorth {
			best = d
			bestWorth = worth
		}
	}
	return best, bestWorth
}

// crowdWorth returns what else an outnumbered hero gains by felling a goon:
// a second target of the weapon in hand, and the goon's weapon if there will be no other.
func (pl defaultPlayer) crowdWorth(f *fighter, target int) float64 {
	worth := 0
	if f.weapon != none && pl.s.weapons[f.weapon].targets > 1 {
		worth += secondTargetWorth
	}
	drops := pl.s.fighters[target].kind.drops
	if drops != none && !pl.s.noDrops && f.uses <= 1 && len(pl.s.ground) == 0 {
		worth += pl.s.weapons[drops].worth()
	}
	return float64(worth)
}

func (pl defaultPlayer) chooseFollowUp(f *fighter) deed {
	target := pl.s.aimed[0].target
	short := pl.s.toFell(target, pl.s.blow.pierce) - pl.s.blow.damage
	reach := boostReach*f.clarity + engine.Bits(f.kit().fours)
	if short > 0 && short <= reach && f.clarity > 0 && target < firstProp {
		return deed{kind: boost, d4s: 1}
	}
	d := deed{kind: land}
	if pl.s.mayKick() && short < 0 {
		next := pl.s.nextTarget(pl.s.aimed, -short, pl.s.blow.pierce, false)
		if next != none && pl.s.toFell(next, pl.s.blow.pierce) <= -short {
			d = deed{kind: kick, planned: true}
		}
	}
	if pl.s.mayShift() {
		pl.s.listShifts(f, func(option deed) { d = option })
	}
	return d
}

func chooseBlock(f *fighter) deed {
	deadly := f.incoming >= f.hp
	switch {
	case f.incoming == 0:
	case f.mayBlockWithFury() && (deadly || f.incoming >= leastForFury):
		return deed{kind: block, d6s: 1}
	case f.clarity > 0 && (deadly || f.incoming >= leastForClarity):
		return deed{kind: block, d4s: 1}
	case f.mayBlockWithWeapon() && (deadly || f.incoming >= leastForWeapon):
		return deed{kind: block, weapon: true}
	}
	return deed{kind: take}
}
