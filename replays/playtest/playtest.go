// Package playtest turns records into simulations: it finds the position to
// start from, seats the scripts, and makes the variants that a comparison needs.
package playtest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// A Setup is a position with its players.
type Setup struct {
	Label  string          // what sets it apart in a comparison
	Shared string          // what was changed in every variant of it
	Record *replays.Record // the lines that lead to the position
	Roles  []scripts.Role

	director *scripts.Script // may be nil
	filler   *scripts.Script // plays the newcomers who have no role; nil for the default player
	ownRoles int             // how many of Roles there were before the filler got the empty seats
}

// New returns the set-up at a node of a record. Roles come on top of the bundled scripts that the record names.
func New(r *replays.Record, at *replays.Node, rules string, roles []scripts.Role) (*Setup, error) {
	named, _, err := scripts.RolesOf(r.Scripts, r.NPCs(), r.Game)
	if err != nil {
		return nil, err
	}
	roles = slices.Clone(roles)
	for i := range roles {
		roles[i], err = roles[i].In(r.Scripts)
		if err != nil {
			return nil, err
		}
	}
	s := &Setup{Record: r.Setup(at), Roles: named}
	start := s.Record.Final()
	for _, role := range roles {
		if seats, err := engine.SeatsOf(start, role.Name); err == nil && start.Origin(seats[0]) != "" {
			role.Name = engine.TagName(start, role.Name, seats)
		}
		own := scripts.Outranking(start, s.Roles, role)
		s.Roles = append(append(s.Roles, role), own...)
	}
	if err := s.Record.AddRules(rules); err != nil {
		return nil, err
	}
	director, err := directing.Of(r)
	if err != nil {
		return nil, err
	}
	s.director = director
	return s, s.check(roles)
}

func (s *Setup) check(roles []scripts.Role) error {
	p := s.Record.Final()
	switch p.Next().Need {
	case engine.Over:
		return errors.New("this fight is over: choose an earlier position with --at N (0 is its start)")
	case engine.Setup:
		return errors.New(p.Question())
	}
	for _, role := range roles {
		if _, err := engine.SeatsOf(p, role.Name); err != nil && s.director == nil { // A director may bring it in.
			return err
		}
		if role.Script == nil {
			return fmt.Errorf("a person cannot play %s in a simulation: name a script", role.Name)
		}
		if err := role.Script.Check(s.Record.Game); err != nil {
			return err
		}
	}
	return nil
}

// Transcribe returns the record of a fight that was played from the set-up.
func (s *Setup) Transcribe(m *engine.Match, seed uint64) *replays.Record {
	r := s.blank(seed)
	r.Transcribe(m)
	return r
}

// blank returns the record of a fight that is yet to be played from the set-up.
func (s *Setup) blank(seed uint64) *replays.Record {
	r := s.Record.Setup(s.Record.Root.End())
	r.SetTag("Seed", strconv.FormatUint(seed, 10))
	r.SetTag("NPC", scripts.Tag(s.Roles))
	r.SetTag(series.Tag, "") // The match of the record that gave the set-up is not this one.
	return r
}

// Explain saves the fight in which a script failed, and says how to repeat it.
func (s *Setup) Explain(failure *sim.Failure) error {
	what := "fight"
	if failure.InMatch {
		what = "match"
	}
	text := fmt.Sprintf("%v\nThis was %s %d. To repeat it alone, use --seed %d -n 1.",
		failure, what, failure.Index+1, failure.Seed)
	played := &engine.Match{Trail: failure.Trail, Said: failure.Speech, Cues: failure.Cues}
	home, _ := replays.Home() // Without one, nothing is saved.
	if file, err := replays.SaveIn(home, s.Transcribe(played, failure.Seed)); err == nil {
		text += "\nIt is saved up to that decision as " + file.Path
	}
	return errors.New(text)
}
