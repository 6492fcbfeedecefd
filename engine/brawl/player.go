package brawl

import (
	"math"

	"github.com/bout/bout/engine"
)

// Default plays a goon at a random hero. It plays a hero to fell the most
// danger for each die, and not to hit where the answer would cost more.
func (s *state) Default(seat int, chance uint64) engine.Action {
	f := &s.fighters[seat]
	d := deed{kind: keepNothing}
	switch s.phase {
	case heroesTurn:
		d = s.chooseAction(*f)
	case hitting:
		d = s.chooseFollowUp(f)
	case dropping:
		d = deed{kind: drop, target: s.owed[0]}
	case healing:
		d = deed{kind: heal, target: s.mostWounded()}
	case retaliating:
		d = deed{kind: strike, target: s.attacker}
	case goonsTurn:
		d = deed{kind: strike, target: s.first(heroes)}
		if !f.kind.all {
			nth := engine.Pick(chance, s.count(heroes))
			s.listHeroes(d, false, func(option deed) {
				if nth--; nth == -1 {
					d = option
				}
			})
		}
	case blocking:
		d = chooseBlock(f)
	}
	d.actor = seat
	return d.action()
}

func (s *state) mostWounded() int {
	most := s.attacker
	for seat := range s.fighters {
		if f := &s.fighters[seat]; f.isHero() && f.standing() && f.class.hp-f.hp > s.fighters[most].class.hp-s.fighters[most].hp {
			most = seat
		}
	}
	return most
}

func (s *state) chooseAction(f fighter) deed {
	if f.recover(); !s.ready(&f) {
		return deed{kind: end}
	}
	if f.weapon == none && len(s.ground) > 0 {
		return deed{kind: grab, a: s.ground[0]}
	}
	best, bestWorth := deed{kind: wait}, 0.0
	if f.fury == f.class.fury {
		bestWorth = math.Inf(-1) // With a full pool, waiting would never end the fight.
	}
	var room [mostUnlike]int
	for _, target := range s.unlikeTargets(room[:0]) {
		if target >= firstProp {
			continue
		}
		for i, c := range s.combos {
			if !s.mayCombo(&f, c) {
				continue
			}
			// A combo is free, so any that does something comes before any hit.
			if worth := s.progress(target, c.damage+f.bonus(), false); worth > 0 && 1e6*worth > bestWorth {
				best, bestWorth = deed{kind: playCombo, target: target, a: i, b: c.firstForm(f.meter), planned: true}, 1e6*worth
			}
		}
		if d, worth := s.weighHit(&f, target); f.hasFury() && worth > bestWorth {
			best, bestWorth = d, worth
		}
	}
	return best
}

// progress returns how much danger this damage takes off the field.
func (s *state) progress(target, damage int, pierce bool) float64 {
	goon := &s.fighters[target]
	short, threat := s.toFell(target, pierce)-damage, float64(goon.kind.threat())
	if goon.kind.all {
		threat *= float64(s.count(heroes))
	}
	switch {
	case short <= 0:
		return threat
	case goon.kind.resilient:
		return 0
	}
	return threat * float64(max(0, goon.hp-short)) / float64(goon.hp)
}

// weighHit returns the smallest hit that should fell a target, and its worth for each die.
func (s *state) weighHit(f *fighter, target int) (deed, float64) {
	d := deed{kind: hit, target: target}
	twiceMean, pierce := 2*f.bonus(), false
	if f.weapon != none && s.toFell(target, false) > 3 {
		d.weapon, d.planned, pierce = true, true, s.weapons[f.weapon].pierce
		twiceMean += s.weapons[f.weapon].die + 1
	}
	needed := s.toFell(target, pierce)
	if s.bikes > 0 && needed >= 8 {
		d.bike, twiceMean = true, twiceMean+bikeDie+1
	}
	for d.a+d.b == 0 || twiceMean < 2*needed+1+d.a+d.b {
		if d.a < f.fury {
			d.a, twiceMean = d.a+1, twiceMean+7
		} else if d.b < f.rageDice {
			d.b, twiceMean = d.b+1, twiceMean+5
		} else {
			break
		}
	}
	worth := s.progress(target, twiceMean/2, pierce)
	if twiceMean/2 < needed {
		worth -= float64(s.fighters[target].kind.threat()) // It strikes back.
	}
	return d, worth / float64(max(1, d.a+d.b))
}

func (s *state) chooseFollowUp(f *fighter) deed {
	target := s.aimed[0].target
	short := s.toFell(target, s.blow.pierce) - s.blow.damage
	if short > 0 && short <= 3*f.clarity && target < firstProp && (f.clarity > 1 || s.fighters[target].kind.threat() > 4) {
		return deed{kind: boost, b: 1}
	}
	d := deed{kind: land}
	if s.mayKick() && short < 0 {
		if next := s.nextTarget(s.aimed, -short, s.blow.pierce, false); next != none && s.toFell(next, s.blow.pierce) <= -short {
			d = deed{kind: kick, planned: true}
		}
	}
	if s.mayShift() {
		s.listShifts(f, func(option deed) { d = option })
	}
	return d
}

func chooseBlock(f *fighter) deed {
	deadly := f.incoming >= f.hp
	switch {
	case f.incoming == 0:
	case f.mayBlockWithFury() && (deadly || f.incoming >= 3):
		return deed{kind: block, a: 1}
	case f.clarity > 0 && (deadly || !f.lastClarity(1)):
		return deed{kind: block, b: 1}
	case f.mayBlockWithWeapon() && (deadly || f.incoming >= 5):
		return deed{kind: block, weapon: true}
	}
	return deed{kind: take}
}
