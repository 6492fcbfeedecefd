package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
)

// spend takes what a deed costs, before its dice fall.
func (s *state) spend(f *fighter, d deed) {
	switch d.kind {
	case hit:
		f.fury, f.rageDice, f.acted = f.fury-d.a, f.rageDice-d.b, true
		s.attacker, s.lapHasBlows = d.actor, true
		s.aimed = append(append(s.aimed[:0], pick{target: d.target}), s.picks...)
		s.blow = blow{poolDice: d.a + d.b, pierce: d.weapon && s.weapons[f.weapon].pierce}
	case boost, block:
		f.fury, f.clarity = f.fury-d.a, f.clarity-d.b
		f.rageComing = f.rageComing || f.lastClarity(0) && d.b > 0
		f.blockedFury, f.blockedWeapon = f.blockedFury || d.a > 0, f.blockedWeapon || d.weapon
	}
	if d.bike {
		s.bikes--
	}
	if d.weapon {
		if f.uses--; f.uses == 0 {
			f.weapon = none
		}
	}
}

// lastClarity reports whether spending this many Clarity dice in a fight brings a Rage.
func (f *fighter) lastClarity(dice int) bool { return f.clarity == dice && !f.rage && !f.is(brick) }

func (f *fighter) bonus() int {
	if f.rages(blaze) {
		return blazeBonus
	}
	return 0
}

func (s *state) hitRolled(d deed, log *engine.Log) {
	s.phase, s.blow.damage = hitting, sum(s.faces)+s.fighters[d.actor].bonus()
	s.blow.allEven = allEven(s.faces[:s.blow.poolDice])
	if s.entering = s.entering[:0]; !s.noMeter {
		s.entering = append(s.entering, s.faces[:d.a]...)
	}
	s.tellRoll(d, log)
}

func (s *state) mayKick() bool { return s.blow.allEven && s.couldKick() }

// couldKick reports whether even faces make the hit a Kick.
func (s *state) couldKick() bool {
	return s.fighters[s.attacker].is(dragon) && !s.noKick && len(s.aimed) == 1 && s.blow.poolDice >= 2
}

func (s *state) mayShift() bool {
	return s.fighters[s.attacker].rages(dragon) && len(s.entering) > 0 && !s.blow.shifted
}

func (s *state) hpOf(target int) int {
	if target >= firstProp {
		return s.props[target-firstProp].hp
	}
	return s.fighters[target].hp
}

// toFell returns the damage that knocks a target out.
func (s *state) toFell(target int, pierce bool) int {
	if target >= firstProp || pierce {
		return s.hpOf(target)
	}
	return s.hpOf(target) + s.fighters[target].kind.armor
}

func (s *state) landHit(log *engine.Log) {
	f := &s.fighters[s.attacker]
	before := f.meter
	f.meter, s.entering = f.meter.plus(meterOf(s.entering)), s.entering[:0]
	for _, p := range s.aimed {
		if p.amount == 0 {
			p.amount = s.blow.damage
		}
		if s.harm(f, p.target, p.amount, s.blow.pierce, log) && p.target >= firstProp && !s.noDrops {
			s.owed = append(s.owed, p.target)
		}
	}
	for _, p := range s.aimed {
		if p.target < firstProp && s.fighters[p.target].standing() {
			s.owed = append(s.owed, p.target)
		}
	}
	s.aimed = s.aimed[:0]
	s.tellCombosGained(f, before, log)
	s.settleRage(f, log)
	s.carryOn(log)
}

// harm deals a hero's damage to a goon or a container, and reports whether it fell.
func (s *state) harm(by *fighter, target, damage int, pierce bool, log *engine.Log) bool {
	hp := s.hpOf(target)
	taken := max(0, damage-(s.toFell(target, pierce)-hp))
	if hp = max(0, hp-taken); target >= firstProp {
		s.props[target-firstProp].hp = hp
	} else if goon := &s.fighters[target]; hp > 0 && goon.kind.resilient {
		goon.hp = goon.kind.hp
	} else if goon.hp = hp; hp == 0 {
		goon.dead = by.rages(dragon)
		if goon.kind.drops != none && !s.noDrops {
			s.ground = append(s.ground, goon.kind.drops)
		}
	}
	s.tellHarm(by, target, damage, taken, log)
	return hp == 0
}

// settleRage starts the Rage that a blow has earned, now that it has landed.
func (s *state) settleRage(f *fighter, log *engine.Log) {
	if !f.rage && (f.rageComing || f.isBattered()) {
		f.rage, f.ragedIn = true, s.round
		s.tellRage(f, log)
	}
	f.rageComing, f.blockedFury, f.blockedWeapon = false, false, false
}

func (s *state) comboPlayed(d deed, log *engine.Log) {
	f, c := &s.fighters[d.actor], s.combos[d.a]
	f.meter, f.acted, s.lapHasBlows = f.meter.minus(c.form(d.b)), true, true
	s.tellCombo(f, d, log)
	s.harm(f, d.target, c.damage+f.bonus(), false, log)
	for _, p := range s.picks {
		s.harm(f, p.target, c.damage+f.bonus(), false, log)
	}
	s.carryOn(log)
}

func (s *state) popOwed() { s.owed = slices.Delete(s.owed, 0, 1) }

func (s *state) dropRolled(d deed, log *engine.Log) {
	s.popOwed()
	item := [...]int{pipe, knife, none}[(s.faces[0]-1)/2]
	s.tellDrop(d, item, log)
	if item == none {
		s.phase = healing
		return
	}
	s.ground = append(s.ground, item)
	s.carryOn(log)
}

func (s *state) healRolled(d deed, log *engine.Log) {
	f := &s.fighters[d.target]
	gained := max(0, min(f.class.hp-f.hp, turkeyBonus+s.faces[0]))
	f.hp += gained
	s.tellHeal(d, gained, log)
	s.carryOn(log)
}

func (s *state) strikeRolled(d deed, log *engine.Log) {
	goon := &s.fighters[d.actor]
	if s.phase == retaliating {
		s.popOwed()
	} else {
		goon.acted, s.goonsStruck = true, true
	}
	s.striker, s.blow = d.actor, blow{damage: max(0, sum(s.faces)+goon.kind.plus)}
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if !f.isHero() || !f.standing() || seat != d.target && !goon.kind.all {
			continue
		}
		if f.waiting, f.incoming = true, s.blow.damage; f.rages(brick) && f.incoming > 0 {
			f.incoming = max(1, f.incoming-brickGuard)
		}
		s.aimed = append(s.aimed, pick{target: seat})
	}
	s.tellRoll(d, log)
	s.phase = blocking
}

func (s *state) landStrike(log *engine.Log) {
	for _, p := range s.aimed {
		f := &s.fighters[p.target]
		damage := f.incoming
		f.hp, f.incoming, f.waiting = max(0, f.hp-damage), 0, false
		s.tellWound(f, damage, log)
		if f.rages(besties) && damage > 0 && s.fighters[s.striker].standing() {
			s.tellPayback(f, damage, log)
			s.harm(f, s.striker, damage, true, log)
		}
		s.settleRage(f, log)
	}
	s.aimed = s.aimed[:0]
	s.carryOn(log)
}
