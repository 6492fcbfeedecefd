package report

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// This file finds the telling move of a fight that would take too long to review.

// largestLifeSwing returns the move of the last fight that added most to a side's lead in life, or nil if none added to it.
// Of equal ones it is the last.
func largestLifeSwing(r *replays.Record, side int) (best *replays.Node) {
	if r.Game.Facts == nil {
		return nil
	}
	const rounding = 1e-9
	largest := 2 * rounding
	for _, s := range lifeSwings(r, side) {
		if s.gain > largest-rounding {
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
	lead := leadInLife(point.Position, side)
	for _, line := range last.Path()[start.Depth():] {
		isPlay := line.IsMove && point.Position.Next().Need != engine.Setup && !engine.IsResignation(line.Clauses())
		isAnswer := playLine(&point, line, side)
		before := lead
		lead = leadInLife(point.Position, side)
		if !isPlay {
			continue
		}
		if swings == nil || !isAnswer {
			swings = append(swings, swing{move: line})
		}
		swings[len(swings)-1].gain += lead - before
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
