package search

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
)

const (
	// mostChoices bounds one play-out, as does the game's cap on rounds. A fight that runs longer counts as a draw.
	mostChoices = 10_000
	// mostWork bounds one play-out too, in seconds of one ordinary core. Past it, the Searcher fails.
	mostWork = 0.5
	// mostDelay is how many other choices may come before PlayOut gives up on its later choice.
	mostDelay = 12
)

// ErrTooLarge is the failure of a play-out that is past the limit on its work.
var ErrTooLarge = errors.New("the fight is too large to play out, so no chance can be given")

// seatStreams are the random numbers of one seat in one round. Each has its own, so that two play-outs which differ
// in one choice still meet the same dice afterwards, and their difference is mostly the choice's doing.
type seatStreams struct {
	round         int // 0 until it is first needed
	dice, choices engine.Stream
}

// PlayOut finishes the fight from p after the given actions, with the expert in every seat, and returns how it
// ended, in memory that the next call reuses. The seed decides the dice.
// A choice given as later is made at the first chance, in place of the expert's.
func (s *Searcher) PlayOut(
	p engine.Position, actions []engine.Action, seed uint64, later ...engine.Action,
) engine.Position {
	const (
		setUpWork   = 1e-6
		joiningWork = 200e-9 // for each fighter whom a newcomer finds there
	)
	chooser := s.chooserFor(p)
	chooser.Work = setUpWork
	p = s.begin(p, actions, seed)
	s.streams = slices.Grow(s.streams[:0], p.Seats())[:p.Seats()]
	clear(s.streams)
	seeds, _ := engine.Streams(seed)
	round := p.Round()
	lastRound := round + p.Game().Cap
	choices := 0
	for step := p.Next(); step.Need <= engine.Roll && s.err == nil; {
		if choices >= mostChoices || round >= lastRound {
			break
		}
		for step.Seat >= len(s.streams) { // More fighters have come in.
			s.streams = append(s.streams, seatStreams{})
			chooser.Work += float64(joiningWork * float64(len(s.streams)))
		}
		own := &s.streams[step.Seat]
		if own.round != round {
			own.round = round
			own.dice, own.choices = engine.Streams(seeds.At(round*engine.MaxFighters + step.Seat))
		}
		if step.Need == engine.Roll {
			step = s.apply(engine.Action(own.dice.Die(step.Sides)))
			continue
		}
		if len(later) > 0 && choices < mostDelay && s.isLegal(p, later[0]) {
			step = s.apply(later[0])
			later = nil
		} else {
			step = s.apply(chooser.Choice(p, step.Seat, own.choices.Next()))
		}
		choices++
		round = p.Round()
		if chooser.Work+s.directing > mostWork {
			s.err = ErrTooLarge
		}
	}
	s.LastWork = chooser.Work + s.directing
	if s.Meter != nil {
		s.Meter(s.LastWork)
	}
	return p
}

// begin returns a copy of p on which the actions have been played, and the director has had its say.
func (s *Searcher) begin(p engine.Position, actions []engine.Action, seed uint64) engine.Position {
	m := &s.match
	m.Game = p.Game()
	m.Reset(p, ^seed, 0, 0)
	s.directing = 0
	if s.Director != nil && s.err == nil {
		var owed []engine.Cue
		owed, s.err = s.Director.Rewind(m)
		if len(actions) == 0 { // Once a choice is made, it is too late for the lines that the director still owed.
			m.PlayCues(owed)
		}
		s.directing = s.Director.Work()
	}
	for _, a := range actions {
		m.Apply(a)
	}
	if s.Director != nil && len(actions) > 0 {
		s.direct()
	}
	return m.Position
}

func (s *Searcher) apply(a engine.Action) engine.Step {
	if s.Director == nil {
		return s.match.Position.Apply(a, nil)
	}
	s.match.Apply(a)
	s.direct()
	return s.match.Position.Next()
}

func (s *Searcher) chooserFor(p engine.Position) *expert.Chooser {
	if s.chooser == nil {
		player := s.Expert
		if player == nil {
			player = expert.Novice(p.Game())
		}
		s.chooser = player.NewChooser()
	}
	return s.chooser
}

func (s *Searcher) isLegal(p engine.Position, a engine.Action) bool {
	s.legal = p.Legal(p.Actor(a), s.legal[:0])
	return slices.Contains(s.legal, a)
}

// Work estimates what one play-out from p takes, in seconds of one ordinary core.
// It counts choices and not time, so it is the same on every machine.
func (s *Searcher) Work(p engine.Position) float64 {
	const tries = 2
	work := 0.0
	for seed := range uint64(tries) {
		s.PlayOut(p, nil, seed)
		work += s.LastWork
	}
	return work / tries
}

// Outcome returns a side's engine.Share, and the score that choices are ranked by: that share less a little for the
// fight's toll and its length. The little is so small that it decides only between near equals.
func Outcome(end engine.Position, side int) (win, score float64) {
	const (
		weight        = 0.02 // of the burden, where a win is 1
		mostForLength = 0.05 // the burden of an endless fight
		longFight     = 20   // the rounds at which it is half of that
	)
	rounds := float64(end.Round())
	burden := end.Toll(side) + mostForLength*rounds/(rounds+longFight)
	win = engine.Share(end, side)
	return win, win - float64(weight*burden)
}
