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
	// Turn, unless nil, is a semaphore. Its capacity is how many may learn at once, and the others wait.
	Turn chan struct{}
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
	plan := adapting
	plan.work = float64(options.Work * Effort)
	if scenario.Text == "" {
		return learn(ctx, scenario, plan, options.Progress)
	}
	key := keyOf(scenario, plan)
	known := loadCached(key, options.Cache)
	if known == nil && options.Turn != nil {
		select {
		case options.Turn <- struct{}{}:
			defer func() { <-options.Turn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		known = loadCached(key, options.Cache) // Whoever went before may have learned the same.
	}
	if known != nil {
		return known, nil
	}
	learned, err := learn(ctx, scenario, plan, options.Progress)
	if err == nil {
		storeCached(key, options.Cache, learned)
	}
	return learned, err
}

// adapting is the schedule for one scenario.
var adapting = schedule{step: 0.02, ownStep: 0.06, entropyWeight: 0.12, batch: 800}

// learn trains a brain from the starting weights. A trial before and one after guard the result: see trial.go.
func learn(ctx context.Context, scenario Scenario, plan schedule, progress func(done, total int)) (*Expert, error) {
	t := newTrainer(newBrain(scenario.Start.Game()))
	t.seatCompany(scenario)
	if err := t.keepBetter(ctx, t.brain.followingDefault(), scenario.Start, plan, 0); err != nil {
		return nil, err
	}
	unpractised := t.brain.clone()
	if err := t.train(ctx, plan, func(uint64) engine.Position { return scenario.Start }, progress); err != nil {
		return nil, err
	}
	const leastLead = 0.2 // An unpractised side is easy to exploit, so only a far worse result undoes its practice.
	return &Expert{brain: t.brain}, t.keepBetter(ctx, unpractised, scenario.Start, plan, leastLead)
}

// rehearsing is the schedule for one position of a scenario that has been learned.
var rehearsing = schedule{step: 0.015, ownStep: 0.05, entropyWeight: 0.05, batch: 400, seed: 7}

// Rehearse returns the expert as it is after practising from one position on. A fight may have gone where its practice
// from the start seldom did, and what is left of it is quicker to learn than the whole.
func (e *Expert) Rehearse(ctx context.Context, from Scenario, work float64) (*Expert, error) {
	if e.brain == nil {
		return e, nil
	}
	plan := rehearsing
	plan.work = float64(work * Effort)
	t := newTrainer(e.brain.clone())
	t.seatCompany(from)
	const headStart = 20 // batches of warm-up that are left out, since the values are this fight's already
	for _, state := range t.states {
		state.batches = headStart
	}
	err := t.train(ctx, plan, func(uint64) engine.Position { return from.Start }, nil)
	return &Expert{brain: t.brain}, err
}
