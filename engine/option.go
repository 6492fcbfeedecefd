package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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

// Interpret returns the actions of one choice of a seat, written without faces.
// It may start with the seat's name, or with what people call the seat.
func Interpret(p Position, seat int, text string) ([]Action, error) {
	actions, failure := readChoice(p, seat, text)
	if failure == nil {
		return actions, nil
	}
	// Only now is the first word tried as a player's name, since a move may be called the same.
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 || len(line.Clauses[0].Args) < 2 {
		return nil, failure
	}
	args := line.Clauses[0].Args
	for named := range p.Seats() {
		if !notation.Same(args[0].Text, p.Alias(named)) && !notation.Same(args[0].Text, p.Name(named)) {
			continue
		}
		if named != seat {
			return nil, fmt.Errorf("this choice is %s's, not %s's", p.Alias(seat), p.Alias(named))
		}
		choiceAt := args[1].At
		return readChoice(p, seat, strings.Repeat(" ", choiceAt)+text[choiceAt:]) // Errors keep their places.
	}
	return nil, failure
}

// readChoice reads a choice that starts with the seat's own name, or with no name.
func readChoice(p Position, seat int, text string) ([]Action, error) {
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
	h.ChoicesOnly = true
	h.Watch = func(p Position, a Action) {
		alone = alone && (actions == nil || p.Next().Need == Partial)
		actions = append(actions, a)
	}
	err = h.Play(p.CopyTo(nil), []notation.Clause{clause})
	if err != nil && err != ErrDry && err != ErrNoChoice {
		return nil, err
	}
	if !alone || actions == nil || err == ErrNoChoice {
		return nil, fmt.Errorf("that is not one answer to this question: %s", p.Question())
	}
	return actions, nil
}

// Formality returns the action that is made unasked for a seat with nothing to choose: the closing of its window,
// or else its first choice.
func Formality(p Position, seat int) (Action, bool) {
	if !p.Forced(seat) {
		return 0, false
	}
	if closer, inWindow := p.Closer(seat); inWindow {
		return closer, true
	}
	return p.Legal(seat, nil)[0], true
}
