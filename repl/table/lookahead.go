package table

import (
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/amend"
)

// This file tells an old line that only has to wait from one that can no longer happen. It plays on in a copy of the
// position, with choices that change as little as they can, and looks whether the line comes to fit.

// fitsLater reports whether an old line that is not legal now waits for something that must happen first.
// Later are the old lines after it.
func fitsLater(from engine.Position, line amend.OldLine, later []amend.OldLine) bool {
	if line.IsSequel { // It waits for a fight that is no longer over to be played out.
		return from.Next().Need.IsChoice() && !endsByItself(from)
	}
	if line.IsAnswer { // The window that it answered has gone.
		return false
	}
	const mostChoices = 300
	p := from.CopyTo(nil)
	lastRound := math.MaxInt // The search ends with the round in which someone is first free to act.
	for range mostChoices {
		step := p.Next()
		if !step.Need.IsChoice() || p.Round() > lastRound {
			return false
		}
		if lastRound == math.MaxInt && p.Asking() == p.Game().UsualAsking {
			if hasMoveFor(p, later) {
				return false // The record goes on from here without the line.
			}
			lastRound = p.Round()
		}
		playLeastChange(p, step.Seat)
		if fits(line, p) {
			return true
		}
	}
	return false
}

// hasMoveFor reports whether one of the first few old lines is a free move that can be made at a position.
func hasMoveFor(p engine.Position, lines []amend.OldLine) bool {
	const mostLines = 5
	return slices.ContainsFunc(lines[:min(mostLines, len(lines))], func(line amend.OldLine) bool {
		return line.Asking == p.Game().UsualAsking && fits(line, p)
	})
}

func fits(line amend.OldLine, p engine.Position) bool {
	_, err := line.Refit(p)
	return err == nil
}

// endsByItself reports whether a fight ends once its open window closes.
func endsByItself(from engine.Position) bool {
	p := from.CopyTo(nil)
	for engine.InMidMove(p) {
		playLeastChange(p, p.Next().Seat)
	}
	return engine.IsOver(p)
}

// playLeastChange makes the choice that changes least, and completes it with the lowest dice.
func playLeastChange(p engine.Position, seat int) {
	const lowestFace = 1
	step := p.Apply(leastChange(p, seat), nil)
	for step.Need == engine.Roll || step.Need == engine.Partial {
		if step.Need == engine.Roll {
			step = p.Apply(lowestFace, nil)
		} else {
			step = p.Apply(p.Default(step.Seat, 0), nil)
		}
	}
}

// leastChange returns the choice that lets a window go, or else one that gives the turn away without a roll.
// Failing both, it is the default player's.
func leastChange(p engine.Position, seat int) engine.Action {
	if closer, isOpen := p.Closer(seat); isOpen {
		return closer
	}
	for _, a := range slices.Backward(p.Legal(seat, nil)) {
		after := p.CopyTo(nil)
		step := after.Apply(a, nil)
		movesOn := step.Seat != seat || after.Asking() != p.Asking()
		if step.Need.IsChoice() && movesOn && after.Standing(seat) {
			return a
		}
	}
	return p.Default(seat, 0)
}
