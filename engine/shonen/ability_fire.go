package shonen

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
)

// An occasion is an event, as one fighter meets it.
type occasion struct {
	on     trigger
	holder int
	other  int   // the foe in the event; nobody stands for every foe
	move   *move // the holder's move in the event, if there is one
}

// fire sets off the abilities that wait for an occasion: the fighter's, and then the move's.
func (o occasion) fire(s *state, log *engine.Log) {
	if s.defined == nil {
		return
	}
	o.fireEach(s, s.fighters[o.holder].abilities, log)
	if o.move != nil {
		o.fireEach(s, o.move.abilities, log)
	}
}

func (o occasion) fireEach(s *state, abilities []*ability, log *engine.Log) {
	f := &s.fighters[o.holder]
	for _, a := range abilities {
		if a.on != o.on || !a.condition.holds(s.shown) || !f.canFire(a) {
			continue
		}
		if a.once {
			f.spent = append(slices.Clip(f.spent), a)
		}
		o.tell(s, a, o.apply(s, a.effects), log)
	}
}

// apply carries effects out, and returns how much of each there was room for.
func (o occasion) apply(s *state, e effects) effects {
	done := effects{pierce: e.pierce}
	s.blow.pierce += e.pierce
	if o.on == onDefense {
		done.damage = min(e.damage, s.blow.blocked)
		s.blow.blocked -= done.damage
	} else {
		done.damage = max(e.damage, -s.blow.roll)
		s.blow.roll += done.damage
	}
	for seat := 0; e.drain > 0 && seat < len(s.fighters); seat++ {
		if seat == o.other || o.other == nobody && s.isFoe(o.holder, seat) {
			f := &s.fighters[seat]
			lost := min(e.drain, max(0, f.endurance-f.debt)) // What is owed is spoken for.
			f.endurance -= lost
			done.drain += lost
		}
	}
	f := &s.fighters[o.holder]
	done.regain = e.regain
	if s.enduranceCap {
		done.regain = min(e.regain, max(0, f.toughness()-f.endurance))
	}
	f.endurance += done.regain
	return done
}

func (o occasion) tell(s *state, a *ability, done effects, log *engine.Log) {
	if log == nil {
		return
	}
	event := engine.Event{Kind: "ability", Actor: engine.Seated(s, o.holder), Move: a.name}
	if o.other != nobody {
		event.Targets = []engine.Who{engine.Seated(s, o.other)}
	}
	var parts []string
	if a.damage != 0 {
		parts = append(parts, damageInWords(done.damage))
	}
	if a.pierce > 0 {
		parts = append(parts, fmt.Sprintf("%d of any defense is ignored", done.pierce))
	}
	if a.drain > 0 && o.other == nobody {
		parts = append(parts, fmt.Sprintf("the foes lose %d endurance in all", done.drain))
	} else if a.drain > 0 {
		left := s.fighters[o.other].endurance
		parts = append(parts, fmt.Sprintf("%s loses %d endurance (%d left)", s.Name(o.other), done.drain, left))
	}
	if a.regain > 0 {
		now := s.fighters[o.holder].endurance
		parts = append(parts, fmt.Sprintf("%s regains %d endurance (now %d)", event.Actor.Name, done.regain, now))
	}
	if a.note != "" {
		parts = append(parts, a.note)
	}
	log.Tell(event, "%s", sentence(event.Actor.Name+"'s "+a.name, parts))
}

// actingIn returns the abilities that may fire when a fighter makes a move.
func actingIn(f *fighter, m *move) []*ability {
	all := slices.Concat(f.abilities, m.abilities)
	return slices.DeleteFunc(all, func(a *ability) bool { return !a.on.fits(m.kind) || !f.canFire(a) })
}

// fixedEffects adds up what the abilities that wait for an event do every time, whatever the dice show.
func fixedEffects(on trigger, lists ...[]*ability) (sum effects) {
	for _, abilities := range lists {
		for _, a := range abilities {
			if a.on == on && a.condition == always && !a.once {
				sum.damage += a.damage
				sum.pierce += a.pierce
				sum.drain += a.drain
				sum.regain += a.regain
			}
		}
	}
	return sum
}

// readsFaces returns an ability that depends on the faces of the roll that is due, or nil.
func readsFaces(s *state) *ability {
	if s.defined == nil || s.left == 0 || s.rolling.kind != use {
		return nil
	}
	f := &s.fighters[s.rolling.actor]
	for _, a := range actingIn(f, &f.moves[s.rolling.n]) {
		if a.condition != always {
			return a
		}
	}
	return nil
}
