package expert

import (
	"errors"

	"github.com/bout/bout/engine"
)

// mostChoices bounds one fight of practice.
const mostChoices = 3000

var errTooLong = errors.New("the fight has gone on too long to learn from")

// learningCost is how many times as long a decision takes if it is learned from.
const learningCost = 1.7

// A learner plays practice fights on one goroutine. It records each decision as it makes it, and after the fight
// turns them into gradients (gradient.go). Only its trainer changes the weights, between batches.
type learner struct {
	brain           *brain
	company         Company
	onlyCommonFacts bool // set to train the starting weights, which must suit every fight

	// The trainer sets these before each batch.
	entropyWeight float32
	scales        [mostNets]float32 // the usual size of an advantage
	lambdas       [mostNets]float32

	// The trainer reads these after it.
	gradients [mostNets]*gradient
	work      float64 // in all, in seconds of one ordinary core

	// These are of the fight in hand.
	match     engine.Match
	players   []engine.Player
	sharpness float32
	asked     int // also where there was only one choice
	decisions []decision

	// The slices of the decisions lie in these, so that one fight can reuse the memory of the last.
	facts   []engine.Measure
	starts  []int
	scores  []float32
	chances []float32

	// These are of the decision in hand.
	scorer      scorer
	priceSlopes [engine.AllFacts]float32
	sloped      factSet
}

// A decision is what the learner saw and did where it had several choices.
type decision struct {
	side    int
	net     int // an index into the brain
	sheet   engine.FactSheet
	summary vector
	value   float32
	scores  []float32 // by choice
	chances []float32 // with which each choice was drawn
	picked  int
}

// Choose implements engine.Player. It draws a choice by its score, and records the decision.
func (l *learner) Choose(m *engine.Match, seat int) (engine.Action, error) {
	p := m.Position
	l.asked++
	if l.asked > mostChoices {
		return 0, errTooLong
	}
	s := &l.scorer
	s.list(p, seat)
	if len(s.choices) == 1 {
		l.work += s.work(p)
		return s.choices[0], nil
	}
	index := netIndex(p, seat)
	best := s.score(l.brain.nets[index], p, seat)
	picked := s.draw(best, l.sharpness, m.Chance())
	l.decisions = append(l.decisions, decision{
		side:    p.Side(seat),
		net:     index,
		sheet:   engine.FactSheet{Facts: copyInto(&l.facts, s.sheet.Facts), Starts: copyInto(&l.starts, s.sheet.Starts)},
		summary: s.summary,
		value:   s.value,
		scores:  copyInto(&l.scores, s.scores),
		chances: copyInto(&l.chances, s.chances),
		picked:  picked,
	})
	l.work += float64(learningCost * s.work(p))
	return s.choices[picked], nil
}

// copyInto appends items to a buffer, and returns the part that holds them.
func copyInto[T any](buffer *[]T, items []T) []T {
	from := len(*buffer)
	*buffer = append(*buffer, items...)
	return (*buffer)[from:]
}

// practise plays one fight, and adds its gradients.
func (l *learner) practise(start engine.Position, seed uint64) error {
	if err := l.play(start, seed, practiceSharpness); err != nil {
		return err
	}
	l.addGradients()
	return nil
}

// play plays one fight, and leaves its decisions in l.decisions. One that goes on too long is left unfinished.
func (l *learner) play(start engine.Position, seed uint64, sharpness float32) error {
	l.sharpness = sharpness
	l.asked = 0
	l.decisions = l.decisions[:0]
	l.facts = l.facts[:0]
	l.starts = l.starts[:0]
	l.scores = l.scores[:0]
	l.chances = l.chances[:0]
	l.match.Game = start.Game()
	l.match.Reset(start, seed, 0, 0)
	l.players = l.company.seat(l.players[:0], start, l)
	err := l.match.PlayDirected(l.players, l.company.direct(l))
	l.work += l.company.work()
	if errors.Is(err, errTooLong) {
		return nil
	}
	return err
}
