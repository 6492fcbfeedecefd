package playtest

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
)

// A Study is what a simulation needs besides the set-ups.
type Study struct {
	Plan     sim.Plan                  // the seed, the workers, and the fights behind each final figure
	Side     string                    // the team whose wins count, or a fighter of it; "" is the first side
	Print    func(script, text string) // gets what scripts print, from any goroutine
	Progress func(done, total int)     // in fights; the total is an estimate that never changes; may be nil

	Learning   func(done, total int) // is told how far the expert has come with a set-up, from any goroutine; may be nil
	Cache      string                // the folder that keeps what the expert has learned; "" for none
	PastLimits bool                  // scripts may go past their fighters' limits
}

// A Share is how often one side won.
type Share struct{ Wins, Fights, Unfinished int }

// Value returns the share, from 0 to 1.
func (s Share) Value() float64 { return float64(s.Wins) / float64(max(1, s.Fights)) }

func (s Share) plus(other Share) Share {
	return Share{s.Wins + other.Wins, s.Fights + other.Fights, s.Unfinished + other.Unfinished}
}

// sideIn returns the side whose wins count.
func (study *Study) sideIn(p engine.Position) (int, error) {
	if study.Side == "" {
		return p.Side(0), nil
	}
	seats, err := engine.SeatsOf(p, study.Side)
	if err != nil {
		return 0, err
	}
	return p.Side(seats[0]), nil
}

// A trial plays stretches of a study's fights. A fight's dice depend on its number, and not on the set-up.
type trial struct {
	Study
	played   int
	expected int
	work     float64 // what the expert may spend on each set-up
}

// play plays count fights of a set-up, starting with the one numbered from. After an interruption it returns
// those that were finished. Observe may be nil.
func (t *trial) play(ctx context.Context, s *Setup, from, count int, observe func(*engine.Match, int)) (Share, error) {
	plan := t.plan(ctx, s, t.tutor(s, t.work))
	side, err := t.sideIn(plan.Start)
	if err != nil {
		return Share{}, err
	}
	plan.Seed = t.Plan.FightSeed(from)
	plan.Fights = count
	plan.Observe = observe
	if t.Progress != nil {
		plan.Progress = func(done int) { t.Progress(min(t.played+done, t.expected-1), t.expected) }
	}
	tally, err := sim.Run(ctx, plan)
	t.played += tally.Fights
	if failure, ok := errors.AsType[*sim.Failure](err); ok {
		failure.Index += from
		err = s.Explain(failure)
	}
	return Share{Wins: tally.Wins[side], Fights: tally.Fights, Unfinished: tally.Unfinished}, err
}

// A fingerprint sums up the choices and dice of some fights, in any order.
type fingerprint struct{ sum atomic.Uint64 }

// observe adds a fight. It suits sim.Plan.Observe.
func (f *fingerprint) observe(m *engine.Match, index int) {
	hash := uint64(index)
	for _, action := range m.Trail {
		hash = engine.Stream(hash + uint64(action)).At(0)
	}
	f.sum.Add(hash)
}

// value returns a number that is the same for the same fights.
func (f *fingerprint) value() uint64 { return f.sum.Load() }
