package engine

import (
	"slices"

	"github.com/bout/bout/notation"
)

// This file finds the seats and sides that names stand for.

// Names returns every seat's name.
func Names(p Position) []string {
	names := make([]string, p.Seats())
	for seat := range names {
		names[seat] = p.Name(seat)
	}
	return names
}

// FindSeat returns the seat that arg names, by its name or its alias.
func FindSeat(p Position, arg notation.Arg) (int, error) {
	for seat := range p.Seats() {
		if p.Name(seat) == arg.Text {
			return seat, nil
		}
	}
	var names []string // every name, and then every alias that differs
	var seats []int    // whose each of those is
	for seat := range p.Seats() {
		names = append(names, p.Name(seat))
		seats = append(seats, seat)
	}
	for seat := range p.Seats() {
		if p.Alias(seat) != p.Name(seat) {
			names = append(names, p.Alias(seat))
			seats = append(seats, seat)
		}
	}
	i, err := notation.Find(arg, "fighter", names)
	if err != nil {
		return 0, err
	}
	return seats[i], nil
}

// FindSide returns the side that arg names, or whose fighter it names.
func FindSide(p Position, arg notation.Arg) (int, error) {
	sides := Sides(p)
	names := make([]string, len(sides))
	for i, side := range sides {
		names[i] = p.SideName(side)
	}
	if seat := notation.Exact(arg.Text, Names(p)); seat >= 0 && notation.Exact(arg.Text, names) < 0 {
		return p.Side(seat), nil // A fighter's whole name beats the beginning of a side's.
	}
	i, err := notation.Find(arg, "side", names)
	if err == nil {
		return sides[i], nil
	}
	if seat, seatErr := FindSeat(p, arg); seatErr == nil && !notation.HasFault(err, notation.Ambiguous) {
		return p.Side(seat), nil
	}
	return NoSide, err
}

// SeatsOf returns the seats that a name stands for: one fighter's, or a whole side's.
func SeatsOf(p Position, name string) ([]int, error) {
	var seats []int
	var teams []string
	for seat := range p.Seats() {
		if team := p.SideName(p.Side(seat)); notation.Same(team, name) {
			seats = append(seats, seat)
		} else if !slices.Contains(teams, team) {
			teams = append(teams, team)
		}
	}
	names := Names(p)
	if seats != nil && notation.Exact(name, names) < 0 {
		return seats, nil
	}
	seat, err := FindSeat(p, notation.Name(name))
	if notation.HasFault(err, notation.Invalid) {
		teams = slices.DeleteFunc(teams, func(team string) bool { return notation.Exact(team, names) >= 0 })
		err = notation.Unknown(notation.Name(name), "fighter or team", append(names, teams...))
	}
	return []int{seat}, err
}
