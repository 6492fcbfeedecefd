package playtest

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/scripts"
)

// Direct seats the named director in place of the record's.
func (s *Setup) Direct(name string) error {
	script, err := directing.Load(s.Record, name)
	if err != nil {
		return err
	}
	s.director = script
	label := ""
	if script != nil {
		label = script.Label()
	}
	s.Record.SetTag(directing.Tag, label)
	return nil
}

// rolesWithNewcomers returns the roles, after one for each team that covers whoever the director brings in.
func (s *Setup) rolesWithNewcomers() []scripts.Role {
	if s.director == nil {
		return s.Roles
	}
	start := s.Record.Final()
	var roles []scripts.Role
	for _, side := range engine.Sides(start) {
		roles = append(roles, scripts.Role{Name: start.SideName(side), Script: s.filler})
	}
	return append(roles, s.Roles...)
}

// directed returns what makes the players and the director of one worker, or nil if there is no director.
func (s *Setup) directed(
	start engine.Position, newHost func() *scripts.Host,
) func() ([]engine.Player, engine.Director) {
	if s.director == nil {
		return nil
	}
	sides := engine.Sides(start)
	roles := s.rolesWithNewcomers()
	return func() ([]engine.Player, engine.Director) {
		host := newHost()
		host.Foresight = foresight.InMatch(s.director)
		director := forgetful{Director: directing.New(host, s.director, start, roles), host: host}
		return host.Players(start, s.Roles), fixedSides{Director: director, name: s.director.Name, sides: sides}
	}
}

// forgetful is a director whose matches each start with empty memories. The players of those who joined
// the last fight are gone, so nothing else would discard what they kept.
type forgetful struct {
	engine.Director
	host *scripts.Host
}

func (d forgetful) Start(firstOfMatch bool) {
	if firstOfMatch {
		d.host.Forget()
	}
	d.Director.Start(firstOfMatch)
}

// fixedSides is a director that may not bring in a new team, since results are counted by the teams of the start.
type fixedSides struct {
	engine.Director
	name  string
	sides []int
}

func (d fixedSides) Direct(m *engine.Match) ([]engine.Cue, error) {
	cues, err := d.Director.Direct(m)
	if len(cues) < 2 { // The first cue holds only comments, so nobody has joined.
		return cues, err
	}
	after := m.Position.CopyTo(nil)
	for _, cue := range cues {
		cue.Perform(after, nil)
	}
	for seat := range after.Seats() {
		if !slices.Contains(d.sides, after.Side(seat)) {
			return nil, fmt.Errorf("%s: %s is of a new team, but a simulation counts only the teams of its start",
				d.name, after.Name(seat))
		}
	}
	return cues, nil
}
