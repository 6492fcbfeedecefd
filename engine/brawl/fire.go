package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// This file decides which abilities an event sets off, and effects.go carries them out.
// A summons moves the fighters in memory, so no pointer to one may be kept across a call of fire, harm or wound.

// longestChain is how many abilities may set each other off in a row.
const longestChain = 10

// A source is a fighter as the cause of damage or the holder of an ability.
type source struct {
	seat   int
	weapon int                // whose abilities count too, or none
	dice   ability.Conditions // of the blow
	depth  int                // how many abilities in a row led here

	combo *combo // that is being played, whose abilities count too; or nil
	cause *trait // that deals the damage; nil for a blow
}

// blowDice returns the conditions that a target's abilities see. A combo's dice count only for its own abilities.
func (by source) blowDice() ability.Conditions {
	if by.combo != nil {
		return 0
	}
	return by.dice
}

// A trigger is an event as it happens to one holder.
type trigger struct {
	source
	on    ability.Event
	other int // the other fighter in the event; none stands for all whom the holder's own blow has hurt
	taken int // the damage that payback returns

	isStunned bool // the holder is, so only abilities that a status lends fire, such as a poison's
}

// suffered returns the trigger for a fighter at the receiving end of a blow.
func (s *state) suffered(on ability.Event, seat int, by source, taken int) trigger {
	holder := source{seat: seat, weapon: s.fighters[seat].weapon, dice: by.blowDice(), depth: by.depth}
	return trigger{source: holder, on: on, other: by.seat, taken: taken}
}

// kitsAt returns a source's own abilities and those of its weapon or combo. A combo is no hit of the hero's own.
func (s *state) kitsAt(by source, on ability.Event) (own, held *kit) {
	switch {
	case by.combo == nil:
		return s.fighters[by.seat].kit(), s.weaponKit(by.weapon)
	case on == onHit:
		return emptyKit, by.combo.kit
	}
	return s.fighters[by.seat].kit(), by.combo.kit
}

// fire carries out each of a holder's abilities whose event this is and whose condition holds.
func (s *state) fire(t trigger, log *engine.Log) {
	own, held := s.kitsAt(t.source, t.on)
	if !(own.afterEvents | held.afterEvents).Has(t.on) {
		return
	}
	known := s.fighters[t.seat].conditionsWith(t.dice)
	for _, k := range [...]*kit{own, held} {
		for _, a := range k.abilities {
			isSilent := t.isStunned && !slices.Contains(ability.Lent(s.statuses, s.Marks(t.seat)), a.Name)
			if a.hasAftereffects && !isSilent && a.Fires(t.on, known, s.Marks(t.seat)) {
				firing{s: s, a: a, t: t, log: log}.run()
			}
		}
	}
}

// spendModifiers uses up the abilities with once that have just changed a blow.
func (s *state) spendModifiers(by source, on ability.Event) {
	if !s.hasOnceModifiers {
		return
	}
	own, held := s.kitsAt(by, on)
	f := &s.fighters[by.seat]
	for _, a := range slices.Concat(own.abilities, held.abilities) {
		if a.Once && a.hasModifier() && a.modifierFires(on, f.conditionsWith(by.dice), f.marks) {
			s.SetMarks(by.seat, f.marks.Spending(a.modifierMark))
		}
	}
}

// fell fires what follows when one fighter has put another down.
func (s *state) fell(by source, seat int, log *engine.Log) {
	if !s.firesAtFalls {
		return
	}
	s.fire(s.suffered(onDown, seat, by, 0), log)
	if s.Side(by.seat) != s.Side(seat) {
		s.fire(trigger{source: by, on: onFell, other: seat}, log)
	}
}

// abilityWatching returns an ability that depends on the faces of the hit or strike that is being rolled, or nil.
// It passes over the Dragon Kick's, which does not change the damage and matters only if a Kick is open.
func (s *state) abilityWatching() *trait {
	d := s.roll.deed
	weapon := none
	switch d.kind {
	case playCombo:
		return s.combos[d.combo].kit.watchingDice()
	case hit:
		weapon = s.blow.weapon
	case strike:
	default:
		return nil
	}
	for _, a := range s.abilitiesOf(&s.fighters[d.actor], weapon) {
		if a.watchesDice() && a.On != onStruck && !a.isBuiltIn() {
			return a
		}
	}
	for seat := range s.fighters {
		if !s.isAimedAt(seat, d) {
			continue
		}
		target := &s.fighters[seat]
		for _, a := range s.abilitiesOf(target, target.weapon) {
			if a.watchesDice() && a.On == onStruck {
				return a
			}
		}
	}
	return nil
}

// isAimedAt reports whether a fighter is a target of the hit or the strike that is being rolled.
func (s *state) isAimedAt(seat int, d deed) bool {
	if d.kind == hit {
		return isPicked(s.aimed, seat)
	}
	f := &s.fighters[seat]
	return f.isHero() && f.standing() && (seat == d.target || s.fighters[d.actor].kind.all)
}
