package duel

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// This file fires abilities at the start and at the end of a round. A plain fight, which has none, skips it.

// usualAbilities is room for what a seat holds in a round, so that the list stays off the heap.
const usualAbilities = 8

// held appends the abilities that a seat holds when it plays a card.
func (s *state) held(seat int, c card, buf []*ability.Ability) []*ability.Ability {
	if byCard := s.hands[seat].abilities; int(c) < len(byCard) {
		buf = append(buf, byCard[c]...)
	}
	for _, held := range s.marks[seat].Statuses() { // ability.Lent would allocate.
		if status := ability.FindStatus(s.book.Statuses, held.Name); status != nil {
			for _, name := range status.Abilities {
				buf = including(buf, s.book.Ability(name))
			}
		}
	}
	return buf
}

// comesAfter reports whether an ability's after=, if it has one, names its holder's last card.
func comesAfter(a *ability.Ability, last card) bool {
	return follows(a) == noCard || follows(a) == last
}

// bonusFor returns what would be added to a seat's roll if it played a card in the next round.
func (s *state) bonusFor(seat int, c card) int {
	bonus := s.cards[c].bonus
	for _, a := range s.held(seat, c, nil) {
		if a.Fires(onPlay, 0, s.marks[seat]) && comesAfter(a, s.last.cards[seat]) {
			bonus += a.Amounts[bonusEffect]
		}
	}
	return bonus
}

// startRound pays for the revealed cards and finds their bonuses.
func (s *state) startRound(log *engine.Log) {
	s.before = s.last.cards
	isRolled := s.shown(0).attack || s.shown(1).attack
	for seat := range 2 {
		s.charge[seat] -= s.shown(seat).costs
		s.bonus[seat] = s.shown(seat).bonus
		s.tellPlay(seat, log)
		if !isRolled {
			continue // A bonus with once is not wasted on a round with no roll.
		}
		var room [usualAbilities]*ability.Ability
		s.fire(seat, s.held(seat, s.chosen[seat], room[:0]), ability.Events(onPlay), 0, s.marks[seat], log)
	}
}

// finishRound fires the abilities of a settled round, and counts the statuses down. So that neither seat comes first,
// what fires depends on the statuses as they were, and a die or a charge stops at its end only after all have fired.
func (s *state) finishRound(why verdict, succeeded int, log *engine.Log) {
	rungs := s.rung
	charges := s.charge
	marks := s.marks
	var rooms [2][usualAbilities]*ability.Ability
	held := [2][]*ability.Ability{s.held(0, s.chosen[0], rooms[0][:0]), s.held(1, s.chosen[1], rooms[1][:0])}
	for seat := range 2 {
		face := [1]int{s.kept[seat] - s.bonus[seat]}
		s.fire(seat, held[seat], s.eventsOf(seat, why, succeeded), ability.OfDice(face[:], parity), marks[seat], log)
	}
	for seat := range 2 {
		s.fire(seat, held[seat], ability.Events(onTurn), 0, marks[seat], log)
	}
	for seat := range 2 {
		s.rung[seat] = onLadder(s.rung[seat])
		s.charge[seat] = min(max(s.charge[seat], 0), s.hands[seat].fullCharge)
	}
	if log != nil {
		s.tellChanges(rungs, charges, log)
	}
	ability.EndRound(s, log)
}

// eventsOf returns the events that a round's verdict brings a seat.
func (s *state) eventsOf(seat int, why verdict, succeeded int) ability.EventSet {
	isAttack := s.shown(succeeded).attack
	switch {
	case why == standoff || why == bothFailed:
		return 0
	case why == traded:
		return ability.Events(onHit, onStruck)
	case seat == succeeded && isAttack:
		return ability.Events(onHit)
	case seat == succeeded:
		return ability.Events(onBlock)
	case isAttack:
		return ability.Events(onStruck)
	}
	return ability.Events(onStopped)
}

// fire carries out those of a seat's abilities that some events set off.
func (s *state) fire(
	seat int, held []*ability.Ability, events ability.EventSet, known ability.Conditions, marks *ability.Marks,
	log *engine.Log,
) {
	for _, a := range held {
		if !events.Has(a.On) || !a.Fires(a.On, known, marks) || !comesAfter(a, s.before[seat]) {
			continue
		}
		if a.Once {
			s.marks[seat] = s.marks[seat].Spending(a.Name)
		}
		if log != nil {
			s.tellAbility(seat, a, log)
		}
		language.Do(a, subject{s, seat})
		ability.ChangeStatuses(s, a, seat, []int{1 - seat}, log)
	}
}
