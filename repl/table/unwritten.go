package table

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Unwritten is what a table has accepted and no line holds yet: passes in a window, waiting cards, and a move that waits
// for its dice. With the record, it is enough to go on after a crash. It holds secrets.
type Unwritten struct {
	After  string `json:"after"` // tells the line that they follow from any other
	Inputs []Held `json:"inputs"`
	Dice   string `json:"dice,omitempty"` // who rolls, if faces are awaited
}

// A Held is one input that is unwritten.
type Held struct {
	Side     string `json:"side,omitempty"` // "" for the game master
	Text     string `json:"text"`
	IsAnswer bool   `json:"is_answer,omitempty"`
}

// Unwritten returns what the table holds besides its record.
func (t *Table) Unwritten() Unwritten {
	f := t.fight
	held := Unwritten{After: f.lineMark()}
	f.replayPasses(nil, func(p engine.Position, seat int, closer engine.Action) {
		held.Inputs = append(held.Inputs, Held{Side: p.Name(seat), Text: p.Label(closer)})
	})
	p := f.Position()
	d := f.job.draft
	secrets := slices.Clone(f.moment.sealed)
	if d != nil {
		for _, given := range d.answers {
			if given.secret != nil && !f.PlaysItself(given.secret.seat) {
				secrets = append(secrets, *given.secret)
			}
		}
	}
	for _, s := range secrets {
		held.Inputs = append(held.Inputs, Held{Side: p.Name(s.seat), Text: p.Label(s.action)})
	}
	if d == nil || d.fix != nil {
		return held
	}
	if f.dice.Manual {
		held.Dice = f.dice.Rollers.String()
	}
	if d.line != nil {
		held.Inputs = append(held.Inputs, Held{Side: f.job.by.Side, Text: notation.Print(d.line.Clauses...)})
	}
	for _, faces := range d.facesGiven {
		held.Inputs = append(held.Inputs, Held{Text: faces, IsAnswer: true})
	}
	return held
}

// Restore gives the table again what it held, if it stands where it did. What no longer fits is asked for anew.
func (t *Table) Restore(ctx context.Context, held Unwritten) {
	if held.After != t.fight.lineMark() {
		return
	}
	if rollers, err := ParseRollers(held.Dice); err == nil {
		t.SetRollers(rollers)
	}
	for _, input := range held.Inputs {
		var in Input = Answer(input.Text)
		if !input.IsAnswer {
			line, err := notation.Parse(input.Text)
			if err != nil || len(line.Clauses) == 0 {
				continue
			}
			in = Line{Line: line}
		}
		t.Do(ctx, Client{Side: input.Side}, in, "")
	}
}

// lineMark returns a text that tells the fight's line from any other, even in another run of the program.
func (f *Fight) lineMark() string {
	return fmt.Sprintf("%d %s", f.Line().Depth(), f.Line().WithoutDefinitions().Text)
}

// UnwrittenEvents returns what has come of the passes since the last line, such as the knock-out when a hit lands.
func (f *Fight) UnwrittenEvents() []engine.Event {
	var log engine.Log
	f.replayPasses(&log, func(engine.Position, int, engine.Action) {})
	return log.Events
}

// replayPasses goes from the position of the last line to the fight's own, and shows each pass before it is made.
func (f *Fight) replayPasses(log *engine.Log, show func(p engine.Position, seat int, closer engine.Action)) {
	now := f.Position()
	p := f.editor.Place().Point.Position.CopyTo(nil)
	for goal := now.Key(nil); !bytes.Equal(p.Key(nil), goal); {
		due := engine.Waiting(p)
		i := slices.IndexFunc(due, func(seat int) bool {
			_, wasOpen := p.Closer(seat)
			_, isOpen := now.Closer(seat)
			return wasOpen && (!isOpen || p.Asking() != now.Asking())
		})
		if i < 0 {
			return
		}
		closer, _ := p.Closer(due[i])
		show(p, due[i], closer)
		p.Apply(closer, log)
	}
}
