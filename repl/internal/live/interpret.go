package live

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Interpret reads one choice that a person has typed for a seat. It may start with what people call that seat.
func Interpret(p engine.Position, seat int, text string) ([]engine.Action, error) {
	actions, failure := engine.Interpret(p, seat, text)
	if failure == nil {
		return actions, nil
	}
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
		return engine.Interpret(p, seat, strings.Repeat(" ", choiceAt)+text[choiceAt:]) // Errors keep their places.
	}
	return nil, failure
}
