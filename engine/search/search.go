// Package search weighs choices by playing the fight out many times with the expert,
// and with the fight's director. It rolls dice of its own, so it never sees the real ones.
//
// The search is flat Monte Carlo, with no tree: a choice is worth the mean result of its play-outs. Choices are
// compared on the same dice (common random numbers), and the play-outs are shared among them by sequential halving.
// The winner of that is likely to have been lucky, so it must beat the expert's choice again on fresh dice.
package search

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
)

// Budget is how many pairs of play-outs the search player tests a rival to the expert's choice on.
// It picks that rival with as many play-outs again.
const Budget = 600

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
	scratch   engine.Position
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

// Choose implements engine.Player. It plays perfectly where the fight is soon solved.
func (s *Searcher) Choose(m *engine.Match, seat int) (engine.Action, error) {
	const mostSolveWork = 4 // seconds of one ordinary core
	s.Context = m.Context
	s.err = nil
	p := engine.SeenBy(m.Position, seat)
	candidates := s.Candidates(p, seat)
	if len(candidates) == 1 {
		return candidates[0], m.Stopped()
	}
	if engine.SolveWork(p) <= mostSolveWork {
		oracle, err := p.Game().Solver.Solve(cmp.Or(m.Context, context.Background()), p, nil)
		if err != nil {
			return 0, err
		}
		return s.perfect(oracle, p, candidates), nil
	}
	return s.challenge(p, seat, candidates, m.Chance()), m.Stopped()
}

// challenge returns the expert's choice, unless the best of all does better again on dice that did not pick it.
func (s *Searcher) challenge(p engine.Position, seat int, candidates []engine.Action, seed uint64) engine.Action {
	const mostRivals, fewestEach = 8, 10
	budget := s.Afford(p, 2*Budget)
	candidates = candidates[:min(len(candidates), mostRivals, max(1, budget/fewestEach))]
	if len(candidates) == 1 {
		return candidates[0]
	}
	rival := s.Rate(p, seat, candidates, seed, budget)[0].Action
	if rival == candidates[0] {
		return rival
	}
	freshSeed := ^seed
	var d Difference
	s.Compare(&d, p, []engine.Action{rival}, candidates[:1], freshSeed, budget/2)
	if s.Err() == nil && d.Score.Value() > Clearly*d.Score.Error() {
		return rival
	}
	return candidates[0]
}

// NearEqual is the difference between two exact chances that is too small to choose by.
const NearEqual = 2e-4

// perfect returns a best choice. Of near equals it takes the first that does not end the round,
// since a player who is ahead could otherwise pass for ever and call that best.
func (s *Searcher) perfect(oracle engine.Oracle, p engine.Position, candidates []engine.Action) engine.Action {
	wins := make([]float64, len(candidates))
	stays := make([]bool, len(candidates))
	for i, a := range candidates {
		s.scratch = p.CopyTo(s.scratch)
		s.scratch.Apply(a, nil)
		wins[i] = oracle.Win(s.scratch, p.Side(p.Actor(a)))
		stays[i] = s.scratch.Round() == p.Round()
	}
	best := slices.Max(wins)
	for i, a := range candidates {
		if stays[i] && wins[i] >= best-NearEqual {
			return a
		}
	}
	return candidates[slices.Index(wins, best)]
}
