package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/notation"
)

// OptionText returns a written clause as an option shows it: without its actor or rolled faces.
func OptionText(c notation.Clause) string {
	args := slices.Clone(c.Args[c.Verb:])
	for i := range args {
		if args[i].Kind == notation.Dice {
			args[i].Faces = nil
			args[i].Total = 0
		}
	}
	return notation.Print(notation.Clause{Args: args})
}

// Interpret returns the actions of one choice, written without its actor or faces.
func Interpret(p Position, seat int, text string) ([]Action, error) {
	line, err := notation.Parse(text)
	if err != nil {
		return nil, err
	}
	if len(line.Clauses) != 1 {
		return nil, errors.New("want one choice")
	}
	clause := line.Clauses[0]
	if first := clause.Args[0]; !first.IsName() || !notation.Same(first.Text, p.Name(seat)) {
		clause.Args = append([]notation.Arg{notation.Name(p.Name(seat))}, clause.Args...)
	}
	var actions []Action
	alone := true
	h := DryHand()
	h.Watch = func(p Position, a Action) {
		alone = alone && (actions == nil || p.Next().Need == Partial)
		actions = append(actions, a)
	}
	if err := h.Play(p.CopyTo(nil), []notation.Clause{clause}); err != nil && err != ErrDry {
		return nil, err
	}
	if h.Rolls > 0 {
		return nil, errors.New("a choice cannot name the faces of its dice")
	}
	if !alone || actions == nil {
		return nil, fmt.Errorf("that is not one answer to this question: %s", p.Question())
	}
	return actions, nil
}
