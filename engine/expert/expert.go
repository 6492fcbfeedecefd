// Package expert is a player for any game, which learns the fight in front of it by playing it.
//
// A game gives it plain facts about a position and its choices (engine.Facts). It starts from weights that were trained
// on many generated fights, and then practises the one that it is given, with its scripts and its director.
// Work is counted and not timed, so it learns the same on every machine.
package expert

import (
	"context"

	"github.com/bout/bout/engine"
)

// A Scenario is a fight to learn.
type Scenario struct {
	Start engine.Position
	// Company, unless nil, returns a new Company. It is called once for each goroutine that practises.
	Company func() Company
	// Text tells the scenario from any other, for the cache: its lines, its rules, and its scripts with their sources.
	// Without it, nothing is kept.
	Text string
}

// Options say how to learn.
type Options struct {
	Work     float64               // in seconds of one ordinary core; 0 leaves the starting weights as they are
	Cache    string                // the folder that keeps what has been learned; "" for none
	Progress func(done, total int) // may be nil
	Turn     chan struct{}         // unless nil, holds a value for each that is learning, so that others wait
}

// An Expert has learned one scenario. It is never changed, so goroutines can share it.
type Expert struct{ brain *brain }

// What to spend on learning, in seconds of one ordinary core.
const (
	HintWork = 3.6 // where someone waits for one decision
	SimWork  = 7.0 // for a simulation
)

// Effort scales all learning. Tests lower it, before they learn anything.
var Effort = 1.0

// Novice returns a game's expert with its starting weights, which takes no time.
func Novice(game *engine.Game) *Expert {
	if game.Facts == nil {
		return new(Expert)
	}
	return &Expert{brain: newBrain(game)}
}

// Learn returns the expert of a scenario. It fails if the context ends or a script fails.
func Learn(ctx context.Context, scenario Scenario, options Options) (*Expert, error) {
	game := scenario.Start.Game()
	if game.Facts == nil || options.Work == 0 {
		return Novice(game), nil
	}
	c := adapting
	c.work = float64(options.Work * Effort)
	if scenario.Text == "" {
		return learn(ctx, scenario, c, options.Progress)
	}
	key := keyOf(scenario, c)
	known := recall(key, options.Cache)
	if known == nil && options.Turn != nil {
		options.Turn <- struct{}{}
		defer func() { <-options.Turn }()
		known = recall(key, options.Cache) // Whoever went before may have learned the same.
	}
	if known != nil {
		return known, nil
	}
	learned, err := learn(ctx, scenario, c, options.Progress)
	if err == nil {
		keep(key, options.Cache, learned)
	}
	return learned, err
}

// adapting is the course for one scenario.
var adapting = course{step: 0.02, ownStep: 0.06, curiosity: 0.12, batch: 800}

func learn(ctx context.Context, scenario Scenario, c course, progress func(done, total int)) (*Expert, error) {
	s := newSchool(newBrain(scenario.Start.Game()))
	s.invite(scenario)
	if err := s.audition(ctx, s.brain.trusting(), scenario.Start, c, 0); err != nil {
		return nil, err
	}
	unpractised := s.brain.clone()
	if err := s.teach(ctx, c, func(uint64) engine.Position { return scenario.Start }, progress); err != nil {
		return nil, err
	}
	const astray = 0.2 // An unpractised side is easy to exploit, so only a far worse result undoes its practice.
	return &Expert{brain: s.brain}, s.audition(ctx, unpractised, scenario.Start, c, astray)
}

// rehearsing is the course for one position of a scenario that has been learned.
var rehearsing = course{step: 0.015, ownStep: 0.05, curiosity: 0.05, batch: 400, seed: 7, headStart: 20}

// Rehearse returns the expert as it is after practising from one position on. A fight may have gone where its practice
// from the start seldom did, and what is left of it is quicker to learn than the whole.
func (e *Expert) Rehearse(ctx context.Context, from Scenario, work float64) (*Expert, error) {
	if e.brain == nil {
		return e, nil
	}
	c := rehearsing
	c.work = float64(work * Effort)
	s := newSchool(e.brain.clone())
	s.invite(from)
	for _, m := range s.memories {
		m.batches = c.headStart
	}
	err := s.teach(ctx, c, func(uint64) engine.Position { return from.Start }, nil)
	return &Expert{brain: s.brain}, err
}
