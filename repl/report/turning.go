package report

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// TurningPoint names, in a sentence, the move that did most for the winner of the fight which ends a record.
// It makes nobody wait, so only a solved game gets the review's answer. It returns "" if no move stands out.
// The record must be a copy that nobody changes, since a review may outlast the call.
func TurningPoint(ctx context.Context, r *replays.Record) string {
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
	winner := engine.SideAlias(final, final.Winner())
	return fmt.Sprintf("Move %d %s for %s: %s.", line.Number, verb, winner, deedOf(r, line))
}

// deedOf returns the first thing that is told of a line, without its asides, and without the abilities that come before it.
func deedOf(r *replays.Record, line *replays.Node) string {
	point := r.At(line.Parent)
	for _, event := range point.Tell(line).Events {
		if event.Text != "" && event.Kind != "ability" {
			return strings.TrimSuffix(aside.ReplaceAllString(event.Text, ""), ".")
		}
	}
	return replays.Unmarked(line.Clauses())
}

// aside matches a remark in brackets, or the sum of a roll after a colon.
var aside = regexp.MustCompile(` \([^()]*\)|: \d.*$`)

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
// What the other side loses in answering a blow counts for the blow.
func largestLifeSwing(r *replays.Record, side int) (best *replays.Node) {
	if r.Game.Facts == nil {
		return nil
	}
	last := r.Root.End()
	start := last.FightStart()
	point := r.At(start)
	var cause *replays.Node
	var swing, largest float64
	for _, line := range last.Path()[start.Depth():] {
		p := point.Position
		isPlay := p.Next().Need != engine.Setup && line.IsMove && !engine.IsResignation(line.Clauses())
		isFoesAnswer := p.Next().Need == engine.Choice && p.Asking() != r.Game.UsualAsking && p.Side(p.Next().Seat) != side
		if cause == nil || !isFoesAnswer {
			cause = line
			swing = 0
		}
		before := leadInLife(p, side)
		point.Play(line, nil) // Every line was verified as it entered the tree.
		if !isPlay {
			continue
		}
		swing += leadInLife(point.Position, side) - before
		if swing > largest {
			largest = swing
			best = cause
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
