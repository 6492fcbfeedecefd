package playtest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/bout/bout/engine"
)

// A Campaign sends one party through several scenarios. It ends at the first fight that the party does not win.
type Campaign struct {
	Label  string // what sets it apart in a comparison
	Team   string
	Stages []Stage
}

// A Stage is one scenario, set up around the party as that starts the campaign.
type Stage struct {
	Name string
	*Setup
}

// Vary returns a campaign for each combination of the values in specs. Each spec changes the stages that it fits.
func (c Campaign) Vary(specs []string) ([]Campaign, error) {
	campaigns := []Campaign{c}
	for _, spec := range specs {
		what, values, err := readSpec(spec, maxVariants)
		if err != nil {
			return nil, err
		}
		if len(campaigns)*len(values) > maxVariants {
			return nil, fmt.Errorf("--vary makes more variants than the limit of %d", maxVariants)
		}
		var varied []Campaign
		for _, base := range campaigns {
			for _, value := range values {
				variant, err := base.with(what, value)
				if err != nil {
					return nil, fmt.Errorf("--vary %s=%s: %w", what, value, err)
				}
				varied = append(varied, variant)
			}
		}
		campaigns = varied
	}
	return campaigns, nil
}

// with changes each stage that has the setting. It fails only if none has.
func (c Campaign) with(what, value string) (Campaign, error) {
	c.Label = strings.TrimSpace(c.Label + " " + what + "=" + value)
	c.Stages = slices.Clone(c.Stages)
	var misfits []error
	for i, stage := range c.Stages {
		if setup, err := stage.with(what, value); err == nil {
			c.Stages[i].Setup = setup
		} else {
			misfits = append(misfits, err)
		}
	}
	if len(misfits) == len(c.Stages) {
		return c, misfits[0]
	}
	return c, nil
}

// Travel runs a campaign as many times as the study's plan has fights. Variants is how many campaigns are being
// compared, which share the expert's work. If ctx ends, it returns the runs so far.
func (study Study) Travel(ctx context.Context, c Campaign, variants int) (*Journey, error) {
	stages, err := study.readyStages(c, variants)
	if err != nil {
		return nil, err
	}
	journey := newJourney(c)
	var lock sync.Mutex
	count := func(won int, last engine.Position) {
		lock.Lock()
		defer lock.Unlock()
		journey.add(won, last)
		if study.Progress != nil {
			study.Progress(journey.Runs, study.Plan.Fights)
		}
	}

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var taken atomic.Int64
	work := func() {
		r := newRunner(ctx, &study, stages, c.Team)
		for ctx.Err() == nil {
			index := int(taken.Add(1)) - 1
			if index >= study.Plan.Fights {
				return
			}
			won, err := r.run(study.Plan.FightSeed(index))
			if err != nil {
				cancel(err)
				return
			}
			count(won, r.match.Position)
		}
	}
	var workers sync.WaitGroup
	for range study.Plan.Workers {
		workers.Go(work)
	}
	workers.Wait()
	return journey, context.Cause(ctx)
}
