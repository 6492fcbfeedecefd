package review

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/foresight"
)

// What a review that nobody has asked for may take. It is counted and not timed, so a busy machine gives the same answer.
const (
	mostCellsAtOnce = 400 // of a duel's grid: a plain deck has 36, and 324 take up to 0.7 s to solve
	mostWorkAtOnce  = 0.3 // to solve any other fight, in seconds of one ordinary core
)

// AtOnce returns the review of a record's last fight, or nil unless all of that fight is soon solved.
func AtOnce(ctx context.Context, r *replays.Record) *Fight {
	stories := gather(r)
	if len(stories) == 0 {
		return nil
	}
	last := stories[len(stories)-1]
	if last.moments[0].node.FightStart() != r.Root.End().FightStart() || !last.isSoonSolved() {
		return nil
	}
	source := foresight.Source{Record: r}
	if director, err := source.In(last.states[0].place.line).Director(); err != nil || director != nil {
		return nil // With a director, a fight can only be estimated.
	}
	report, err := review(ctx, coach.Coach{}, source, []*story{last})
	if err != nil {
		return nil
	}
	return report.Fights[0]
}

func (s *story) isSoonSolved() bool {
	if end := s.states[len(s.states)-1].position; end.Game().IsSolved() {
		return len(engine.OnGrid(end).Grid()) <= mostCellsAtOnce
	}
	work, coversAll := s.solveWork()
	return coversAll && work <= mostWorkAtOnce
}
