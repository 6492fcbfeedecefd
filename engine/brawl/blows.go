package brawl

import (
	"cmp"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// spend takes what a deed costs, before its dice fall.
func (s *state) spend(f *fighter, d deed) {
	switch d.kind {
	case hit:
		f.fury -= d.d6s
		f.rageDice -= d.d4s
		f.acted = true
		s.attacker = d.actor
		s.lapHasBlows = true
		s.aimed = append(append(s.aimed[:0], pick{target: d.target}), s.picks...)
		s.blow = blow{poolDice: d.poolDice(), weapon: f.weaponIn(d)}
	case boost, block:
		f.fury -= d.d6s
		f.clarity -= d.d4s
		f.rageComing = f.rageComing || f.lastClarity(0) && d.d4s > 0
		f.blockedFury = f.blockedFury || d.d6s > 0
		f.blockedWeapon = f.blockedWeapon || d.weapon
		f.hasBlocked = d.kind == block && s.firesAtBlocks
	}
	if d.item {
		s.useItem(int(d.itemKind))
	}
	if d.weapon {
		f.uses--
		if f.uses == 0 {
			f.weapon = none
		}
	}
}

// lastClarity reports whether spending this many Clarity dice in a fight brings a Rage.
func (f *fighter) lastClarity(dice int) bool {
	return f.clarity == dice && !f.rage && !f.class.calm.woundRage
}

// lostClarity reports whether a hero is in a Rage that turns Clarity into Fury.
func (f *fighter) lostClarity() bool { return f.rage && !f.class.raging.woundRage }

// hitter returns the source of the hit that is being settled.
func (s *state) hitter() source {
	return source{seat: s.attacker, weapon: s.blow.weapon, dice: s.blow.dice}
}

func (s *state) hitRolled(d deed, log *engine.Log) {
	s.phase = hitting
	s.blow.dice = ability.OfDice(s.faces[:s.blow.poolDice], s.hitConditions)
	mod := s.hitModifier(&s.fighters[d.actor], s.blow.weapon, s.blow.dice)
	s.blow.damage = max(0, sum(s.faces)+mod.damage)
	s.blow.pierce = mod.pierce
	s.entering = s.entering[:0]
	if !s.noMeter {
		s.entering = append(s.entering, s.faces[:d.d6s]...)
	}
	s.narrator(log).tellRoll(d, mod.damage)
	s.narrator(log).tellModifiers(s.hitter(), onAttack)
	s.narrator(log).tellModifiers(s.hitter(), onHit)
}

func (s *state) mayKick() bool { return s.blow.damage >= 2 && s.kicksWith(s.blow.dice) }

// kicksWith reports whether the hit may be split if its dice meet these conditions.
func (s *state) kicksWith(dice ability.Conditions) bool {
	return s.blow.poolDice >= 2 && len(s.aimed) == 1 && !s.noKick &&
		s.armedModifier(&s.fighters[s.attacker], s.blow.weapon, onHit, dice).split
}

func (s *state) mayShift() bool {
	return s.fighters[s.attacker].kit().shift && len(s.entering) > 0 && !s.blow.shifted
}

func (s *state) hpOf(target int) int {
	if target >= firstProp {
		return s.props[target-firstProp].hp
	}
	return s.fighters[target].hp
}

// toFell returns the damage that knocks a target out.
func (s *state) toFell(target int, pierce bool) int {
	if target >= firstProp {
		return s.props[target-firstProp].hp
	}
	goon := &s.fighters[target]
	needed := goon.hp
	if !pierce {
		needed += goon.kind.armor
	}
	if goon.kit().modifierEvents.Has(onStruck) {
		return max(1, needed-s.extraTaken(goon, pierce))
	}
	return needed
}

// shortOf returns how much more the open hit needs to fell a target. It is negative if there is damage to spare.
func (s *state) shortOf(target int) int { return s.toFell(target, s.blow.pierce) - s.blow.damage }

// extraTaken returns what a goon's abilities add to the damage that it takes. Piercing ignores a reduction.
func (s *state) extraTaken(goon *fighter, pierce bool) int {
	var dice ability.Conditions
	if s.phase == hitting {
		dice = s.blow.dice
	}
	extra := goon.modifierAt(onStruck, dice).damage
	if pierce {
		return max(0, extra)
	}
	return extra
}

func (s *state) landHit(log *engine.Log) {
	f := &s.fighters[s.attacker]
	before := f.meter
	f.meter = f.meter.plus(meterOf(s.entering))
	s.entering = s.entering[:0]
	s.spendModifiers(s.hitter(), onAttack)
	s.spendModifiers(s.hitter(), onHit)
	for i, p := range s.aimed {
		s.aimed[i].amount = s.attack(s.hitter(), p.target, cmp.Or(p.amount, s.blow.damage), s.blow.pierce, log)
		if p.target >= firstProp && s.hpOf(p.target) == 0 && !s.noDrops && s.dropsOf(p.target) != none {
			s.owed = append(s.owed, p.target)
		}
	}
	s.fire(trigger{source: s.hitter(), on: onHit, other: none}, log)
	for _, p := range s.aimed {
		if p.target < firstProp && s.fighters[p.target].standing() {
			s.owed = append(s.owed, p.target)
		}
	}
	s.aimed = s.aimed[:0]
	f = &s.fighters[s.attacker] // A summons may have moved it.
	s.narrator(log).tellCombosGained(f, before)
	s.settleRage(f, log)
	s.carryOn(log)
}

// attack lands a hit or a combo on one target, and returns the damage that it took.
func (s *state) attack(by source, target, damage int, pierce bool, log *engine.Log) int {
	hp := s.hpOf(target)
	if hp == 0 {
		return 0 // An ability has felled it since it was aimed at.
	}
	soaked := s.toFell(target, pierce) - hp
	if target >= firstProp || s.fighters[target].kit() == emptyKit {
		return s.harm(by, target, damage, soaked, log)
	}
	if !pierce || soaked < 0 {
		holder := source{seat: target, weapon: none, dice: by.blowDice()}
		s.narrator(log).tellModifiers(holder, onStruck)
		s.spendModifiers(holder, onStruck)
	}
	taken := s.harm(by, target, damage, soaked, log)
	if taken > 0 {
		s.fire(s.suffered(onStruck, target, by, taken), log)
	}
	return taken
}

// harm deals damage, less what is soaked, to a goon or a container, and returns what it took.
func (s *state) harm(by source, target, damage, soaked int, log *engine.Log) int {
	taken := 0
	if damage > 0 {
		taken = max(0, damage-soaked)
	}
	hp := max(0, s.hpOf(target)-taken)
	if target >= firstProp {
		s.props[target-firstProp].hp = hp
		s.narrator(log).tellHarm(by, target, damage, taken)
		return taken
	}
	goon := &s.fighters[target]
	goon.hp = hp
	if hp > 0 {
		if goon.kind.resilient {
			goon.hp = goon.kind.hp
		}
		s.narrator(log).tellHarm(by, target, damage, taken)
		return taken
	}
	goon.dead = s.kills(by)
	if goon.kind.drops != none && !s.noDrops {
		s.ground = append(s.ground, goon.kind.drops)
	}
	s.narrator(log).tellHarm(by, target, damage, taken)
	s.narrator(log).tellModifiers(by, onFell)
	s.spendModifiers(by, onFell)
	s.fell(by, target, log)
	return taken
}

// kills reports whether a knock-out by a source kills.
func (s *state) kills(by source) bool {
	f := &s.fighters[by.seat]
	if by.combo != nil && by.combo.kit.modifierAt(onFell, f.conditionsWith(by.dice), f.marks).kill {
		return true
	}
	return s.armedModifier(f, by.weapon, onFell, by.dice).kill
}

// settleRage starts the Rage that a blow has earned, now that it has landed.
func (s *state) settleRage(f *fighter, log *engine.Log) {
	if !f.rage && (f.rageComing || f.isBattered()) {
		s.startRage(f, log)
	}
	f.rageComing = false
	f.blockedFury = false
	f.blockedWeapon = false
}

func (s *state) rageIfBattered(f *fighter, log *engine.Log) {
	if !f.rage && f.isBattered() {
		s.startRage(f, log)
	}
}

func (s *state) startRage(f *fighter, log *engine.Log) {
	f.rage = true
	f.ragedIn = s.round
	s.narrator(log).tellRage(f)
}

// comboPlayed spends a combo's faces and aims it, before any dice of its damage fall.
func (s *state) comboPlayed(d deed, log *engine.Log) {
	f := &s.fighters[d.actor]
	f.meter = f.meter.minus(s.combos[d.combo].form(d.form))
	f.acted = true
	s.lapHasBlows = true
	s.aimed = append(append(s.aimed[:0], pick{target: d.target}), s.picks...)
	s.narrator(log).tellCombo(f, d)
}

func (s *state) comboRolled(d deed, log *engine.Log) {
	c := s.combos[d.combo]
	by := source{seat: d.actor, weapon: none, combo: c}
	if c.kit != emptyKit && c.damage.dice > 0 {
		by.dice = ability.OfDice(s.faces, ability.OfTheDice)
	}
	mod := s.fighters[d.actor].comboModifier(c, by.dice)
	damage := max(0, sum(s.faces)+c.damage.plus+mod.damage)
	s.narrator(log).tellComboRoll(d, mod.damage, damage)
	for _, on := range [...]ability.Event{onAttack, onHit} {
		s.narrator(log).tellModifiers(by, on)
		s.spendModifiers(by, on)
	}
	for i, p := range s.aimed {
		if damage == 0 && c.damage == (diceSum{}) {
			s.aimed[i].amount = 1 // The abilities of a combo that is not meant to hurt reach each target.
			continue
		}
		s.aimed[i].amount = s.attack(by, p.target, damage, mod.pierce, log)
	}
	s.fire(trigger{source: by, on: onHit, other: none}, log)
	s.aimed = s.aimed[:0]
	s.carryOn(log)
}

func (s *state) popOwed() { s.owed = slices.Delete(s.owed, 0, 1) }

func (s *state) healRolled(d deed, log *engine.Log) {
	f := &s.fighters[d.target]
	gained := max(0, min(f.class.hp-f.hp, turkeyBonus+s.faces[0]))
	f.hp += gained
	s.narrator(log).tellHeal(d, gained)
	s.carryOn(log)
}

func (s *state) strikeRolled(d deed, log *engine.Log) {
	goon := &s.fighters[d.actor]
	if s.phase == retaliating {
		s.popOwed()
	} else {
		goon.acted = true
		s.goonsStruck = true
	}
	dice := ability.OfDice(s.faces, s.strikeConditions)
	mod := goon.modifierAt(onStrike, dice)
	damage := max(0, sum(s.faces)+goon.kind.plus+mod.damage)
	s.striker = d.actor
	s.blow = blow{damage: damage, weapon: none, dice: dice, pierce: mod.pierce}
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if !f.isHero() || !f.standing() || seat != d.target && !goon.kind.all {
			continue
		}
		f.waiting = true
		f.incoming = damage
		if damage > 0 {
			f.incoming = max(1, damage+s.armedModifier(f, f.weapon, onStruck, dice).damage)
		}
		s.aimed = append(s.aimed, pick{target: seat})
	}
	s.narrator(log).tellRoll(d, mod.damage)
	s.narrator(log).tellStrikeModifiers()
	if s.hasOnceModifiers {
		s.spendStrikeModifiers()
	}
	s.phase = blocking
}

