package review

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
)

// A Coach gives hints and reviews. The zero Coach is ready, and the same Coach always says the same.
type Coach struct {
	Seed     uint64                // of the dice of its play-outs
	Brief    bool                  // it does a quarter of the work for a review, with wider margins
	MostWork float64               // see coach.Coach
	Progress func(done, total int) // may be nil
}

// reviewWork is what a review may spend, in seconds of one ordinary core.
// It is counted and not timed, so results repeat.
const reviewWork = 7.0

// Hint weighs a seat's choices. It must have some. The only error is the context's.
func (c Coach) Hint(ctx context.Context, p engine.Position, seat int) (coach.Counsel, error) {
	return coach.Coach{Seed: c.Seed, MostWork: c.MostWork, Progress: c.Progress}.Hint(ctx, p, seat)
}

func (c Coach) seedFor(purpose int) uint64 { return engine.Stream(c.Seed).At(purpose) }

// share returns how much of its usual work the coach does.
func (c Coach) share() float64 {
	if c.MostWork > 0 {
		return c.MostWork / reviewWork
	}
	if c.Brief {
		return 0.25
	}
	return 1
}
