package repl

import (
	"context"
	"fmt"
	"strings"

	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/review"
)

// What the tutor may spend on one line, in seconds of one ordinary core.
const (
	tutorWork      = 0.3
	tutorSolveWork = 0.3
)

// A tutor warns of a bad move before it is played, and so before the script's answer or any die is known.
type tutor struct {
	isOn  bool
	judge review.Judge
}

// worst returns the costliest mistake among some choices. Its mark is empty if none is one.
func (t *tutor) worst(ctx context.Context, intents []table.Intent) (review.Verdict, error) {
	var worst review.Verdict
	for _, intent := range intents {
		t.judge.Work = tutorWork / float64(len(intents))
		t.judge.SolveWork = tutorSolveWork
		v, err := t.judge.Weigh(ctx, intent.Position, intent.Actions)
		if err != nil {
			return review.Verdict{}, err
		}
		if v.Mark != "" && v.Loss > worst.Loss {
			worst = v
		}
	}
	return worst, nil
}

func tutorCommand(s *session, args string) error {
	switch strings.ToLower(args) {
	case "on":
		s.tutor.isOn = true
	case "off":
		s.tutor.isOn = false
	case "":
	default:
		return fmt.Errorf("got %q, want tutor on or tutor off", args)
	}
	switch {
	case !s.tutor.isOn:
		s.out.Line(screen.Plain, `The tutor is off. "tutor on" has it warn of bad moves against a script.`)
	case s.fight.HasScript():
		s.out.Line(screen.Plain, "The tutor is on. It warns of a bad move before the dice fall.")
	default:
		s.out.Line(screen.Plain, `The tutor is on, but speaks only in play against a script: "vs cpu" seats one.`)
	}
	return nil
}

// submitMove submits a person's move, unless they take it back at the tutor's warning.
// Only someone who is typing is asked. For any other the warning is shown and the move stands.
func (s *session) submitMove(in table.Input) error {
	if !s.tutor.isOn || s.client.IsScript || s.inVariation() || !s.fight.HasScript() {
		return s.submit(in)
	}
	intents, hasFaces := s.fight.Intents(in)
	v, err := s.tutor.worst(s.ctx, intents)
	if err != nil {
		return err
	}
	if v.Mark == "" {
		return s.submit(in)
	}
	warning := fmt.Sprintf("Tutor: %s%s gives up %s points of winning chance.",
		v.Played, v.Mark, review.Points(v.Loss, v.Margin))
	keyboard, isTerminal := s.front.(*terminal)
	if !isTerminal || s.client.ReadsAhead || s.driver.inMacro || hasFaces {
		s.out.Line(screen.Harm, "%s Better is %s.", warning, v.Better)
		return s.submit(in)
	}
	s.out.Indented("", screen.Harm, warning)
	takesBack, err := keyboard.confirm("Take it back? [Y/n] ")
	if err != nil {
		return err
	}
	if takesBack {
		s.out.Line(screen.Quiet, `Taken back, and nothing was played. "hint" shows the best choices.`)
		return nil
	}
	s.out.Line(screen.Quiet, "It stands. Better was %s.", v.Better)
	return s.submit(in)
}

// confirm asks until it gets yes or no. Enter is yes.
func (t *terminal) confirm(question string) (bool, error) {
	for {
		text, err := t.ask(question, false)
		if err != nil {
			return false, err
		}
		switch strings.ToLower(strings.TrimSpace(text)) {
		case "", "y", "yes", "undo":
			return true, nil
		case "n", "no":
			return false, nil
		case "quit", "exit":
			return false, errQuit
		}
		t.session.out.Line(screen.Quiet, "Answer y to choose again, or n to play it.")
	}
}