func (s *state) spendStrikeModifiers() {
	by := source{seat: s.striker, weapon: none, dice: s.blow.dice}
	s.spendModifiers(by, onStrike)
	for _, p := range s.aimed {
		if s.blow.damage > 0 {
			s.spendModifiers(s.suffered(onStruck, p.target, by, 0).source, onStruck)
		}
	}
}

func (s *state) landStrike(log *engine.Log) {
	by := source{seat: s.striker, weapon: none, dice: s.blow.dice}
	for i, p := range s.aimed {
		s.aimed[i].amount = s.wound(by, p.target, log)
		s.settleRage(&s.fighters[p.target], log)
	}
	s.fire(trigger{source: by, on: onStrike, other: none}, log)
	s.aimed = s.aimed[:0]
	s.carryOn(log)
}

// wound lands a strike on one hero, and returns the damage that they took.
func (s *state) wound(by source, seat int, log *engine.Log) int {
	f := &s.fighters[seat]
	damage := f.incoming
	f.incoming = 0
	f.waiting = false
	hasBlocked := f.hasBlocked
	f.hasBlocked = false
	if !f.standing() {
		return 0 // An ability has put them out since the strike was rolled.
	}
	f.hp = max(0, f.hp-damage)
	isOut := !f.standing()
	s.narrator(log).tellWound(by, f, damage, f.rage && f.class.rageOnly.guard > 0)
	if damage > 0 {
		s.fire(s.suffered(onStruck, seat, by, damage), log)
	}
	if hasBlocked && !isOut {
		s.fire(s.suffered(onBlock, seat, by, max(0, s.blow.damage-damage)), log)
	}
	if isOut {
		s.fell(by, seat, log)
	}
	return damage
}

// fells counts the targets that a deed knocks out: a combo whatever it rolls, or a hit that has been rolled.
func (s *state) fells(d deed) (n int) {
	targets, damage, pierce := s.targetsOf(d), s.blow.damage, s.blow.pierce
	switch d.kind {
	case playCombo:
		c := s.combos[d.combo]
		certain := s.fighters[d.actor].comboModifier(c, 0)
		damage = c.damage.dice + c.damage.plus + certain.damage
		pierce = certain.pierce
	case land:
		targets = s.aimed
	case kick:
	default:
		return 0
	}
	for _, p := range targets {
		if cmp.Or(p.amount, damage) >= s.toFell(p.target, pierce) {
			n++
		}
	}
	return n
}
