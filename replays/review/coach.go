package review

import (
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
)

// A Coach gives hints and reviews. The zero Coach is ready, and the same Coach always says the same.
type Coach struct {
	Seed     uint64                // of the dice of its play-outs
	Brief    bool                  // it does a quarter of the work for a review, with wider margins
	Progress func(done, total int) // may be nil
}

// What the coach may spend, in seconds of one ordinary core. Work is counted and not timed, so results repeat.
const (
	solveWork  = 14.0
	reviewWork = 7.0
	hintWork   = 1.0
)

const z95 = 1.96

// The purposes for which the coach rolls dice. Each has its own, so that the luck of being picked is never counted.
const (
	forValuing = iota
	forPicking
	forComparing
)

func (c Coach) seedFor(purpose int) uint64 { return engine.Stream(c.Seed).At(purpose) }

// share returns how much of its usual work the coach does.
func (c Coach) share() float64 {
	if c.Brief {
		return 0.25
	}
	return 1
}

// solveWorkOf returns what it takes to solve a position, or +Inf.
func solveWorkOf(p engine.Position) float64 {
	if tractable, ok := p.(engine.Tractable); ok {
		return tractable.SolveWork()
	}
	return math.Inf(1)
}

// basis says where chances at p come from, and what they take for granted.
func basis(p engine.Position, exact bool) string {
	text := "Estimated, by playing the fight out with the expert in every seat. The margins cover the dice, " +
		"and not the expert's own mistakes or how your opponents really play."
	if exact {
		text = "Exact, for perfect play by both from then on."
	}
	if character, ok := p.(engine.Character); ok {
		text += " " + character.Limits()
	}
	return text
}

// inParallel does some tasks, by their numbers, on every core. Progress may be nil.
func inParallel(ctx context.Context, tasks int, progress func(done, total int), do func(s *search.Searcher, task int)) error {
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

// marginOf returns the 95% margin of a share of wins. What never happened in n tries may still have a chance of 3 in n.
func marginOf(wins search.Mean) float64 { return max(z95*wins.Error(), 3/float64(max(3, wins.N))) }
