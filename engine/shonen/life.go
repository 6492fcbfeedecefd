package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file shows how near a fighter is to falling, in a game that has no hit points.

// unanswered returns the hurts that a fighter has yet to answer.
func (f subject) unanswered() int {
	if f.s.phase == hurting && f.s.blow.target == f.seat {
		return f.s.blow.hurts
	}
	return 0
}

// carried returns the escalations that a fighter brought into this fight.
func (f *fighter) carried() int { return max(0, f.held()-f.fresh) }

// mostEscalations returns how many a fighter will take in this fight, if their limit or a house rule says.
func (f subject) mostEscalations() (most int, limited bool) {
	most = max(0, f.s.mostHeld-f.carried())
	if f.limit != noLimit {
		return min(most, f.limit), true
	}
	return most, f.s.mostHeld < maxEscalations
}

// lifeLook counts the hurts that take a fighter past their limit. For one who need never fall, it counts those
// that make a scar likely. A fighter who stands always has some left,
// since falling is their own choice.
func (f subject) lifeLook() engine.Look {
	var look engine.Look
	if most, limited := f.mostEscalations(); limited {
		look = f.hurtsToFall(most)
	} else {
		look = f.hurtsToScar()
	}
	switch {
	case f.dead():
		return engine.Look{Text: "dead", Value: engine.Int(0), Max: look.Max}
	case f.out:
		return engine.Look{Text: "out", Value: engine.Int(0), Max: look.Max}
	}
	return look
}

func (f subject) hurtsToFall(most int) engine.Look {
	left := most + 1 - f.fresh - f.unanswered()
	look := engine.Look{Value: engine.Int(max(1, left)), Max: most + 1}
	switch {
	case f.fresh > most:
		look.Text = "past the limit"
	case f.unanswered() > 0:
		look.Text = notation.Plural(f.unanswered(), "hurt") + " to answer"
	case left == 1:
		look.Text = "at the limit"
	default:
		look.Text = "can take " + notation.Plural(left-1, "hurt")
	}
	return look
}

func (f subject) hurtsToScar() engine.Look {
	scarring := likelyScar(f.s.shared)
	left := max(0, scarring-f.held()-f.unanswered())
	most := max(0, scarring-f.carried(), left)
	look := engine.Look{Text: "a scar is likely", Value: engine.Int(left + 1), Max: most + 1}
	if left > 0 {
		look.Text = notation.Plural(left, "hurt") + " to a scar"
	}
	return look
}

// likelyScar returns the fewest escalations whose fallout is more likely than not to scar.
func likelyScar(rules *shared) int {
	return slices.IndexFunc(rules.odds, func(odds bandOdds) bool { return odds[scarBand] > 0.5 })
}
