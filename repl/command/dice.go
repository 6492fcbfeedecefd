package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file says who rolls.

// rollersOf returns whose faces are asked for. A table that resumes its record gets them as it had them.
func rollersOf(call *Call) table.Rollers { return rollersIn(call, call.Record(), call.replaying) }

// rollersIn is rollersOf for a record that need not be open yet.
func rollersIn(call *Call, r *replays.Record, isReplayed bool) table.Rollers {
	if call.options.Dice != "" {
		rollers, _ := table.ParseRollers(call.options.Dice) // It was checked when it was set.
		return rollers
	}
	rollers, err := table.ParseRollers(r.Tag("Dice"))
	attended := call.options.OnTerminal || call.options.JSON
	if err != nil || isReplayed || !attended && len(rollers.Only) == 0 {
		return table.Rollers{}
	}
	return rollers
}

// checkRollers reads who rolls, and gives each name in full. A name that is not in the fight is allowed only
// while it is empty.
func checkRollers(call *Call, text string) (table.Rollers, error) {
	rollers, err := table.ParseRollers(text)
	p := call.Position()
	if err != nil || p.Seats() == 0 {
		return rollers, err
	}
	for i, name := range rollers.Only {
		seats, err := engine.SeatsOf(p, name)
		if err != nil {
			return rollers, notation.WithoutPlace(err)
		}
		rollers.Only[i] = engine.TagName(p, name, seats)
	}
	return rollers, nil
}

func diceCommand(call *Call) error {
	if call.Args != "" {
		if err := setRollers(call, call.Args); err != nil {
			return err
		}
	}
	rollers := call.Fight().Dice().Rollers
	switch {
	case len(rollers.Only) > 0:
		var names []string
		for _, id := range rollers.Only {
			names = append(names, engine.NameNow(call.Position(), id))
		}
		call.Out.Line(screen.Plain, "Dice are manual for %s: bout asks for their faces, and rolls the rest.",
			strings.Join(names, " and "))
	case rollers.Manual:
		call.Out.Line(screen.Plain, `Dice are manual: bout asks for faces that a line leaves out, `+
			`and the answer "roll" rolls them.`)
	default:
		call.Out.Line(screen.Plain, "Dice are automatic: bout rolls faces that a line leaves out.")
	}
	request, blocked := call.Fight().Blocked()
	if blocked && request.Need == table.Faces && !rollers.Includes(call.Position(), request.Seat) {
		return call.Do(table.Answer("roll"))
	}
	return nil
}

func setRollers(call *Call, text string) error {
	rollers, err := checkRollers(call, text)
	if err != nil {
		return err
	}
	call.options.Dice = rollers.String()
	call.Table.SetRollers(rollers)
	tag := rollers.String()
	if !rollers.Manual || len(rollers.Only) == 0 && call.Record().Tag("Dice") == "" {
		tag = "" // Plain manual dice are noted with the first that is asked for.
	}
	return call.Edit(func(e *edit.Editor) error {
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
func facesQuestion(call *Call, request table.Request) string {
	answers := ""
	if call.options.OnTerminal && request.Count > 1 {
		answers = "faces or total of "
		if request.FacesMatter {
			answers = "each face of "
		}
	}
	return fmt.Sprintf("%s, %s%s: ", request.Question, answers, diceOf(request))
}

func rollCommand(call *Call) error {
	return report.Roll(call.Out, cmp.Or(call.Args, "d6"), call.looseDie)
}
