// Package ability is the language of abilities, statuses and goals that every game speaks.
// A game gives its events and its effects as a Language. How they are read, written, worded and limited is here.
//
// A Book holds what a record has defined. The game decides when an event happens, asks Ability.Fires of each
// ability that a fighter holds, and then calls Language.Do and ChangeStatuses. What a fight has put on one
// fighter, such as statuses, is in that fighter's Marks.
package ability

import "slices"

// An Event is a moment at which abilities fire: an index into a Language's Events.
type Event uint8

// An EventSet has a bit for each event.
type EventSet uint16

// Events returns the set of some events.
func Events(events ...Event) (set EventSet) {
	for _, on := range events {
		set |= 1 << on
	}
	return set
}

// Has reports whether an event is in the set.
func (set EventSet) Has(on Event) bool { return set&(1<<on) != 0 }

// mostEffects is the most rows that a Language's Effects may have.
const mostEffects = 24

// All is the amount of an effect of the form CountOrAll that is given as a bare word.
const All = -1

// An Ability is some effects, and when they happen. It never changes once it is defined.
// The duel prints the whole struct into a position's Key, so a change to its fields changes stored keys.
type Ability struct {
	Name  string
	On    Event
	If    Conditions // one, or none
	While string     // a status that the holder must have, or ""
	Once  bool       // it fires once a fight for each holder

	// Amounts has a number for each of the Language's Effects: 0 for none, 1 for a flag, and for a name its index plus 1.
	Amounts [mostEffects]int
	// Statuses has the name of a status, or "", for each of statusEffects.
	Statuses [len(statusEffects)]string
	Note     string // a reminder of what the game master rules by hand

	// cleared is the last effect that was given as 0, false or none. An idle ability is written with it,
	// since a definition with no effect at all is refused.
	cleared setting
	isIdle  bool // see IsIdle
}

type setting struct{ key, value string }

// IsIdle reports whether every effect is 0, as in the baseline of a comparison.
func (a *Ability) IsIdle() bool { return a.isIdle }

// Fires reports whether an event sets the ability off, given the conditions that hold and its holder's marks.
func (a *Ability) Fires(on Event, known Conditions, marks *Marks) bool {
	return a.On == on && a.If&^known == 0 && a.IsOpen(marks)
}

// IsOpen reports whether the ability has anything to do for a holder now.
func (a *Ability) IsOpen(marks *Marks) bool {
	return !a.isIdle && (a.While == "" || marks.Has(a.While)) && (!a.Once || !marks.HasSpent(a.Name))
}

// IsSure reports whether the ability fires at its event every time.
func (a *Ability) IsSure() bool { return a.If == 0 && a.While == "" && !a.Once }

// ChangesStatuses reports whether the ability gives or lifts a status.
func (a *Ability) ChangesStatuses() bool { return a.Statuses != [len(statusEffects)]string{} }

// NamedStatuses returns each status that the ability's statement refers to.
func (a *Ability) NamedStatuses() []string {
	names := append([]string{a.While}, a.Statuses[:]...)
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// Names returns the name of each ability.
func Names(abilities []*Ability) []string {
	names := make([]string, len(abilities))
	for i, a := range abilities {
		names[i] = a.Name
	}
	return names
}
