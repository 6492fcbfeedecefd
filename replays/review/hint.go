package review

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
)

// Advice is one choice with its winning chance.
// It has the fields of coach.Advice, and is a type of this package because programs were written against that.
type Advice coach.Advice

// A Counsel is a hint for one fighter.
type Counsel = coach.Counsel

// Hint returns a seat's best choices, the best first, and whether the chances are exact.
func Hint(ctx context.Context, p engine.Position, seat int) (advice []Advice, exact bool) {
	counsel, _ := Coach{}.Hint(ctx, p, seat) // The only error is the context's.
	for _, choice := range counsel.Choices {
		advice = append(advice, Advice(choice))
	}
	return advice, counsel.Exact
}

// Hint weighs a seat's choices. It must have some. The only error is the context's.
func (c Coach) Hint(ctx context.Context, p engine.Position, seat int) (Counsel, error) {
	return coach.Coach{Seed: c.Seed, MostWork: c.MostWork, Progress: c.Progress}.Hint(ctx, p, seat)
}
