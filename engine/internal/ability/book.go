package ability

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// The words after "define" that every game has.
const (
	AbilitySort = "ability"
	StatusSort  = "status"
)

// MostDefined is the most definitions of one sort in a record.
const MostDefined = 250

// A Book holds the abilities and the statuses that a record has defined. Copies of a position share its lists,
// so a definition makes new ones. An ability is known by its name, so what holds one has its latest revision.
type Book struct {
	Abilities []*Ability
	Statuses  []*Status
}

// Ability returns the ability of a name that is spelt as it was defined.
func (b *Book) Ability(name string) *Ability {
	return b.Abilities[slices.IndexFunc(b.Abilities, func(a *Ability) bool { return a.Name == name })]
}

// Scope returns what a definition can refer to, with the game's own names.
func (b *Book) Scope(named []string) Scope {
	return Scope{Statuses: StatusNames(b.Statuses), Named: named}
}

// An Entry is a definition that has been read.
type Entry struct {
	Book      Book            // the book with the definition in it
	Name      notation.Arg    // spelt as it was first defined
	Statement notation.Clause // in canonical form
	Revises   bool            // it changes an earlier definition, which the game may not allow if that is in use
	Meaning   string
}

// CheckName refuses a name that a list of abilities or statuses would read as something else.
func CheckName(name notation.Arg) error {
	if strings.Contains(name.Text, ",") {
		return engine.Illegal(name.At, "%q cannot be a name here, since commas part the names in a list", name.Text)
	}
	if notation.Same(name.Text, "none") {
		return engine.Illegal(name.At, "%q cannot be a name here, since it is how a list is left empty", name.Text)
	}
	return nil
}

// Define reads what follows "define ability NAME" or "define status NAME". Named becomes Scope.Named.
func (l *Language[F]) Define(b Book, sort string, name notation.Arg, args *engine.Args, named []string) (Entry, error) {
	if err := CheckName(name); err != nil {
		return Entry{}, err
	}
	entry := Entry{Book: b, Name: name}
	read := l.defineAbility
	if sort == StatusSort {
		read = l.defineStatus
	}
	written, err := read(&entry, args, b.Scope(named))
	if err != nil {
		return Entry{}, err
	}
	if max(len(entry.Book.Abilities), len(entry.Book.Statuses)) > MostDefined {
		return Entry{}, engine.Illegal(name.At, "a record holds at most %d definitions of one sort: that is the limit",
			MostDefined)
	}
	entry.Statement = statement(sort, entry.Name.Text, written)
	return entry, nil
}

func (l *Language[F]) defineAbility(entry *Entry, args *engine.Args, scope Scope) ([]notation.Arg, error) {
	a := &Ability{Name: entry.Name.Text}
	place := notation.Exact(a.Name, Names(entry.Book.Abilities))
	if place >= 0 {
		*a = *entry.Book.Abilities[place]
	}
	settings := l.Settings(a, scope)
	settings[0].Required = place < 0 // A revision may leave out on=.
	given := args.Rest
	written, err := define.Read(args, settings)
	if err == nil {
		err = l.Finish(a, scope, func(key string) int { return PlaceOf(key, given, entry.Name.At) })
	}
	if err != nil {
		return nil, err
	}
	entry.Name.Text = a.Name
	entry.Meaning = l.Meaning(a, scope)
	entry.Revises = place >= 0 && *a != *entry.Book.Abilities[place]
	if place < 0 || entry.Revises {
		entry.Book.Abilities = put(entry.Book.Abilities, place, a)
	}
	return written, nil
}

func (l *Language[F]) defineStatus(entry *Entry, args *engine.Args, scope Scope) ([]notation.Arg, error) {
	s := &Status{Name: entry.Name.Text}
	place := notation.Exact(s.Name, scope.Statuses)
	if place >= 0 {
		*s = *entry.Book.Statuses[place]
	}
	old := *s
	written, err := define.Read(args, s.Settings(Names(entry.Book.Abilities)))
	if err != nil {
		return nil, err
	}
	entry.Name.Text = s.Name
	entry.Meaning = l.statusMeaning(&entry.Book, s, scope)
	entry.Revises = place >= 0 && (s.Rounds != old.Rounds || !slices.Equal(s.Abilities, old.Abilities))
	entry.Book.Statuses = put(entry.Book.Statuses, place, s)
	if len(written) == 0 {
		written = s.WrittenRounds() // A key is what tells a definition from a move.
	}
	return written, nil
}

func (l *Language[F]) statusMeaning(b *Book, s *Status, scope Scope) string {
	return s.Meaning(func(name string) string { return l.InWords(b.Ability(name), scope) })
}

// put returns a new list with a thing at a place, or at the end if the place is negative.
func put[T any](list []T, place int, thing T) []T {
	if place < 0 {
		return append(slices.Clip(list), thing)
	}
	list = slices.Clone(list)
	list[place] = thing
	return list
}

func statement(sort, name string, settings []notation.Arg) notation.Clause {
	return notation.Say("define", append([]notation.Arg{notation.Name(sort), notation.Name(name)}, settings...)...)
}

// Reach returns some abilities and statuses with all that they refer to, as a Book in the order of b.
func (b *Book) Reach(abilities, statuses []string) (reached Book) {
	seenAbilities := map[string]bool{}
	seenStatuses := map[*Status]bool{}
	for len(abilities)+len(statuses) > 0 {
		var moreAbilities, moreStatuses []string
		for _, name := range abilities {
			if !seenAbilities[name] {
				seenAbilities[name] = true
				moreStatuses = append(moreStatuses, b.Ability(name).NamedStatuses()...)
			}
		}
		for _, name := range statuses {
			if s := FindStatus(b.Statuses, name); s != nil && !seenStatuses[s] {
				seenStatuses[s] = true
				moreAbilities = append(moreAbilities, s.Abilities...)
			}
		}
		abilities = moreAbilities
		statuses = moreStatuses
	}
	reached.Abilities = slices.DeleteFunc(slices.Clone(b.Abilities), func(a *Ability) bool { return !seenAbilities[a.Name] })
	reached.Statuses = slices.DeleteFunc(slices.Clone(b.Statuses), func(s *Status) bool { return !seenStatuses[s] })
	return reached
}
