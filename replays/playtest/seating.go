package playtest

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/replays/practice"
	"github.com/bout/bout/scripts"
)

// sharedWork returns what the expert may spend on each of so many set-ups. A few get as much as one alone.
func sharedWork(setups int) float64 {
	const few = 12
	return expert.SimWork * min(1, few/float64(setups))
}

// tutor returns what readies the expert for a set-up, with so much work.
func (study *Study) tutor(s *Setup, work float64) *practice.Tutor {
	return &practice.Tutor{
		Fight: practice.Fight{
			Record:      s.Record,
			Start:       s.Record.Root.End(),
			Roles:       s.rolesWithNewcomers(),
			Director:    s.director,
			KeepsLimits: !study.PastLimits,
		},
		Options: expert.Options{Work: work, Cache: study.Cache, Progress: study.Learning},
	}
}

// host returns the host of one worker.
func (study *Study) host(ctx context.Context, tutor *practice.Tutor, start engine.Position) *scripts.Host {
	return &scripts.Host{Print: study.Print, Tutor: tutor.ForHost(ctx, start), KeepsLimits: !study.PastLimits}
}

// plan returns the study's plan with the parts that say who fights.
func (study *Study) plan(ctx context.Context, s *Setup, tutor *practice.Tutor) sim.Plan {
	start := s.Record.Final()
	return s.hosted(study.Plan, func() *scripts.Host { return study.host(ctx, tutor, start) })
}

// hosted fills in who fights, with a host for each worker.
func (s *Setup) hosted(plan sim.Plan, newHost func() *scripts.Host) sim.Plan {
	plan.Game = s.Record.Game
	plan.Start = s.Record.Final()
	plan.Past = s.Record.History(s.Record.Root.End())
	plan.Players = func() ([]engine.Player, error) { return newHost().Players(plan.Start, s.Roles), nil }
	plan.Directed = s.directed(plan.Start, newHost)
	return plan
}

// Affordable returns how many of the plan's fights the expert plays in a few seconds from a set-up, which is one of so
// many. It counts the work of the first few and does not go by the clock, so that a seed repeats the run.
func (study Study) Affordable(ctx context.Context, s *Setup, setups int) int {
	const (
		budget = 2.5 // seconds of one ordinary core
		tried  = 20
		step   = 100
		least  = 200
	)
	if !s.seatsExpert() {
		return study.Plan.Fights
	}
	study.Print = nil
	host := study.host(ctx, study.tutor(s, sharedWork(setups)), s.Record.Final())
	first := sim.Plan{Fights: tried, Seed: study.Plan.Seed, Workers: 1, BestOf: study.Plan.BestOf}
	if _, err := sim.Run(ctx, s.hosted(first, func() *scripts.Host { return host })); err != nil {
		return study.Plan.Fights // The run itself meets the same error, and reports it.
	}
	fights := min(float64(study.Plan.Fights), max(least, budget*tried/host.Work()))
	return int(fights) / step * step
}
