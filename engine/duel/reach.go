package duel

import (
	"slices"

	"github.com/bout/bout/engine/internal/ability"
)

// A reach is every ability and status that a seat can come to hold in this fight. It decides the seat's dials.
type reach struct {
	abilities []*ability.Ability
	statuses  []duration
}

// A duration is how long a seat can have a status.
type duration struct {
	status    *ability.Status
	rounds    int  // the most that can be left of it
	isEndless bool // it can also have no limit
}

// reach follows each seat's abilities to the statuses that they give, and those to the abilities that they lend.
func (s *state) reach() (both [2]reach) {
	var addAbility func(seat int, a *ability.Ability)
	addStatus := func(seat int, status *ability.Status, rounds int) {
		both[seat].widen(status, rounds)
		for _, name := range status.Abilities {
			addAbility(seat, s.book.Ability(name))
		}
	}
	addAbility = func(seat int, a *ability.Ability) {
		if slices.Contains(both[seat].abilities, a) {
			return
		}
		both[seat].abilities = append(both[seat].abilities, a)
		if status := ability.FindStatus(s.book.Statuses, a.Gains()); status != nil {
			addStatus(seat, status, status.Rounds)
		}
		if status := ability.FindStatus(s.book.Statuses, a.Inflicts()); status != nil {
			addStatus(1-seat, status, status.Rounds)
		}
	}
	for seat := range both {
		for _, a := range slices.Concat(s.hands[seat].abilities...) {
			addAbility(seat, a)
		}
		for _, held := range s.marks[seat].Statuses() {
			if status := ability.FindStatus(s.book.Statuses, held.Name); status != nil {
				addStatus(seat, status, held.Rounds)
			}
		}
	}
	for seat := range both {
		both[seat].sort(&s.book)
	}
	return both
}

// widen lets the seat have a status for some rounds, or with no limit for 0.
func (r *reach) widen(status *ability.Status, rounds int) {
	if !r.canHave(status) {
		r.statuses = append(r.statuses, duration{status: status})
	}
	own := &r.statuses[r.placeOf(status)]
	own.rounds = max(own.rounds, rounds)
	own.isEndless = own.isEndless || rounds == 0
}

func (r *reach) placeOf(status *ability.Status) int {
	return slices.IndexFunc(r.statuses, func(own duration) bool { return own.status == status })
}

func (r *reach) canHave(status *ability.Status) bool { return r.placeOf(status) >= 0 }

// sort puts all in the order of the book, so that two seats with one deck have the same dials.
func (r *reach) sort(book *ability.Book) {
	slices.SortFunc(r.abilities, func(a, b *ability.Ability) int {
		return slices.Index(book.Abilities, a) - slices.Index(book.Abilities, b)
	})
	slices.SortFunc(r.statuses, func(a, b duration) int {
		return slices.Index(book.Statuses, a.status) - slices.Index(book.Statuses, b.status)
	})
}

// isAffectedBy reports whether a status changes what the seat's abilities do. One that does not is only a word.
func (r *reach) isAffectedBy(status *ability.Status) bool {
	isNeeded := slices.ContainsFunc(r.abilities, func(a *ability.Ability) bool { return a.While == status.Name })
	return isNeeded || len(status.Abilities) > 0
}

// followed returns the cards that the seat's abilities name with after=.
func (r *reach) followed() (cards []card) {
	for _, a := range r.abilities {
		if c := follows(a); c != noCard && !slices.Contains(cards, c) {
			cards = append(cards, c)
		}
	}
	return cards
}
