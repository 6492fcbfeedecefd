package shonen

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads "define".

var sorts = []string{ability.AbilitySort, ability.StatusSort}

func (s *state) book() ability.Book { return ability.Book{Abilities: s.defined, Statuses: s.statuses} }

// Definitions has none that is built in, since the published game has no abilities.
func (s *state) Definitions() []engine.Definition { return language.Definitions(s.book(), nil) }

// isDefinition reports whether a statement is "define". The word gives way to a fighter or a move of that name,
// whose statements never have a key=value.
func (r reader) isDefinition(args []notation.Arg) bool {
	return args[0].Is("define") && (engine.IsDefinition(notation.Clause{Args: args}) || !r.isTaken(args[0]))
}

// isTaken reports whether a word could mean a fighter or a move.
func (r reader) isTaken(word notation.Arg) bool {
	startsWithWord := func(name string) bool { return strings.HasPrefix(notation.Fold(name), notation.Fold(word.Text)) }
	_, err := engine.FindSeat(r.state, word)
	return err == nil || slices.ContainsFunc(r.fighters, func(f fighter) bool {
		return slices.ContainsFunc(f.moveNames(), startsWithWord)
	})
}

func (r reader) readDefinition(args *engine.Args) error {
	args.Take(notation.Word)
	i, err := define.Sort(args, sorts)
	if err != nil {
		return err
	}
	sort := sorts[i]
	name, err := args.NewName("the "+sort+"'s name", nil)
	if err != nil {
		return err
	}
	if sort == ability.AbilitySort {
		if err := checkAbilityName(name); err != nil {
			return err
		}
	}
	entry, err := language.Define(r.book(), sort, name, args, nil)
	if err != nil {
		return err
	}
	if entry.Revises {
		if err := r.whyNotRevise(sort, entry.Name); err != nil {
			return err
		}
	}
	r.defined = entry.Book.Abilities
	r.statuses = entry.Book.Statuses
	r.revised = true
	r.hand.Declare(entry.Statement)
	r.hand.Log.Tell(engine.Event{Kind: "define", Move: entry.Name.Text, Tone: engine.Quiet},
		"%s %s. %s", notation.Capitalised(sort), entry.Name.Text, entry.Meaning)
	return nil
}

// checkAbilityName refuses a name that abilities=NAME or Jab=atk2+NAME would read as something else.
func checkAbilityName(name notation.Arg) error {
	_, isMove := moveOf(notation.Set(abilitiesKey, name.Text))
	switch {
	case strings.Contains(name.Text, "+") || strings.TrimSpace(name.Text) != name.Text:
		return engine.Illegal(name.At, "%q cannot name an ability: leave out any + or outer space", name.Text)
	case isMove:
		return engine.Illegal(name.At, "%q cannot name an ability: it reads as a kind of move", name.Text)
	}
	return nil
}

// whyNotRevise refuses a change to a definition that some fighter has, or can come by.
func (r reader) whyNotRevise(sort string, name notation.Arg) error {
	for _, f := range slices.Concat(r.fighters, r.bench) {
		needed := r.neededBy(f)
		names := ability.Names(needed.Abilities)
		if sort == ability.StatusSort {
			names = ability.StatusNames(needed.Statuses)
		}
		if slices.Contains(names, name.Text) {
			return engine.Illegal(name.At, "%s has %s already, so it cannot change: define it under a new name, "+
				"or correct its line with \"fix define %s ...\"", f.name, name.Text, sort)
		}
	}
	return nil
}
