package table

import (
	"errors"

	"github.com/bout/bout/engine"
)

// An Intent is a whole choice that a person is about to make.
type Intent struct {
	Position engine.Position // before it, and before any secret choice of its round
	Actions  []engine.Action
}

// Intents returns the choices that an input would make for people, up to its first roll.
// It asks no script and draws no die, so they tell nothing of what is to come.
// HasFaces reports whether the input goes on to give the faces of that roll itself.
func (f *Fight) Intents(in Input) (intents []Intent, hasFaces bool) {
	switch in := in.(type) {
	case Line:
		return f.intentsOf(in)
	case CloseWindow:
		if closer, open := f.Closer(); open {
			return []Intent{{Position: f.Position(), Actions: []engine.Action{closer}}}, false
		}
	}
	return nil, false
}

func (f *Fight) intentsOf(line Line) (intents []Intent, hasFaces bool) {
	start := f.Position()
	isOpen := false // the last intent may have more actions
	h := f.dryHand()
	h.Speaker = f.speakerIn(line.Retry)
	if start.Next().Need == engine.Secret {
		// Any choice will do for the script, whose own is not chosen yet.
		h.Secret = func(seat int) (engine.Action, error) { return start.Legal(seat, nil)[0], nil }
	}
	isTyped := func(p engine.Position, seat int) bool {
		isPerson := !castOf(p, f.editor.Seats()).playsItself(p, seat)
		return isPerson || line.Retry != nil && line.Retry.Seat == seat
	}
	h.Watch = func(p engine.Position, a engine.Action) {
		need := p.Next().Need
		hasFaces = hasFaces || need == engine.Roll
		if need == engine.Partial && isOpen {
			last := &intents[len(intents)-1]
			last.Actions = append(last.Actions, a)
			return
		}
		isOpen = !hasFaces && need.IsChoice() && need != engine.Partial && isTyped(p, p.Actor(a))
		if isOpen {
			seen := engine.SeenBy(p, p.Actor(a)).CopyTo(nil)
			intents = append(intents, Intent{Position: seen, Actions: []engine.Action{a}})
		}
	}
	if err := h.Play(start.CopyTo(nil), line.Clauses); err != nil && !errors.Is(err, engine.ErrDry) {
		return nil, false // The error is reported when the line is played in earnest.
	}
	return intents, hasFaces
}
