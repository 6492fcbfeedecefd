package command

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// This file finds the turning point of a fight that has just ended, without making anyone wait.

// showAftermath names the turning point of a fight, and what to type next.
func showAftermath(call *Call, nextStep string) {
	nextStep = cmp.Or(ladderStep(call), nextStep)
	if turning := turningPoint(call); turning != "" {
		call.Out.Line(screen.Ask, `%s "review" tells more. %s`, turning, nextStep)
		return
	}
	call.Out.Line(screen.Ask, `"review" tells skill from luck. %s`, nextStep)
}

// turningPoint returns a sentence, or "" if no move stands out.
func turningPoint(call *Call) string {
	p := call.Position()
	if !call.isAtTerminal() || p.Winner() == engine.NoSide {
		return ""
	}
	winner := engine.SideAlias(p, p.Winner())
	if p.Game().IsSolved() {
		turning := exactTurning(call)
		if turning == nil {
			return ""
		}
		return fmt.Sprintf("Move %d turned it for %s.", turning.Move, winner)
	}
	line := largestLifeSwing(call.Record(), call.Fight().Line(), p.Winner())
	if line == nil {
		return ""
	}
	return fmt.Sprintf("Move %d swung it most for %s.", line.Number, winner)
}

// exactTurning returns the review's turning point, or nil if that is not ready at once.
// House rules can make a duel slow to solve.
func exactTurning(call *Call) *review.Turning {
	const longestWait = 200 * time.Millisecond
	ctx, cancel := context.WithTimeout(call.Ctx, longestWait)
	defer cancel()
	last := call.Fight().Line()
	lastMove := last.Number
	copied, _ := call.Record().Public(last) // The review may outlast this call.
	found := make(chan *review.Turning, 1)
	go func() {
		defer close(found)
		result, err := review.Of(ctx, coach.Coach{}, copied)
		if err != nil || len(result.Fights) == 0 {
			return
		}
		if fight := result.Fights[len(result.Fights)-1]; fight.LastLine().Number == lastMove {
			found <- fight.Turning
		}
	}()
	select {
	case turning := <-found:
		return turning
	case <-ctx.Done():
		return nil
	}
}

// largestLifeSwing returns the move of a fight that added most to a side's lead in life, or nil if none added to it.
func largestLifeSwing(r *replays.Record, last *replays.Node, side int) (best *replays.Node) {
	if r.Game.Facts == nil {
		return nil
	}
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
