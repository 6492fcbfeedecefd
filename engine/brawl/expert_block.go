package brawl

// A barrage is one hero's share of the strikes that are likely before the refill.
type barrage struct {
	damage  float64 // in all
	typical float64 // of one strike, where the large ones count for more
}

// chooseBlock spends the die that saves most beyond what it would save later, and anything to stay standing.
func (e *expert) chooseBlock() deed {
	me := &e.me
	best := bid{deed: deed{kind: take}}
	if me.incoming == 0 || e.s.blow.pierce || me.clarity == 0 && !me.mayBlockWithFury() && !me.mayBlockWithWeapon() {
		return best.deed
	}
	e.survey()
	toCome := e.barrageToCome()
	t := e.temper()
	best.score = e.woundWorth()
	if me.mayBlockWithFury() {
		gain := e.blockGain(handful{dice: me.fury, sides: 6}, toCome, fitted.blockFury)
		if !e.s.inGoonsTurn {
			gain -= float64(fitted.blockFuryEarly * e.pressure)
		}
		best.raise(deed{kind: block, d6s: 1}, gain)
	}
	if me.clarity > 0 {
		pool := e.clarityDie()
		pool.dice = me.clarity
		gain := e.blockGain(pool, toCome, t.block)
		if !e.s.inGoonsTurn {
			gain -= t.blockEarly
		}
		if me.lastClarity(1) {
			gain -= e.ragePrice() + t.blockRage
		}
		best.raise(deed{kind: block, d4s: 1}, gain)
	}
	if me.mayBlockWithWeapon() {
		gain := e.blockGain(handful{dice: me.uses, sides: e.s.weapons[me.weapon].die}, toCome, fitted.blockWeaponLater)
		gain -= float64(fitted.blockWeapon*e.weaponPrice()) + fitted.blockWeaponBase
		best.raise(deed{kind: block, weapon: true}, gain)
	}
	return best.deed
}

// woundWorth returns what the hero gains by taking the strike as it is: a Brick's Rage, or the Besties' payback.
func (e *expert) woundWorth() float64 {
	wounded := e.me
	wounded.hp -= wounded.incoming
	switch {
	case !wounded.standing():
	case !wounded.rage && wounded.isBattered():
		return float64(fitted.brickRage * e.pressure)
	case wounded.kit().paysBack && wounded.incoming >= e.s.fighters[e.s.striker].hp:
		return fitted.paybackNow
	}
	return 0
}

// blockGain returns the worth of blocking now with one die of a pool. Patience scales what it would save later.
func (e *expert) blockGain(pool handful, toCome barrage, patience float64) float64 {
	const vital = 1e6
	incoming := float64(e.me.incoming)
	hp := float64(e.me.hp)
	now := meanSaving(pool, incoming)
	if incoming >= hp {
		return float64(vital * now)
	}
	strikes := toCome.damage / max(1, toCome.typical)
	demand := saturate(strikes, fitted.blockDemand*float64(pool.dice))
	later := float64(patience * demand * meanSaving(pool, toCome.typical+fitted.blockPick))
	urgency := 1 + fitted.blockPeril*incoming/hp + float64(fitted.blockDoom*saturate(toCome.damage+incoming, hp))
	return float64(urgency * (now - later))
}

func (e *expert) barrageToCome() barrage {
	var all barrage
	squares := 0.0
	for i := range e.s.fighters {
		f := &e.s.fighters[i]
		if f.isHero() || !f.standing() || e.s.inGoonsTurn && f.acted {
			continue
		}
		strike := meanStrike(f.kind, &e.me)
		share := strike
		if !f.kind.all {
			share /= e.heroes
		}
		all.damage += share
		squares += float64(share * strike)
	}
	if all.damage > 0 {
		all.typical = squares / all.damage
	}
	if !e.s.inGoonsTurn {
		all.damage = float64(all.damage * e.pressure)
	}
	return all
}

// meanSaving returns how much of some damage one die blocks on average.
func meanSaving(die handful, damage float64) float64 {
	sides := float64(die.sides)
	most := min(damage, sides)
	if die.fixed {
		return most
	}
	return most * (float64(2*die.sides+1) - most) / float64(2*die.sides)
}
