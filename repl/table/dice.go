package table

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
)

// Dice says where a fight's faces come from.
type Dice struct {
	Luck    Luck
	Used    bool // its luck has decided something
	Rollers      // whose faces are asked for
}

// Dice returns the fight's dice.
func (f *Fight) Dice() Dice { return f.dice }

// facesFor returns the faces of the roll that is due, or blocks the fight to ask for them.
func (at *attempt) facesFor(p engine.Position, step engine.Step) ([]int, error) {
	f := at.fight
	given, ok := at.nextAnswer()
	if !ok && f.dice.Includes(p, step.Seat) && f.job.by.Mode != Script {
		at.draft.stopped = p
		request := requestOf(Faces, p, step.Seat)
		request.Question = p.Question()
		request.Count = step.Count
		request.Sides = step.Sides
		request.FacesMatter = p.FacesMatter() != ""
		return nil, f.block(request)
	}
	if !ok {
		at.remember(answer{})
	}
	if given.faces != nil {
		return given.faces, nil
	}
	f.dice.useSeed(at.draft)
	return f.dice.Luck.faces(step, at.hand.Rolls), nil
}

// takeFaces reads the answer to a question for dice. None, or "roll", leaves them to bout.
func (dice *Dice) takeFaces(d *draft, request Request, text string) error {
	var faces []int
	if text != "" && !notation.Same(text, "roll") {
		var err error
		faces, err = readFaces(d.stopped, request, text)
		if err != nil {
			return notation.WithoutPlace(err)
		}
	}
	d.answers = append(d.answers, answer{faces: faces})
	d.facesGiven = append(d.facesGiven, text)
	d.manual = dice.Manual
	return nil
}

// readFaces reads the faces of the roll that is due at p, or their total.
func readFaces(p engine.Position, request Request, text string) ([]int, error) {
	line, err := notation.Parse("faces (" + strings.Trim(text, "()[]") + ")")
	if err != nil || len(line.Clauses) != 1 || len(line.Clauses[0].Args) != 2 || line.HasComment {
		numbers := notation.Plural(request.Count, "number")
		wanted := fmt.Sprintf(`got %q, want %s from 1 to %d, or "roll"`, text, numbers, request.Sides)
		if strings.ContainsFunc(text, unicode.IsLetter) && strings.Contains(text, " ") {
			wanted += `. A move or a ruling comes after these dice, or after "undo"`
		}
		return nil, errors.New(wanted)
	}
	written := line.Clauses[0].Args[1]
	if len(written.Faces) > 1 {
		return written.Faces, engine.CheckDice(written, request.Count, request.Sides, p.Question)
	}
	total := written.Total
	if total == 0 {
		total = written.Faces[0]
	}
	if err := engine.CheckTotal(p, total, 0); err != nil {
		return nil, err
	}
	if request.Count == 1 {
		return []int{total}, nil
	}
	return []int{int(engine.CalledTotal(total))}, nil
}

// useSeed notes that the seed decides some of a move.
func (dice *Dice) useSeed(d *draft) {
	dice.Used = true
	d.seeded = true
}

// tag notes in the record how a move's dice came about, so that a resumed fight goes on in the same way.
func (dice *Dice) tag(editor *edit.Editor, d *draft) error {
	if d.manual || len(dice.Only) > 0 && editor.Place().Line.Number > 0 {
		if err := editor.SetTag("Dice", dice.Rollers.String()); err != nil {
			return err
		}
	}
	if d.seeded {
		return dice.Luck.tag(editor)
	}
	return nil
}

// rollsRealDice reports whether the job would ask for the faces of the fighter with an ID.
func (f *Fight) rollsRealDice(id string) bool {
	seat, isThere := engine.SeatWithID(f.Position(), id)
	return isThere && f.job.by.Attended() && f.dice.Includes(f.Position(), seat)
}
