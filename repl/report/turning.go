package report

import (
	"context"
	"fmt"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// TurningPoint names, in a sentence, the move that did most for the winner of the fight which ends a record.
// It makes nobody wait, so only a solved game gets the review's answer. It returns "" if no move stands out.
// The record must be a copy that nobody changes, since a review may outlast the call.
func TurningPoint(ctx context.Context, r *replays.Record) string {
	const longestMove = 50 // columns
	final := r.Final()
	if !engine.IsOver(final) || final.Winner() == engine.NoSide {
		return ""
	}
	var line *replays.Node
	verb := "turned it"
	if r.Game.IsSolved() {
		line = reviewedTurningPoint(ctx, r)
	} else {
		line = largestLifeSwing(r, final.Winner())
		verb = "swung it most"
	}
	if line == nil {
		return ""
	}
	move := screen.Truncate(replays.Unmarked(line.Clauses()), longestMove)
	return fmt.Sprintf("Move %d %s for %s: %s.", line.Number, verb, engine.SideAlias(final, final.Winner()), move)
}

// reviewedTurningPoint returns nil if the review is not ready at once. House rules can make a duel slow to solve.
func reviewedTurningPoint(ctx context.Context, r *replays.Record) *replays.Node {
	const longestWait = 200 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	last := r.Root.End()
	found := make(chan *replays.Node, 1)
	go func() {
		defer close(found)
		result, err := review.Of(ctx, coach.Coach{}, r)
		if err != nil || len(result.Fights) == 0 {
			return
		}
		fight := result.Fights[len(result.Fights)-1]
		if fight.Turning != nil && fight.LastLine().Number == last.Number {
			line, _ := last.Move(fight.Turning.Move) // The review has named a move of this line.
			found <- line
		}
	}()
	select {
	case line := <-found:
		return line
	case <-ctx.Done():
		return nil
	}
}

// largestLifeSwing returns the move of the last fight that added most to a side's lead in life, or nil if none added to it.
func largestLifeSwing(r *replays.Record, side int) (best *replays.Node) {
	if r.Game.Facts == nil {
		return nil
	}
	last := r.Root.End()
	start := last.FightStart()
	point := r.At(start)
	largest := 0.0
	for _, line := range last.Path()[start.Depth():] {
		wasSettingUp := point.Position.Next().Need == engine.Setup
		before := leadInLife(point.Position, side)
		point.Play(line, nil) // Every line was verified as it entered the tree.
		if wasSettingUp || !line.IsMove || engine.IsResignation(line.Clauses()) {
			continue
		}
		if swing := leadInLife(point.Position, side) - before; swing > largest {
			largest = swing
			best = line
		}
	}
	return best
}

func leadInLife(p engine.Position, side int) (lead float64) {
	for _, other := range engine.Sides(p) {
		life := p.Game().Facts.Life(p, other)
		if other == side {
			lead += life
		} else {
			lead -= life
		}
	}
	return lead
}
