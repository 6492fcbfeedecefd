package command

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file finds fighters by the names that people type.

// findSeat returns the seat that a command's argument names.
func findSeat(p engine.Position, name string) (int, error) {
	seat, err := engine.FindSeat(p, notation.Name(name))
	if err != nil {
		return 0, notation.WithoutPlace(err)
	}
	return seat, nil
}

func isFighter(p engine.Position, word string) bool {
	for seat := range p.Seats() {
		if notation.Same(word, p.Name(seat)) || notation.Same(word, p.Alias(seat)) {
			return true
		}
	}
	return false
}

// oneFighter returns the seat that a name stands for.
func oneFighter(p engine.Position, name string) (int, error) {
	seats, err := engine.SeatsOf(p, name)
	if err != nil {
		return 0, notation.WithoutPlace(err)
	}
	if len(seats) != 1 {
		return 0, fmt.Errorf("%s is %d fighters; want one, such as %s", name, len(seats), p.Name(seats[0]))
	}
	return seats[0], nil
}

// aliasOf returns what people call a fighter or a team.
func aliasOf(p engine.Position, name string) string {
	name = engine.NameNow(p, name)
	if seat := notation.Exact(name, engine.Names(p)); seat >= 0 {
		return p.Alias(seat)
	}
	return name
}

// spokenNames returns what people call the fighters, and then their teams.
func spokenNames(p engine.Position) []string {
	var names []string
	for seat := range p.Seats() {
		names = append(names, p.Alias(seat))
	}
	for _, side := range engine.Sides(p) {
		if team := p.SideName(side); notation.Exact(team, engine.Names(p)) < 0 {
			names = append(names, team)
		}
	}
	return names
}

// quotedFighters returns the fighters' names as they are typed.
func quotedFighters(p engine.Position) (names []string) {
	for seat := range p.Seats() {
		names = append(names, notation.Quote(p.Name(seat)))
	}
	return names
}

// quotedFightersAndTeams is quotedFighters with each fighter's team after it.
func quotedFightersAndTeams(p engine.Position) (names []string) {
	for seat := range p.Seats() {
		names = append(names, notation.Quote(p.Name(seat)), notation.Quote(p.SideName(p.Side(seat))))
	}
	return names
}
