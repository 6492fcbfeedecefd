package repl

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
)

// This file says who rolls.

// rollers returns whose faces are asked for. A table that resumes its record gets them as it had them.
func (s *session) rollers() table.Rollers {
	if s.options.Dice != "" {
		rollers, _ := table.ParseRollers(s.options.Dice) // It was checked when it was set.
		return rollers
	}
	rollers, err := table.ParseRollers(s.record().Tag("Dice"))
	attended := s.onTerminal || s.options.JSON
	if err != nil || s.replaying || !attended && len(rollers.Only) == 0 {
		return table.Rollers{}
	}
	return rollers
}

func (s *session) applyDiceMode() {
	dice := s.fight.Dice()
	dice.Rollers = s.rollers()
	s.fight.SetDice(dice)
}

// checkRollers reads who rolls, and gives each name in full. A name that is not in the fight is allowed only
// while it is empty.
func (s *session) checkRollers(text string) (table.Rollers, error) {
	rollers, err := table.ParseRollers(text)
	p := s.position()
	if err != nil || p.Seats() == 0 {
		return rollers, err
	}
	for i, name := range rollers.Only {
		seats, err := engine.SeatsOf(p, name)
		if err != nil {
			return rollers, errors.New(err.Error()) // Its place is not within any line.
		}
		rollers.Only[i] = engine.TagName(p, name, seats)
	}
	return rollers, nil
}

func diceCommand(s *session, args string) error {
	if args != "" {
		if err := setRollers(s, args); err != nil {
			return err
		}
	}
	rollers := s.fight.Dice().Rollers
	switch {
	case len(rollers.Only) > 0:
		var names []string
		for _, id := range rollers.Only {
			names = append(names, engine.NameNow(s.position(), id))
		}
		s.out.Line(screen.Plain, "Dice are manual for %s: bout asks for their faces, and rolls the rest.",
			strings.Join(names, " and "))
	case rollers.Manual:
		s.out.Line(screen.Plain, `Dice are manual: bout asks for faces that a line leaves out, `+
			`and the answer "roll" rolls them.`)
	default:
		s.out.Line(screen.Plain, "Dice are automatic: bout rolls faces that a line leaves out.")
	}
	request, blocked := s.fight.Blocked()
	if blocked && request.Need == table.Faces && !rollers.Includes(s.position(), request.Seat) {
		return s.send(table.Answer("roll"))
	}
	return nil
}

func setRollers(s *session, text string) error {
	rollers, err := s.checkRollers(text)
	if err != nil {
		return err
	}
	s.options.Dice = rollers.String()
	s.applyDiceMode()
	tag := rollers.String()
	if !rollers.Manual || len(rollers.Only) == 0 && s.record().Tag("Dice") == "" {
		tag = "" // Plain manual dice are noted with the first that is asked for.
	}
	return s.edit(func(e *edit.Editor) error {
		e.Stamp("Dice", tag)
		return nil
	})
}

// diceOf returns the dice of a request for faces, as "2d6" or "d8".
func diceOf(request table.Request) string {
	if request.Count == 1 {
		return notation.Roll(0, request.Sides).String()
	}
	return notation.Roll(request.Count, request.Sides).String()
}

// facesQuestion words a request for faces. A terminal also says which answers will do.
func (v view) facesQuestion(request table.Request) string {
	answers := ""
	if v.onTerminal && request.Count > 1 {
		answers = "faces or total of "
		if request.FacesMatter {
			answers = "each face of "
		}
	}
	return fmt.Sprintf("%s, %s%s: ", request.Question, answers, diceOf(request))
}

func rollCommand(s *session, args string) error {
	return report.Roll(s.out, cmp.Or(args, "d6"), s.looseDie)
}
