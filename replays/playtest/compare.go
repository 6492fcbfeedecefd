package playtest

import (
	"context"
	"errors"
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/replays/practice"
)

// A Run is the fights of one set-up.
type Run struct {
	Setup *Setup
	Start engine.Position
	Tally *sim.Tally
	// Exact has each side's chance if all play perfectly. It is nil unless the expert played and has solved the fight.
	Exact map[int]float64
	// Casual is of the first fights again, with the default player in the seats that the expert filled. It may be nil.
	Casual *sim.Tally
}

// A Comparison is the runs of several set-ups on the same dice.
type Comparison struct {
	Runs      []Run
	Identical bool // there are several, and every one played the same fights
}

// Compare plays the study's plan from each set-up, and writes the fights to save unless that is nil.
// If ctx ends, it returns the runs so far with the error, and the last of them is short.
func (study Study) Compare(ctx context.Context, setups []*Setup, save io.Writer) (Comparison, error) {
	var c Comparison
	distinct := map[uint64]bool{}
	for i, setup := range setups {
		tutor := study.tutor(setup, sharedWork(len(setups)))
		plan := study.plan(ctx, setup, tutor)
		if study.Progress != nil {
			each := plan.Fights
			plan.Progress = func(done int) { study.Progress(i*each+done, len(setups)*each) }
		}
		if save != nil {
			plan = setup.Saving(plan, save)
		}
		var fights fingerprint
		if len(setups) > 1 {
			plan.Observe = fights.observe
		}
		tally, err := sim.Run(ctx, plan)
		if failure, ok := errors.AsType[*sim.Failure](err); ok {
			return Comparison{}, setup.Explain(failure)
		}
		run := Run{Setup: setup, Start: plan.Start, Tally: tally}
		if err == nil && plan.BestOf == 0 && setup.seatsExpert() {
			run.Exact, err = exactShares(ctx, tutor, plan.Start)
		}
		if err == nil {
			run.Casual = study.playCasually(ctx, setup, tutor)
			err = ctx.Err()
		}
		c.Runs = append(c.Runs, run)
		if err != nil {
			return c, err
		}
		distinct[fights.value()] = true
	}
	c.Identical = len(setups) > 1 && len(distinct) == 1
	return c, nil
}

// exactShares returns each side's chance under perfect play, or nil if the tutor does not solve the fight.
func exactShares(ctx context.Context, tutor *practice.Tutor, start engine.Position) (map[int]float64, error) {
	var oracle engine.Oracle
	switch {
	case tutor.Director == nil && start.Game().IsSolved():
		oracle = solve.NewOracle(start)
	case tutor.Solves(start):
		skill, err := tutor.Skill(ctx, start, nil)
		if err != nil {
			return nil, err
		}
		oracle = skill.Oracle
	default:
		return nil, nil
	}
	shares := map[int]float64{}
	for _, side := range engine.Sides(start) {
		shares[side] = oracle.Win(start, side)
	}
	return shares, nil
}

// playCasually returns the tally of casual play, or nil if there is none or it cannot be finished: a script that fails
// only here must not spoil the run that was asked for. An expert that keeps a seat does not learn again.
func (study Study) playCasually(ctx context.Context, s *Setup, tutor *practice.Tutor) *sim.Tally {
	const mostFights = 2000
	casual := s.casual()
	if casual == nil {
		return nil
	}
	study.Print = nil
	study.Plan.Fights = min(study.Plan.Fights, mostFights)
	tally, err := sim.Run(ctx, study.plan(ctx, casual, tutor))
	if err != nil {
		return nil
	}
	return tally
}
