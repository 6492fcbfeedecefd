package repl

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// faces rolls the dice that are due, or asks for them. The nth die of a record
// is always the same, so a move that is undone and made again meets the same dice.
func (s *session) faces(p engine.Position, step engine.Step, rolled int) ([]int, error) {
	if s.manualDice() && s.scripted == 0 {
		s.record.SetTag("Dice", "manual")
		if faces, err := s.askFaces(p, step); faces != nil || err != nil {
			return faces, err
		}
	}
	s.useSeed()
	dice, _ := engine.Streams(s.seed)
	dice = dice.Skip(rolled)
	faces := make([]int, step.Count)
	for i := range faces {
		faces[i] = dice.Die(step.Sides)
	}
	return faces, nil
}

// manualDice reports whether faces are asked for. A table that resumes its record gets them as it had them.
func (s *session) manualDice() bool {
	return s.Dice == "manual" || s.Dice == "" && s.interactive && !s.replaying && s.record.Tag("Dice") == "manual"
}

// askFaces asks for the dice on the table. It returns nil if the answer is to roll them here.
func (s *session) askFaces(p engine.Position, step engine.Step) (faces []int, err error) {
	dice := notation.Roll(step.Count, step.Sides).String()
	if step.Count == 1 {
		dice = dice[1:]
	}
	err = s.ask(fmt.Sprintf("%s, %s: ", p.Question(), dice), false, func(answer string) error {
		if notation.Same(answer, "roll") {
			faces = nil
			return nil
		}
		line, err := notation.Parse("faces (" + strings.Trim(answer, "()[]") + ")")
		if err != nil || len(line.Clauses) != 1 || len(line.Clauses[0].Args) != 2 {
			return fmt.Errorf(`got %q, want %s from 1 to %d, or "roll"`, answer, notation.Plural(step.Count, "number"), step.Sides)
		}
		faces = line.Clauses[0].Args[1].Faces
		return engine.CheckDice(line.Clauses[0].Args[1], step.Count, step.Sides, p.Question)
	})
	return faces, err
}

func (s *session) dice(args string) error {
	switch strings.ToLower(args) {
	case "auto", "manual":
		if s.Dice = strings.ToLower(args); !s.manualDice() {
			s.record.SetTag("Dice", "")
		}
	case "":
	default:
		return fmt.Errorf("got %q, want dice auto or dice manual", args)
	}
	if s.manualDice() {
		s.out.Line(screen.Plain, `Dice are manual: bout asks for faces that a line leaves out, and the answer "roll" rolls them.`)
	} else {
		s.out.Line(screen.Plain, "Dice are automatic: bout rolls faces that a line leaves out.")
	}
	return nil
}
