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

// Renames are a record's changes of name, with one entry for each fighter who has had any, there or gone.
// Copies of a position share them, so they are replaced and never changed.
type Renames []rename

type rename struct {
	id   string
	name string // "" once someone else has taken it
}

// Origin returns the ID of whoever has a name now, or "" if that is the name itself.
func (r Renames) Origin(name string) string {
	if i := slices.IndexFunc(r, func(known rename) bool { return notation.Same(known.name, name) }); i >= 0 {
		return r[i].id
	}
	isTaken := func(id string) bool {
		return slices.ContainsFunc(r, func(known rename) bool { return notation.Same(known.id, id) })
	}
	origin := ""
	for number := 2; isTaken(cmp.Or(origin, name)); number++ {
		origin = name + "#" + strconv.Itoa(number)
	}
	return origin
}

// With returns the renames after one more.
func (r Renames) With(oldName, newName string) Renames {
	renamed := Renames{{id: cmp.Or(r.Origin(oldName), oldName), name: newName}}
	for _, known := range r {
		if notation.Same(known.name, newName) {
			known.name = ""
		}
		if known.id != renamed[0].id {
			renamed = append(renamed, known)
		}
	}
	return renamed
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
