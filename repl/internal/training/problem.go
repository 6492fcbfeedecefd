// Package training turns the mistakes of saved fights into problems, and decides which to set when.
// It has no screen and no input, and it changes no record.
package training

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// A Problem is a position in which a mistake was made. It does not hold its record.
type Problem struct {
	Key      string // the same for like positions
	Position engine.Position
	Seat     int
	Setting  coach.Setting
	Mistake  review.Verdict // the worst that was made in it
	Times    int            // how many were

	Source string // the file of the worst
	Move   int
	LeadUp []string // the last moves before it, without marks and notes, which could give the answer away
}

func leadUpTo(c review.Choice) (lines []string) {
	const mostLines = 3
	if c.LeadIn != "" {
		lines = append(lines, fmt.Sprintf("%d. %s", c.Line.Number, c.LeadIn))
	}
	for n := c.Line; len(lines) < mostLines && !n.StartsFight() && n.Parent.IsMove; n = n.Parent {
		lines = append(lines, fmt.Sprintf("%d. %s", n.Parent.Number, replays.Unmarked(n.Parent.Clauses())))
	}
	slices.Reverse(lines)
	return lines
}

// keyOf names a position as the one who chooses meets it. On a grid that is the same from either seat.
func keyOf(r *replays.Record, c review.Choice) string {
	p := c.Position
	hash := sha256.New()
	fmt.Fprintln(hash, r.Game.Name, r.Tag("Rules"))
	for _, a := range p.Legal(c.Seat, nil) {
		fmt.Fprintln(hash, p.Label(a))
	}
	if r.Game.IsSolved() {
		at := engine.OnGrid(p)
		if c.Seat == 1 {
			at = at.Swapped()
		}
		fmt.Fprintln(hash, at.Coordinates(), at.RoundsLeft())
		if round, side := at.Deadline(); round > 0 || at.Dials() != nil {
			fmt.Fprintln(hash, side, at.Dials())
		}
	} else {
		fmt.Fprintln(hash, c.Seat, p.Key(nil))
	}
	for n := r.Root.Next(); n != nil && !n.IsMove; n = n.Next() {
		fmt.Fprintln(hash, n.Text) // A position's own key leaves out what the set-up has fixed.
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// A Grade is how well a problem was answered.
type Grade uint8

// The grades.
const (
	Right Grade = iota // nothing is better by more than the margin
	Close              // something is, by too little for a mark
	Wrong
)

// GradeOf grades an answer.
func GradeOf(v review.Verdict) Grade {
	switch {
	case v.Mark != "":
		return Wrong
	case v.Loss <= max(v.Margin, coach.Negligible):
		return Right
	}
	return Close
}
