package playtest

import (
	"context"
	"errors"
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
)

// A Run is the fights of one set-up.
type Run struct {
	Setup *Setup
	Start engine.Position
	Tally *sim.Tally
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
		plan := setup.Plan(study.Plan, study.Print)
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
		c.Runs = append(c.Runs, Run{Setup: setup, Start: plan.Start, Tally: tally})
		if err != nil {
			return c, err
		}
		distinct[fights.value()] = true
	}
	c.Identical = len(setups) > 1 && len(distinct) == 1
	return c, nil
}
