package duel

import "github.com/bout/bout/engine"

// These methods are the engine.Secrets, which keep the first card of a round from the other seat.

// FaceDown returns the card that waits for the other seat's, if there is one.
func (s *state) FaceDown() (engine.Action, bool) {
	first := 1 - s.next.Seat
	if s.next.Need != engine.Secret || s.chosen[first] == noCard {
		return 0, false
	}
	return choice(first, s.chosen[first]), true
}

// Withhold leaves the first card off the table, and makes the other seat due.
func (s *state) Withhold(first engine.Action) (due int) {
	seat, _ := split(first)
	s.chosen[seat] = noCard
	s.next.Seat = 1 - seat
	return 1 - seat
}

// Reveal plays both cards of a round.
func (s *state) Reveal(first, second engine.Action) engine.Step {
	seat, c := split(first)
	s.chosen[seat] = c
	return s.Apply(second, nil)
}
