// Package coach weighs the choices of a position. Hints, reviews and scripts all get their chances from it.
//
// A chance comes from one of three places. A game of secret choices has its equilibrium (package solve). A small fight
// of open play is solved exactly by its game (engine.Solver). Any other is estimated by play-outs (package search).
package coach

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
)

// A Coach gives hints, and is passed to a review. The zero Coach is ready, and the same Coach always says the same.
type Coach struct {
	Seed     uint64                // of the dice of its play-outs
	Progress func(done, total int) // may be nil
	Oracles  *Oracles              // what the caller has solved already; may be nil
	MostWork float64               // unless 0, lowers what it may spend, in seconds of one ordinary core
	Ration   *Ration               // nil for the full work of a hint
}

// A Ration holds a Coach to a little work, on the caller's goroutine. It solves no fight of open play,
// because what that takes depends on what has been solved before.
type Ration struct {
	Work  float64            // to aim for, in seconds of one ordinary core
	Meter func(work float64) // is told what each play-out took
}

// What the coach may spend, in seconds of one ordinary core. Work is counted and not timed, so results repeat.
const (
	MostSolveWork = 14.0
	hintWork      = 1.0
)

// Negligible is the difference between two chances that is only the solver's rounding.
const Negligible = 1e-6

// Z95 is the number of standard errors in a margin of 95%.
const Z95 = 1.96

// The purposes for which the coach rolls dice. Each has its own seed,
// so that a choice which was picked for its lucky dice is not measured on them too.
const (
	ForValuing = iota
	ForPicking
	ForComparing
)

// SeedFor returns the seed of the dice for a purpose.
func (c Coach) SeedFor(purpose int) uint64 { return engine.Stream(c.Seed).At(purpose) }

// work returns what the play-outs of one hint should take.
func (c Coach) work() float64 {
	if c.Ration != nil {
		return c.Ration.Work
	}
	return c.Afford(hintWork)
}

// Afford returns how much of some work the coach may do.
func (c Coach) Afford(work float64) float64 {
	if c.MostWork == 0 {
		return work
	}
	return min(work, c.MostWork)
}

func (c Coach) newSearcher(ctx context.Context) *search.Searcher {
	searcher := &search.Searcher{Context: ctx}
	if c.Ration != nil {
		searcher.Meter = c.Ration.Meter
	}
	return searcher
}

// each does some tasks, by their numbers.
func (c Coach) each(ctx context.Context, tasks int, do func(s *search.Searcher, task int)) error {
	if c.Ration == nil {
		return InParallel(ctx, tasks, nil, do)
	}
	searcher := c.newSearcher(ctx)
	for task := range tasks {
		do(searcher, task)
	}
	return ctx.Err()
}

// Basis says where chances at p come from, and what they take for granted.
func Basis(p engine.Position, exact bool) string {
	text := "Estimated, by playing the fight out with the expert in every seat. The margins cover the dice, " +
		"and not the expert's own mistakes or how your opponents really play."
	if exact {
		text = "Exact, for perfect play by both from then on."
	}
	if character := p.Game().Character; character != nil {
		text += " " + character.Limits
	}
	return text
}

// InParallel does some tasks, by their numbers, on every core. Progress may be nil.
func InParallel(
	ctx context.Context, tasks int, progress func(done, total int), do func(s *search.Searcher, task int),
) error {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for worker := range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			searcher := &search.Searcher{Context: ctx}
			for next := int(taken.Add(1)); next <= tasks && ctx.Err() == nil; next = int(taken.Add(1)) {
				do(searcher, next-1)
				if worker == 0 && progress != nil {
					progress(next, tasks)
				}
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

// MarginOf returns the 95% margin of a share of wins. What never happened in n tries may still have a chance of 3 in n.
func MarginOf(wins search.Mean) float64 { return max(Z95*wins.Error(), 3/float64(max(3, wins.N))) }
