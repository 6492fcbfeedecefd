package engine

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bout/bout/notation"
)

// This file lets what belongs to a fighter, such as a script or standing orders, follow them through a change of name.

// ID returns the name under which a fighter entered the record. A newcomer who takes the name that another has given
// up gets a number too, as in Ryo#2. Tags hold IDs.
func ID(p Position, seat int) string { return cmp.Or(p.Origin(seat), p.Name(seat)) }

// SeatWithID returns the seat of the fighter with an ID, if they are in the fight.
func SeatWithID(p Position, id string) (seat int, isThere bool) {
	for seat := range p.Seats() {
		if ID(p, seat) == id {
			return seat, true
		}
	}
	return 0, false
}

// OriginFor returns the Origin of a newcomer, given those of everyone who is there already.
func OriginFor(name string, origins []string) string {
	if notation.Exact(name, origins) < 0 {
		return ""
	}
	for number := 2; ; number++ {
		if id := name + "#" + strconv.Itoa(number); notation.Exact(id, origins) < 0 {
			return id
		}
	}
}

// Holders returns the seats that a name in a tag stands for: a fighter's ID, or else whatever SeatsOf takes.
// It returns none for someone who has left or is still to come.
func Holders(p Position, name string) []int {
	for seat := range p.Seats() {
		if origin := p.Origin(seat); origin != "" && notation.Same(origin, name) {
			return []int{seat}
		}
	}
	seats, err := SeatsOf(p, name)
	if err != nil {
		return nil
	}
	return seats
}

// TagName returns what a tag should hold for a name that a person has typed, which stands for the given seats.
func TagName(p Position, typed string, seats []int) string {
	team := p.SideName(p.Side(seats[0]))
	if notation.Same(typed, team) && slices.Equal(Holders(p, team), seats) {
		return team
	}
	return ID(p, seats[0])
}

// NameNow returns what the fighter or the team that a tag names is called at p.
func NameNow(p Position, tagged string) string {
	for seat := range p.Seats() {
		if notation.Same(p.Origin(seat), tagged) {
			return p.Name(seat)
		}
	}
	return tagged
}

// HidesTeam reports whether a fighter's name could be taken for a team's: one that they are not in,
// or their own if they have taken the name since and are not alone in it.
func HidesTeam(p Position, seat int) bool {
	renamed := !notation.Same(ID(p, seat), p.Name(seat))
	for other := range p.Seats() {
		isRival := p.Side(other) != p.Side(seat) || renamed && other != seat
		if isRival && notation.Same(p.SideName(p.Side(other)), p.Name(seat)) {
			return true
		}
	}
	return false
}
