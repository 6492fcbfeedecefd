// Package search weighs choices by playing the fight out many times with the
// game's default players. It rolls dice of its own, so it never sees the real ones.
package search

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/bout/bout/engine"
)

// Budget is how many fights the search player plays out for one decision.
const Budget = 600

// maxPlayout is the most actions in one play-out. A fight that runs longer counts as a draw.
const maxPlayout = 3000

// A Searcher plays fights out. It reuses its memory, so each goroutine needs its own.
type Searcher struct {
	// Context, unless nil, cuts Rate short. Its result then means nothing.
	Context context.Context
	scratch engine.Position
	legal   []engine.Action
	played  int // the actions of the last play-out
}

// PlayOut finishes the fight from p after the given actions, and returns how it
// ended, in memory that the next call reuses. The seed decides the dice.
// A choice given as later is made at the first chance, in place of the default's.
func (s *Searcher) PlayOut(p engine.Position, actions []engine.Action, seed uint64, later ...engine.Action) engine.Position {
	s.scratch = p.CopyTo(s.scratch)
	p = s.scratch
	for _, a := range actions {
		p.Apply(a, nil)
	}
	dice, players := engine.Streams(seed)
	s.played = 0
	for step := p.Next(); s.played < maxPlayout && step.Need <= engine.Roll; s.played++ {
		if step.Need == engine.Roll {
			step = p.Apply(engine.Action(dice.Die(step.Sides)), nil)
		} else if len(later) > 0 && s.played < soon && s.isLegal(p, later[0]) {
			step, later = p.Apply(later[0], nil), nil
		} else {
			step = p.Apply(engine.ExpertChoice(p, step.Seat, players.Next()), nil)
		}
	}
	return p
}

// soon is how many actions a choice can be put off for.
const soon = 30

func (s *Searcher) isLegal(p engine.Position, a engine.Action) bool {
	s.legal = p.Legal(p.Actor(a), s.legal[:0])
	return slices.Contains(s.legal, a)
}

// Afford returns how many play-outs from p to make: the number wanted, or fewer
// in a fight so large or long that they would take many times the usual work.
// It counts work and not time, so it is the same on every machine.
func (s *Searcher) Afford(p engine.Position, wanted int) int {
	const usualWork, workPerAction = 30_000, 20
	s.PlayOut(p, nil, 0)
	return wanted * usualWork / max(usualWork, s.played*(workPerAction+p.Seats()))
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

// Outcome returns a side's Share, and the score that choices are ranked by: that share less the fight's toll.
func Outcome(end engine.Position, side int) (win, score float64) {
	win = Share(end, side)
	return win, win - end.Toll(side)
}

// A Mean is a running average.
type Mean struct {
	N            int
	sum, squares float64
}

// Add counts one more value.
func (m *Mean) Add(value float64) {
	m.N, m.sum, m.squares = m.N+1, m.sum+value, m.squares+float64(value*value)
}

// Value returns the average.
func (m Mean) Value() float64 { return m.sum / float64(max(1, m.N)) }

// Error returns the standard error of the average.
func (m Mean) Error() float64 {
	return math.Sqrt(max(0, m.squares-float64(m.sum*m.Value())) / float64(max(1, m.N*(m.N-1))))
}

// A Rating is how one choice fared.
type Rating struct {
	Action engine.Action
	Win    Mean
	Score  Mean // the win less the fight's toll
}

// Candidates returns the choices worth weighing, the default's first.
func Candidates(p engine.Position, seat int, chance uint64) []engine.Action {
	p = engine.SeenBy(p, seat)
	candidates := []engine.Action{engine.ExpertChoice(p, seat, chance)}
	for _, a := range p.Legal(seat, nil) {
		if a != candidates[0] && p.Advisable(seat, a) {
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
	stages, seeds := max(1, bits.Len(uint(len(ratings)-1))), engine.Stream(seed)
	for alive := len(ratings); ; alive = (alive + 1) / 2 {
		for range max(1, budget/stages/alive) {
			if s.Context != nil && s.Context.Err() != nil {
				return ratings
			}
			dice := seeds.Next()
			for i := range ratings[:alive] {
				s.Try(p, seat, &ratings[i], dice)
			}
		}
		slices.SortStableFunc(ratings[:alive], func(a, b Rating) int { return cmp.Compare(b.Score.Value(), a.Score.Value()) })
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

// Choose implements engine.Player.
func (s *Searcher) Choose(m *engine.Match, seat int) (engine.Action, error) {
	s.Context = m.Context
	p := engine.SeenBy(m.Position, seat)
	candidates := Candidates(p, seat, m.Chance())
	if len(candidates) > 1 {
		candidates[0] = s.Rate(p, seat, candidates, m.Chance(), s.Afford(p, Budget))[0].Action
	}
	return candidates[0], m.Stopped()
}
