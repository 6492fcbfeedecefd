package ability

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Definitions lists a book in an order in which it can be read again. Where a status holds an ability that
// names it, the status comes twice: first with no abilities.
func (l *Language[F]) Definitions(b Book, named []string) []engine.Definition {
	ls := lister[F]{
		language: l, book: b, scope: b.Scope(named),
		begun: map[string]bool{}, listed: map[string]bool{}, listedStatuses: map[*Status]bool{},
	}
	for _, a := range b.Abilities {
		ls.addAbility(a)
	}
	for _, s := range b.Statuses {
		ls.addStatus(s)
	}
	for _, s := range ls.incomplete {
		ls.listStatus(s, s.Written(), s.Abilities)
	}
	return ls.all
}

// A lister walks a book depth first, so that each definition comes after those that it names.
type lister[F any] struct {
	language *Language[F]
	book     Book
	scope    Scope

	all            []engine.Definition
	begun, listed  map[string]bool // abilities, by name
	listedStatuses map[*Status]bool
	incomplete     []*Status // listed without their abilities
}

func (ls *lister[F]) addAbility(a *Ability) {
	if ls.begun[a.Name] {
		return
	}
	ls.begun[a.Name] = true
	for _, name := range a.NamedStatuses() {
		s := FindStatus(ls.book.Statuses, name)
		for _, held := range s.Abilities {
			ls.addAbility(ls.book.Ability(held))
		}
		ls.addStatus(s)
	}
	ls.listed[a.Name] = true
	ls.all = append(ls.all, engine.Definition{
		Sort: AbilitySort, Name: a.Name, Statement: statement(AbilitySort, a.Name, ls.language.Written(a, ls.scope)),
		Meaning: ls.language.Meaning(a, ls.scope), Needs: a.NamedStatuses(),
	})
}

func (ls *lister[F]) addStatus(s *Status) {
	if ls.listedStatuses[s] {
		return
	}
	ls.listedStatuses[s] = true
	if slices.ContainsFunc(s.Abilities, func(name string) bool { return !ls.listed[name] }) {
		ls.listStatus(s, s.WrittenRounds(), nil)
		ls.incomplete = append(ls.incomplete, s)
		return
	}
	ls.listStatus(s, s.Written(), s.Abilities)
}

func (ls *lister[F]) listStatus(s *Status, settings []notation.Arg, needs []string) {
	ls.all = append(ls.all, engine.Definition{
		Sort: StatusSort, Name: s.Name, Statement: statement(StatusSort, s.Name, settings),
		Meaning: ls.language.statusMeaning(&ls.book, s, ls.scope), Needs: needs,
	})
}
