package training

import (
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/replays/review"
)

// Weigh judges an answer. The two choices that the review has named keep its verdict,
// which a second estimate might contradict.
func (p *Problem) Weigh(ctx context.Context, judge *review.Judge, answer []engine.Action) (review.Verdict, error) {
	if p.Position.Game().IsSolved() {
		return judge.Weigh(ctx, p.Setting, p.Position, answer)
	}
	if slices.Equal(answer, p.actionsOf(p.Mistake.Played)) {
		return p.Mistake, nil
	}
	better := p.actionsOf(p.Mistake.Better)
	if slices.Equal(answer, better) {
		return review.Verdict{Played: p.Mistake.Better}, nil
	}
	if len(better) != 1 {
		better = nil // A rival is one action.
	}
	return judge.Weigh(ctx, p.Setting, p.Position, answer, better...)
}

// actionsOf reads a choice that a review has named. It returns nil if that is not legal.
func (p *Problem) actionsOf(text string) []engine.Action {
	actions, _ := engine.Interpret(p.Position, p.Seat, text)
	return actions
}

// NewJudge returns the judge that grades answers.
func NewJudge() review.Judge {
	const work, solveWork = 1.0, 3.5 // for one answer, in seconds of one ordinary core
	return review.Judge{Work: work, SolveWork: solveWork, Learning: expert.Options{Work: work, Cache: expert.CacheFolder()}}
}
