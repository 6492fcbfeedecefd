package shonen

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file is about how fighters and moves hold abilities.

const abilitiesKey = "abilities"

// appendHeld adds a fighter's abilities in the order in which they fire: their own, those that statuses lend,
// and those of a move, which may be nil.
func (s *state) appendHeld(list []*ability.Ability, f *fighter, m *move) []*ability.Ability {
	list = append(list, f.abilities...)
	book := s.book()
	for _, name := range ability.Lent(s.statuses, f.marks) {
		if a := book.Ability(name); !slices.Contains(list, a) {
			list = append(list, a)
		}
	}
	if m != nil {
		list = append(list, m.abilities...)
	}
	return list
}

// allAbilities returns those that a fighter holds now, and then those of their moves, each once.
func (s *state) allAbilities(f *fighter) []*ability.Ability {
	all := s.appendHeld(nil, f, nil)
	for _, m := range f.moves {
		for _, a := range m.abilities {
			if !slices.Contains(all, a) {
				all = append(all, a)
			}
		}
	}
	return all
}

// neededBy returns the definitions that some fighters have, with all that those refer to.
func (s *state) neededBy(fighters ...fighter) ability.Book {
	var abilities, statuses []string
	for i := range fighters {
		abilities = append(abilities, ability.Names(s.allAbilities(&fighters[i]))...)
		for _, held := range fighters[i].marks.Statuses() {
			statuses = append(statuses, held.Name)
		}
	}
	book := s.book()
	return book.Reach(abilities, statuses)
}

// isAbilitiesSetting tells abilities=a,b from a move that is called abilities.
func isAbilitiesSetting(arg notation.Arg) bool {
	if arg.Kind != notation.Pair || !notation.Same(arg.Text, abilitiesKey) {
		return false
	}
	_, isMove := moveOf(arg)
	return !isMove
}

// findAbilities returns those of the defined abilities that a setting lists.
func findAbilities(defined []*ability.Ability, list notation.Arg) ([]*ability.Ability, error) {
	var found []*ability.Ability
	_, err := define.SomeOf(abilitiesKey, ability.Names(defined), func(places []int) {
		for _, i := range places {
			found = append(found, defined[i])
		}
	}).Read(list)
	return found, err
}

func abilitiesSetting(abilities []*ability.Ability) notation.Arg {
	if len(abilities) == 0 {
		return notation.Set(abilitiesKey, "none")
	}
	return notation.Set(abilitiesKey, strings.Join(ability.Names(abilities), ","))
}

// readAbilities gives a move the abilities after its dice, as in Jab=atk2+leech+keen.
func (m *move) readAbilities(defined []*ability.Ability, arg notation.Arg) (err error) {
	_, names, hasAny := strings.Cut(arg.Value, "+")
	if !hasAny {
		return nil
	}
	arg.Value = strings.ReplaceAll(names, "+", ",")
	m.abilities, err = findAbilities(defined, arg)
	for _, a := range m.abilities {
		if !moveEvents[m.kind].Has(a.On) {
			return engine.Illegal(arg.At, "%s is on=%s, so it would never fire for the %s %s: "+
				"give it to the fighter, with %s", a.Name, events[a.On].Word, moveKinds[m.kind].name, m.name,
				notation.Set(abilitiesKey, a.Name))
		}
	}
	return err
}
