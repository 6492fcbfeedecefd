package playtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/practice"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

// An entrant is a script, or the reason why it cannot play.
type entrant struct {
	script *scripts.Script
	err    error
}

// Choose forfeits for an entrant that cannot play.
func (e entrant) Choose(*engine.Match, int) (engine.Action, error) { return 0, e.err }

func (e entrant) role(team string) scripts.Role {
	if e.err != nil {
		return scripts.Role{Name: team}
	}
	return scripts.Role{Name: team, Script: e.script}
}

// Tournament plays the named scripts against each other from the set-up. A file
// that does not compile forfeits like any other script that fails.
// The Save of the study's plan, unless nil, gets the records.
func (s *Setup) Tournament(ctx context.Context, study Study, names []string) ([]sim.Standing, error) {
	plan := study.plan(ctx, s, nil) // Each pairing has players of its own.
	if s.director != nil {
		return nil, errors.New("a tournament cannot have a director: compare scripts with sim --vary TEAM.npc=A,B")
	}
	sides := engine.Sides(plan.Start)
	if len(sides) != 2 {
		return nil, fmt.Errorf("a tournament needs a fight of two sides, and this one has %d", len(sides))
	}
	entrants := make([]entrant, len(names))
	for i, name := range names {
		e := &entrants[i]
		e.script, e.err = scripts.Load(s.Record.Scripts, name)
		if e.err == nil {
			e.err = e.script.Check(plan.Game)
		}
		if _, err := os.Stat(name); e.err != nil && errors.Is(err, os.ErrNotExist) {
			return nil, e.err
		}
	}
	if plan.Save != nil {
		labels := labelsOf(entrants, names)
		plan.Describe = func(entry sim.Entry) ([]byte, error) {
			return s.describe(entry, plan.BestOf, func(r *replays.Record) {
				r.SetTag("NPC", "")
				r.SetTag(series.EntrantsTag, "")
				for i, side := range sides {
					label := labels[entry.Entrants[i]]
					r.SetTag("NPC", scripts.TagWith(r.NPCs(), plan.Start.SideName(side), label))
					series.SetPlayer(r, plan.Start.SideName(side), label)
				}
			})
		}
	}
	tutors := map[[2]int]*practice.Tutor{}
	for first := range entrants {
		for second := range entrants {
			pairing := Setup{Record: s.Record, Roles: []scripts.Role{
				entrants[first].role(plan.Start.SideName(sides[0])),
				entrants[second].role(plan.Start.SideName(sides[1])),
			}}
			tutors[[2]int{first, second}] = study.tutor(&pairing, sharedWork(2*(len(entrants)-1)))
		}
	}
	return sim.Tournament(ctx, plan, len(names), func(first, second int) ([]engine.Player, error) {
		host := study.host(ctx, tutors[[2]int{first, second}], plan.Start)
		players := make([]engine.Player, plan.Start.Seats())
		for seat := range players {
			e := entrants[first]
			if plan.Start.Side(seat) == sides[1] {
				e = entrants[second]
			}
			if e.err == nil {
				players[seat] = host.Player(e.script, plan.Start)
			} else {
				players[seat] = e
			}
		}
		return players, nil
	})
}

// labelsOf returns what records call the entrants. Files of one name in different folders keep their paths.
func labelsOf(entrants []entrant, names []string) []string {
	short := make([]string, len(names))
	for i, e := range entrants {
		short[i] = filepath.Base(names[i])
		if e.err == nil {
			short[i] = e.script.Label()
		}
	}
	labels := slices.Clone(short)
	for i, label := range short {
		if slices.Contains(short[:i], label) || slices.Contains(short[i+1:], label) {
			labels[i] = names[i]
		}
	}
	return labels
}
