package report

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

const (
	// longestTurningWait is how long the end of a fight may wait for its turning point. A duel's usually takes 40 ms.
	longestTurningWait = 2 * time.Second
	mostTurningWork    = 0.3 // to solve any other fight, in seconds of one ordinary core
)

// TurningPoint names, in a sentence, the move that decided the fight which ends a record. It returns "" if none stands out.
// A fight that is soon solved gets the review's answer. For any other, the sentence claims only the heaviest blow.
// The record must be a copy that nobody changes, since a review may outlast the call.
func TurningPoint(ctx context.Context, r *replays.Record) string {
	final := r.Final()
	if !engine.IsOver(final) || final.Winner() == engine.NoSide {
		return ""
	}
	if r.Game.IsSolved() || isSoonSolved(r) {
		fight := quickReview(ctx, r)
		if fight == nil || fight.Turning == nil {
			return ""
		}
		line, _ := r.Root.End().Move(fight.Turning.Move) // The review has named a move of this line.
		return fmt.Sprintf("The turning point: %s.", deedOf(r, line))
	}
	if line := largestLifeSwing(r, final.Winner()); line != nil {
		return fmt.Sprintf("The heaviest blow: %s.", deedOf(r, line))
	}
	return ""
}

// deedOf returns the first thing that is told of a line, without its asides, and without the abilities that come before it.
func deedOf(r *replays.Record, line *replays.Node) string {
	point := r.At(line.Parent)
	for _, event := range point.Tell(line).Events {
		if event.Text != "" && event.Kind != "ability" {
			return strings.TrimRight(aside.ReplaceAllString(event.Text, ""), ".!")
		}
	}
	return replays.Unmarked(line.Clauses())
}

// aside matches a remark in brackets, or the sum of a roll after a colon.
var aside = regexp.MustCompile(` \([^()]*\)|: \d.*$`)

// quickReview returns the review of the last fight, or nil if that is not ready in time. It may then still be reading r.
func quickReview(ctx context.Context, r *replays.Record) *review.Fight {
	ctx, cancel := context.WithTimeout(ctx, longestTurningWait)
	defer cancel()
	lastMove := r.Root.End().Number
	found := make(chan *review.Fight, 1)
	go func() {
		defer close(found)
		result, err := review.Of(ctx, coach.Coach{}, r)
		if err != nil || len(result.Fights) == 0 {
			return
		}
		if fight := result.Fights[len(result.Fights)-1]; fight.LastLine().Number == lastMove {
			found <- fight
		}
	}()
	select {
	case fight := <-found:
		return fight
	case <-ctx.Done():
		return nil
	}
}

// isSoonSolved reports whether every fight of a record takes little work to solve, and nobody joins one late.
func isSoonSolved(r *replays.Record) bool {
	for _, fight := range series.Of(r).Fights {
		lines := fight.Lines()
		first := slices.IndexFunc(lines, func(line *replays.Node) bool { return line.IsMove })
		if first < 0 {
			return false
		}
		start := r.At(lines[first].Parent).Position
		if start.Seats() != fight.Final.Seats() || engine.SolveWork(start) > mostTurningWork {
			return false
		}
	}
	return true
}
