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

// largestLifeSwing returns the move of the last fight that added most to a side's lead in life, or nil if none added to it.
func largestLifeSwing(r *replays.Record, side int) (best *replays.Node) {
	if r.Game.Facts == nil {
		return nil
	}
	largest := 0.0
	for _, s := range lifeSwings(r, side) {
		if s.gain > largest {
			largest = s.gain
			best = s.move
		}
	}
	return best
}

// A swing is what a move, with the answers to it on later lines, did for a side's lead in life.
type swing struct {
	move *replays.Node
	gain float64
}

func lifeSwings(r *replays.Record, side int) (swings []swing) {
	last := r.Root.End()
	start := last.FightStart()
	point := r.At(start)
	for _, line := range last.Path()[start.Depth():] {
		p := point.Position
		isPlay := line.IsMove && p.Next().Need != engine.Setup && !engine.IsResignation(line.Clauses())
		before := leadInLife(p, side)
		isAnswer := playLine(&point, line, side)
		if !isPlay {
			continue
		}
		if swings == nil || !isAnswer {
			swings = append(swings, swing{move: line})
		}
		swings[len(swings)-1].gain += leadInLife(point.Position, side) - before
	}
	return swings
}

// playLine plays a line, and reports whether it answers the move before it: in a window, or as a foe of the side who is hurt.
func playLine(point *replays.Point, line *replays.Node, side int) (isAnswer bool) {
	hasChosen := false
	hand := new(engine.Hand)
	hand.Watch = func(p engine.Position, a engine.Action) {
		if hand.Moves == 0 || hasChosen { // Before its first move, a line may close a window that was left open.
			return
		}
		hasChosen = true
		isAnswer = engine.InMidMove(p) || p.Side(p.Actor(a)) != side && p.Asking() != p.Game().UsualAsking
	}
	point.Play(line, hand) // Every line was verified as it entered the tree.
	return isAnswer
}

// withWindowsClosed returns a copy of a position in which any blow that is open has landed.
func withWindowsClosed(p engine.Position) engine.Position {
	p = p.CopyTo(nil)
	for p.Next().Need == engine.Choice {
		closer, isOpen := p.Closer(p.Next().Seat)
		if !isOpen {
			break
		}
		p.Apply(closer, nil)
	}
	return p
}

func leadInLife(p engine.Position, side int) (lead float64) {
	p = withWindowsClosed(p)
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
