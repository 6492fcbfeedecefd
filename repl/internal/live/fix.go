package live

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// Fix corrects an earlier line, and keeps the later ones for as long as they are legal.
type Fix amend.Amendment

func (in Fix) begin(f *Fight, j job) error {
	f.finishBlocked()
	if in.Old == nil {
		f.editor.Go(f.Line().End(), false)
		line := notation.Line{Clauses: in.Head, Comment: in.Comment, HasComment: in.Comment != ""}
		return Line{Line: line}.begin(f, j)
	}
	j.draft = &draft{fix: &in}
	f.start(j)
	return nil
}

// playFix plays the corrected line where the old one stood, with as much of its old end as still fits.
func (f *Fight) playFix(d *draft) error {
	before := f.Record().At(d.fix.Old.Parent)
	var t *turn
	var err error
	kept := len(d.fix.Tail)
	for ; kept >= 0; kept-- {
		t = f.fixTurn(d, before)
		err = t.hand.Play(t.position, slices.Concat(d.fix.Head, d.fix.Tail[:kept]))
		if err == nil || errors.Is(err, errBlocked) {
			break
		}
	}
	if errors.Is(err, errBlocked) {
		return nil
	}
	if err != nil {
		return amend.Refusal(d.fix.Old, err)
	}
	return f.keepFix(t, d.fix.Tail[kept:])
}

// fixTurn returns a turn at an earlier point, in which dice that fell in the old line stand.
func (f *Fight) fixTurn(d *draft, before replays.Point) *turn {
	t := f.turnAt(d, before.Position, before.Rolls)
	t.hand.Secret = nil
	t.hand.Speaker = before.Position.Next().Seat
	unused := slices.Clone(d.fix.Rolls)
	t.hand.Roll = func(p engine.Position, step engine.Step) ([]int, error) {
		i := slices.IndexFunc(unused, func(old amend.OldRoll) bool { return old.StandsFor(p) })
		if i < 0 {
			return f.facesFor(t, p, step)
		}
		old := unused[i]
		unused = slices.Delete(unused, i, i+1)
		if old.Total > 0 {
			return []int{int(engine.CalledTotal(old.Total))}, nil
		}
		return old.Faces, nil
	}
	return t
}

func (f *Fight) keepFix(t *turn, leftOut []notation.Clause) error {
	d := t.draft
	fix := d.fix
	if !fix.Insert && notation.Print(t.hand.Written...) == fix.Old.Text && fix.Comment == "" {
		return errors.New("the record says so already: " + fix.Old.Label())
	}
	correction := edit.Correction{Old: fix.Old, Insert: fix.Insert, Clauses: t.hand.Written, KeepOld: amend.HasRolls(leftOut)}
	outcome, err := f.editor.Correct(correction)
	if err != nil {
		return err
	}
	if fix.Comment != "" && outcome.Line != nil {
		err = f.editor.Note(outcome.Line, fix.Comment)
	}
	if err := errors.Join(err, f.tagDice(d)); err != nil {
		return err
	}
	f.job.draft = nil
	f.follow()
	f.report(Fixed{Outcome: outcome, Old: fix.Old, Inserted: fix.Insert, LeftOut: leftOut, Events: t.log.Events})
	if outcome.Stop == nil && !f.LookingBack() && f.Line().IsMove {
		f.job.moved = true
		f.job.run = &run{}
	}
	return nil
}
