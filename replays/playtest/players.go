package playtest

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/scripts"
)

// EmptySeats returns the seats that have no script.
func (s *Setup) EmptySeats() []int {
	var seats []int
	for seat, role := range scripts.Cast(s.Record.Final(), s.Roles) {
		if role == nil || role.Script == nil {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Filled returns the set-up with a script in each of its empty seats.
func (s *Setup) Filled(script *scripts.Script) (*Setup, error) {
	if err := script.Check(s.Record.Game); err != nil {
		return nil, err
	}
	filled := *s
	filled.filler = script
	filled.ownRoles = len(s.Roles)
	filled.Roles = slices.Clone(s.Roles)
	for _, name := range GroupNames(s.Record.Final(), s.EmptySeats()) {
		filled.Roles = append(filled.Roles, scripts.Role{Name: name, Script: script})
	}
	return &filled, nil
}

// GroupNames returns names that stand for exactly the given seats.
// Several fighters who make up a whole team go by the team's name.
func GroupNames(p engine.Position, seats []int) []string {
	var names []string
	left := slices.Clone(seats)
	for len(left) > 0 {
		first := left[0]
		teamName := p.SideName(p.Side(first))
		team, err := engine.SeatsOf(p, teamName)
		others := slices.DeleteFunc(slices.Clone(left), func(seat int) bool { return slices.Contains(team, seat) })
		if err == nil && len(team) > 1 && len(others)+len(team) == len(left) {
			names = append(names, teamName)
			left = others
		} else {
			names = append(names, p.Name(first))
			left = left[1:]
		}
	}
	return names
}

// Unscripted returns the set-up without the scripts that its record names. Those that the caller gave stay.
func (s *Setup) Unscripted() *Setup {
	named, _, _ := scripts.RolesOf(s.Record.Scripts, s.Record.NPCs(), s.Record.Game)
	unscripted := *s
	unscripted.Roles = s.Roles[min(len(named), len(s.Roles)):]
	return &unscripted
}

// FilledSeats returns the seats that were empty before the set-up was Filled.
func (s *Setup) FilledSeats() []int {
	return (&Setup{Record: s.Record, Roles: s.Roles[:s.ownRoles]}).EmptySeats()
}

// seatsExpert reports whether the expert plays any fighter of the start.
func (s *Setup) seatsExpert() bool {
	return slices.ContainsFunc(scripts.Cast(s.Record.Final(), s.Roles), func(role *scripts.Role) bool {
		return role != nil && role.Script != nil && role.Script.IsExpert()
	})
}

// casual returns the set-up with the default player in the seats that were filled with the expert, or nil if none was.
func (s *Setup) casual() *Setup {
	if s.filler == nil || !s.filler.IsExpert() || len(s.Roles) == s.ownRoles {
		return nil
	}
	casual := *s
	casual.filler = nil
	casual.Roles = s.Roles[:s.ownRoles]
	return &casual
}
