package playtest

import (
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/scripts"
)

// EmptySeats returns the seats that have no script, and so are left to the default player.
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

// The size of a sample of expert play. The expert is slower than the default player, so it plays few fights.
const (
	mostSampled     = 200
	leastSampled    = 20 // fewer would show almost nothing
	fightsPerSample = 5  // fights of the run, for each fight of its sample
)

// SampleExpert plays the first few fights of a plan again, with the expert in every seat that the caller has given
// no script. The record's own scripts are replaced too: they play a part, and seldom play to win.
// It returns nil if there is no such seat, if the plan is too short to sample, or if the sample cannot be finished:
// a script that fails only here must not spoil the run that was asked for.
func (s *Setup) SampleExpert(ctx context.Context, plan sim.Plan) *sim.Tally {
	fights := min(mostSampled, plan.Fights/fightsPerSample)
	unscripted := s.Unscripted()
	if fights < leastSampled || len(unscripted.EmptySeats()) == 0 {
		return nil
	}
	expert, err := scripts.Find("expert")
	if err != nil {
		return nil
	}
	filled, err := unscripted.Filled(expert)
	if err != nil {
		return nil
	}
	sample := filled.Plan(sim.Plan{Fights: fights, Seed: plan.Seed, Workers: plan.Workers, BestOf: plan.BestOf}, nil)
	if sample.Game.IsSolved() {
		sample.Workers = 1 // Each worker would solve the game, which takes longer than the fights.
	}
	tally, err := sim.Run(ctx, sample)
	if err != nil {
		return nil
	}
	return tally
}
