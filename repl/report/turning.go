package report

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// TurningPoint names, in a sentence, the move that decided the fight which ends a record. It returns "" if none stands out.
// A fight that is soon solved gets the review's answer. Any other gets the move that took most from the loser.
func TurningPoint(ctx context.Context, r *replays.Record) string {
	final := r.Final()
	if !engine.IsOver(final) || final.Winner() == engine.NoSide {
		return ""
	}
	if fight := review.AtOnce(ctx, r); fight != nil {
		if fight.Turning == nil {
			return ""
		}
		line, _ := r.Root.End().Move(fight.Turning.Move) // The review has named a move of this line.
		return fmt.Sprintf("The turning point: %s.", deedOf(r, line))
	}
	if line := largestLifeSwing(r, final.Winner()); line != nil {
		return fmt.Sprintf("The telling move: %s.", deedOf(r, line))
	}
	return ""
}

// deedOf returns the first thing that is told of a line, without its asides, and without the abilities that come before it.
func deedOf(r *replays.Record, line *replays.Node) string {
	point := r.At(line.Parent)
	for _, event := range point.Tell(line).Events {
		if event.Kind == "combo" { // Its text starts with the dice that it spends.
			return fmt.Sprintf("%s plays %s", point.Position.Alias(event.Actor.Seat), event.Verb)
		}
		if event.Text != "" && event.Kind != "ability" {
			return strings.TrimRight(aside.ReplaceAllString(event.Text, ""), ".!")
		}
	}
	return replays.Unmarked(line.Clauses())
}

// aside matches a remark in brackets, or the sum of a roll after a colon.
var aside = regexp.MustCompile(` \([^()]*\)|: \d.*$`)
