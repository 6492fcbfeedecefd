package search

import (
	"slices"

	"github.com/bout/bout/engine"
)

const (
	// mostChoices bounds one play-out. A fight that runs longer counts as a draw.
	mostChoices = 10_000
	// mostDelay is for how many other choices one can be put off.
	mostDelay = 12
)

// seatStreams are the random numbers of one seat in one round. Each has its own, so that two play-outs which differ
// in one choice still meet the same dice afterwards, and their difference is mostly the choice's doing.
type seatStreams struct {
	round         int // 0 until it is first needed
	dice, choices engine.Stream
}

// PlayOut finishes the fight from p after the given actions, with the game's expert in every seat, and returns how it
// ended, in memory that the next call reuses. The seed decides the dice.
// A choice given as later is made at the first chance, in place of the expert's.
func (s *Searcher) PlayOut(
	p engine.Position, actions []engine.Action, seed uint64, later ...engine.Action,
) engine.Position {
	s.scratch = p.CopyTo(s.scratch)
	p = s.scratch
	for _, a := range actions {
		p.Apply(a, nil)
	}
	s.streams = slices.Grow(s.streams[:0], p.Seats())[:p.Seats()]
	clear(s.streams)
	choose := engine.Position.Default
	if expert := p.Game().Expert; expert != nil {
		choose = expert.Choose
	}
	seeds, _ := engine.Streams(seed)
	round := p.Round()
	s.choices = 0
	for step := p.Next(); s.choices < mostChoices && step.Need <= engine.Roll; {
		for step.Seat >= len(s.streams) { // The rules have brought in more fighters.
			s.streams = append(s.streams, seatStreams{})
		}
		own := &s.streams[step.Seat]
		if own.round != round {
			own.round = round
			own.dice, own.choices = engine.Streams(seeds.At(round*engine.MaxFighters + step.Seat))
		}
		if step.Need == engine.Roll {
			step = p.Apply(engine.Action(own.dice.Die(step.Sides)), nil)
			continue
		}
		if len(later) > 0 && s.choices < mostDelay && s.isLegal(p, later[0]) {
			step = p.Apply(later[0], nil)
			later = nil
		} else {
			step = p.Apply(choose(p, step.Seat, own.choices.Next()), nil)
		}
		s.choices++
		round = p.Round()
	}
	if s.Meter != nil {
		s.Meter(float64(1+s.choices) * workPerChoice(p))
	}
	return p
}

// workPerChoice returns what one choice of a play-out takes, in seconds of one ordinary core.
func workPerChoice(p engine.Position) float64 {
	const defaultPlayerWork = 50e-9
	if expert := p.Game().Expert; expert != nil {
		return expert.Work(p)
	}
	return defaultPlayerWork
}

func (s *Searcher) isLegal(p engine.Position, a engine.Action) bool {
	s.legal = p.Legal(p.Actor(a), s.legal[:0])
	return slices.Contains(s.legal, a)
}

// Work estimates what one play-out from p takes, in seconds of one ordinary core.
// It counts choices and not time, so it is the same on every machine.
func (s *Searcher) Work(p engine.Position) float64 {
	const tries = 4
	choices := tries // Even a fight that is over must be copied.
	for seed := range uint64(tries) {
		s.PlayOut(p, nil, seed)
		choices += s.choices
	}
	return float64(choices) / tries * workPerChoice(p)
}

// Afford returns how many play-outs from p to make: the number wanted, or fewer
// in a fight so large or long that they would take many times the usual work.
func (s *Searcher) Afford(p engine.Position, wanted int) int {
	const usualWork = 40e-6 // seconds for one play-out
	return int(float64(wanted) * min(1, usualWork/s.Work(p)))
}

// Share returns what the end of a fight gives a side: 1 for a win, a half if nobody won.
func Share(end engine.Position, side int) float64 {
	switch end.Winner() {
	case side:
		return 1
	case engine.NoSide:
		return 0.5
	}
	return 0
}

// Outcome returns a side's Share, and the score that choices are ranked by: that share less a little for the
// fight's toll and its length. The little is so small that it decides only between near equals.
func Outcome(end engine.Position, side int) (win, score float64) {
	const (
		weight        = 0.02 // of the burden, where a win is 1
		mostForLength = 0.05 // the burden of an endless fight
		longFight     = 20   // the rounds at which it is half of that
	)
	rounds := float64(end.Round())
	burden := end.Toll(side) + mostForLength*rounds/(rounds+longFight)
	win = Share(end, side)
	return win, win - float64(weight*burden)
}
