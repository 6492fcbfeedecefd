// Package search weighs choices by playing the fight out many times with the expert,
// and with the fight's director. It rolls dice of its own, so it never sees the real ones.
//
// The search is flat Monte Carlo, with no tree: a choice is worth the mean result of its play-outs. Choices are
// compared on the same dice (common random numbers), and the play-outs are shared among them by sequential halving.
// The winner of that is likely to have been lucky, so a caller that wants its lead measures it again on fresh dice.
package search

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
)

// Clearly is by how many standard errors a rival must lead, to be preferred to the expert's own choice.
const Clearly = 1.5

// A Searcher plays out the fights of one game. It reuses its memory, so each goroutine needs its own.
type Searcher struct {
	// Context, unless nil, cuts Rate and Compare short. Their results then mean nothing.
	Context  context.Context
	Expert   *expert.Expert // nil for one that has not practised; not to be changed after the first use
	Director Director       // may be nil
	// Meter, unless nil, is told what each play-out took.
	Meter func(work float64)
	// LastWork is what the last play-out took, in seconds of one ordinary core. It is counted and not timed.
	LastWork float64

	chooser   *expert.Chooser
	match     engine.Match
	legal     []engine.Action
	streams   []seatStreams // by seat
	directing float64       // the director's work in this play-out
	err       error
}

// Err returns the reason, if the results mean nothing: the context's, a failure of the director, or ErrTooLarge.
func (s *Searcher) Err() error {
	if s.Context != nil && s.Context.Err() != nil {
		return s.Context.Err()
	}
	return s.err
}

// A Rating is how one choice fared.
type Rating struct {
	Action engine.Action
	Win    Mean
	Score  Mean // as Outcome gives it
}

// Candidates returns the choices worth weighing, in the expert's order. Giving up comes last.
func (s *Searcher) Candidates(p engine.Position, seat int) []engine.Action {
	p = engine.SeenBy(p, seat)
	candidates := s.chooserFor(p).Rank(p, seat)
	for _, a := range p.Legal(seat, nil) {
		if !slices.Contains(candidates, a) && p.Advisable(seat, a) && engine.KeepsLimit(p, a) {
			candidates = append(candidates, a)
		}
	}
	return candidates
}

// Rate returns the candidates best first. It spends the budget in stages, and
// drops the worse half after each. Within a stage all meet the same dice.
func (s *Searcher) Rate(p engine.Position, seat int, candidates []engine.Action, seed uint64, budget int) []Rating {
	p = engine.SeenBy(p, seat)
	ratings := make([]Rating, len(candidates))
	for i, a := range candidates {
		ratings[i].Action = a
	}
	stages := max(1, bits.Len(uint(len(ratings)-1))) // log2 of the candidates, rounded up
	seeds := engine.Stream(seed)
	for alive := len(ratings); ; alive = (alive + 1) / 2 {
		for range max(1, budget/stages/alive) {
			if s.Err() != nil {
				return ratings
			}
			dice := seeds.Next()
			for i := range ratings[:alive] {
				s.Try(p, seat, &ratings[i], dice)
			}
		}
		slices.SortStableFunc(ratings[:alive], func(a, b Rating) int {
			return cmp.Compare(b.Score.Value(), a.Score.Value())
		})
		if alive <= 2 {
			return ratings
		}
	}
}

// Try adds one play-out to a rating, from the position as the seat sees it.
func (s *Searcher) Try(p engine.Position, seat int, r *Rating, seed uint64) {
	p = engine.SeenBy(p, seat)
	win, score := Outcome(s.PlayOut(p, []engine.Action{r.Action}, seed), p.Side(seat))
	r.Win.Add(win)
	r.Score.Add(score)
}

// A Difference is how much better one choice has done than another on the same dice.
type Difference struct{ Win, Score Mean }

// Compare adds pairs of play-outs to a difference. Later is as for PlayOut, and goes with the other choice.
func (s *Searcher) Compare(
	d *Difference, p engine.Position, one, other []engine.Action, seed uint64, pairs int, later ...engine.Action,
) {
	side := p.Side(p.Actor(one[0]))
	for range pairs {
		if s.Err() != nil {
			return
		}
		dice := engine.Stream(seed).At(d.Win.N)
		winOne, scoreOne := Outcome(s.PlayOut(p, one, dice), side)
		winOther, scoreOther := Outcome(s.PlayOut(p, other, dice, later...), side)
		d.Win.Add(winOne - winOther)
		d.Score.Add(scoreOne - scoreOther)
	}
}

// NearEqual is the difference between two exact chances that is too small to choose by.
const NearEqual = 2e-4
