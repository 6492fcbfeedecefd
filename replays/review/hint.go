package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/engine/solve"
)

// Advice is one choice with its winning chance.
type Advice struct {
	Text   string
	Win    float64
	Margin float64 // at 95%; 0 where the chance is exact
	Often  float64 // its share of the best mix, where the game is solved
	Toll   float64 // what the fight is then expected to cost apart from its result
}

// Hint returns a seat's best choices, the best first, and whether the chances are exact.
func Hint(ctx context.Context, p engine.Position, seat int) (advice []Advice, exact bool) {
	if solvable, ok := p.(engine.Solvable); ok {
		solution := solve.Solve(solvable)
		worth, mix := solution.Worth(solvable, seat), solution.Mix(solvable, seat)
		for i, a := range p.Legal(seat, nil) {
			advice = append(advice, Advice{Text: p.Label(a), Win: math.Round(worth[i]/negligible) * negligible, Often: mix[i]})
		}
		slices.SortStableFunc(advice, func(a, b Advice) int { return cmp.Or(cmp.Compare(b.Often, a.Often), cmp.Compare(b.Win, a.Win)) })
		return advice, true
	}
	const mostShown = 5
	searcher := search.Searcher{Context: ctx}
	ratings := searcher.Rate(p, seat, search.Candidates(p, seat, 0), 1<<32, searcher.Afford(p, 8*search.Budget))
	for _, found := range ratings[:min(len(ratings), mostShown)] {
		r := search.Rating{Action: found.Action}
		for i := searcher.Afford(p, 2*playouts); i > 0 && ctx.Err() == nil; i-- {
			searcher.Try(p, seat, &r, uint64(i))
		}
		advice = append(advice, Advice{Text: p.Label(r.Action), Win: r.Win.Value(), Margin: z95 * r.Win.Error(), Toll: r.Win.Value() - r.Score.Value()})
	}
	slices.SortStableFunc(advice, func(a, b Advice) int { return cmp.Compare(b.Win-b.Toll, a.Win-a.Toll) })
	return advice, false
}
