package brawl

// This file holds the expert's choices after a hit is rolled: boosts, Kicks and shifts.

func (e *expert) chooseFollowUp() deed {
	if e.me.clarity > 0 && e.s.boostMatters(&e.me) && e.wantsBoost() {
		return deed{kind: boost, d4s: 1}
	}
	d := deed{kind: land}
	if e.s.mayKick() && e.kickShortfall() <= 0 {
		d = deed{kind: kick, planned: true}
	}
	if e.s.mayShift() {
		most := 0
		e.s.listShifts(&e.me, func(option deed) {
			c := e.s.combos[option.combo]
			if c.damage*c.targets > most {
				d = option
				most = c.damage * c.targets
			}
		})
	}
	return d
}

// kickShortfall returns the damage that a Kick lacks to fell a second goon.
func (e *expert) kickShortfall() int {
	s := e.s
	surplus := s.blow.damage - s.toFell(s.aimed[0].target, s.blow.pierce)
	next := s.nextTarget(s.aimed, surplus, s.blow.pierce, false)
	if next == none {
		return outOfReach
	}
	return s.toFell(next, s.blow.pierce) - surplus
}

// outOfReach is a shortfall that no boost makes up.
const outOfReach = 1 << 20

// wantsBoost reports whether some number of Clarity dice would gain more than they cost.
func (e *expert) wantsBoost() bool {
	s := e.s
	if s.fells(deed{kind: land}) == len(s.aimed) && len(s.aimed) == s.count(goons) {
		return false // The hit ends the fight.
	}
	e.survey()
	var added forecast
	price := 0.0
	needed := 1.0 // the chance that the next die is needed at all
	for left := e.me.clarity; left > 0; left-- {
		price += float64(needed * e.clarityPrice(left))
		e.addClarity(&added)
		gain, chance := e.boostGain(added)
		if gain > price {
			return true
		}
		if chance >= 1 {
			break
		}
		needed = 1 - chance
	}
	return false
}

// boostGain returns the mean gain from adding dice to the hit, and the chance that more would add nothing.
func (e *expert) boostGain(added forecast) (gain, enough float64) {
	s := e.s
	enough = 1
	for _, p := range s.aimed {
		short := s.toFell(p.target, s.blow.pierce) - s.blow.damage
		if short <= 0 {
			continue
		}
		st := e.stakeOf(p.target, s.blow.pierce)
		chance := added.atLeast(short)
		damage := float64(s.blow.damage)
		gain += float64(chance*st.felled) + float64((1-chance)*st.standing(damage+added.mean)) - st.standing(damage)
		enough = min(enough, chance)
	}
	if s.mayKick() {
		if short := e.kickShortfall(); short > 0 {
			gain += float64(fitted.kickBoost * e.pressure * added.atLeast(short))
		}
	}
	return gain, enough
}
