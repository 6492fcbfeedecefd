// Package coach weighs the choices of a position. Hints, reviews and scripts all get their chances from it.
//
// A chance comes from one of three places. A game of secret choices has its equilibrium (package solve). A small fight
// of open play is solved exactly by its game (engine.Solver). Any other is estimated by play-outs (package search).
package coach

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/search"
)

// A Coach gives hints, and is passed to a review. The zero Coach is ready, and the same Coach always says the same.
type Coach struct {
	Seed     uint64                // of the dice of its play-outs
	Progress func(done, total int) // may be nil
	Oracles  *Oracles              // what the caller has solved already; may be nil
	MostWork float64               // unless 0, lowers what it may spend, in seconds of one ordinary core
	Cache    string                // the folder that keeps what the expert has learned; "" for none
	Ration   *Ration               // nil for the full work of a hint
	Workers  int                   // how many goroutines may make play-outs; 0 for one on each core
	// ReviewLimit, unless 0, is the work past which a review is refused. A very long record needs more than MostWork.
	ReviewLimit float64
}

// A Ration holds a Coach to a little work, on the caller's goroutine. It learns nothing, and solves no fight of open
// play, because what that takes depends on what has been solved before.
type Ration struct {
	Work  float64            // to aim for, in seconds of one ordinary core
	Meter func(work float64) // is told what each play-out took
}

// What the coach may spend, in seconds of one ordinary core. Work is counted and not timed, so results repeat.
const (
	MostSolveWork = 14.0
	hintWork      = 1.7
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

// Goroutines returns how many may make play-outs.
func (c Coach) Goroutines() int { return cmp.Or(c.Workers, runtime.GOMAXPROCS(0)) }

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

// Learning returns how the coach has the expert learn, for some work.
func (c Coach) Learning(work float64) expert.Options {
	if c.Ration != nil {
		return expert.Options{}
	}
	return expert.Options{Work: work, Cache: c.Cache, Progress: c.Progress}
}

// Basis says where chances at p come from, and what they take for granted.
func Basis(p engine.Position, isDirected, exact bool) string {
	text := "Estimated, by playing the fight out with the expert in every seat. The margins cover the dice, " +
		"and not the expert's own mistakes or how your opponents really play."
	if isDirected {
		text += " The director is foreseen."
	}
	if exact {
		text = "Exact, for perfect play by both from then on."
	}
	if character := p.Game().Character; character != nil {
		text += " " + character.Limits
	}
	return text
}

// NearlySolved is the Basis for a deck whose solution is not quite exact. Doubt is what a best reply gains against it.
func NearlySolved(doubt float64) string {
	return fmt.Sprintf("Approximate: with this deck, a patient opponent can take up to %.2f points from the mix.", 100*doubt)
}

// MarginOf returns the 95% margin of a share of wins. What never happened in n tries may still have a chance of 3 in n.
func MarginOf(wins search.Mean) float64 { return max(Z95*wins.Error(), 3/float64(max(3, wins.N))) }
