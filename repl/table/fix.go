package table

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// Fix corrects an earlier line, and carries the fight on from there.
type Fix amend.Amendment

func (in Fix) begin(f *Fight, j job) error {
	f.finishBlocked()
	if in.Old == nil { // There is no line to correct, so this one is played at the end.
		f.editor.Go(f.Line().End(), false)
		line := notation.Line{Clauses: in.Head, Comment: in.Comment, HasComment: in.Comment != ""}
		return Line{Line: line}.begin(f, j)
	}
	j.draft = &draft{fix: &in}
	f.start(j)
	return nil
}

// A correction plays a Fix once. Like any draft, that is played again from its start after it has waited for dice.
type correction struct {
	fight  *Fight
	draft  *draft
	fix    *Fix
	before replays.Point // just before the old line
}

func newCorrection(f *Fight, d *draft) correction {
	if d.isCarried {
		here := replays.Point{Position: f.Position(), Rolls: f.editor.Place().Point.Rolls}
		return correction{fight: f, draft: d, fix: d.fix, before: here}
	}
	return correction{fight: f, draft: d, fix: d.fix, before: f.Record().At(d.fix.Old.Parent)}
}

// play plays the corrected line where the old one stood, with as much of its old end as still fits.
func (c correction) play() error {
	var at *attempt
	var err error
	kept := len(c.fix.Tail)
	for ; kept >= 0; kept-- {
		at = c.newAttempt()
		err = at.hand.Play(at.position, slices.Concat(c.fix.Head, c.fix.Tail[:kept]))
		if err == nil || errors.Is(err, errBlocked) {
			break
		}
	}
	if errors.Is(err, errBlocked) {
		return nil
	}
	switch {
	case err != nil && c.draft.isCarried:
		c.fight.job.draft = nil
		return c.fight.dropOldLine()
	case err != nil:
		return amend.Refusal(c.fix.Old, err)
	case c.draft.isCarried:
		return c.takeUp(at, c.fix.Tail[kept:])
	}
	return c.keep(at, c.fix.Tail[kept:])
}

// newAttempt returns an attempt at the earlier point, in which dice that fell in the old line stand.
func (c correction) newAttempt() *attempt {
	at := newAttemptAt(c.fight, c.draft, c.before.Position, c.before.Rolls)
	at.hand.Secret = nil
	at.hand.Speaker = c.before.Position.Next().Seat
	unused := slices.Clone(c.fix.Rolls)
	at.hand.Roll = func(p engine.Position, step engine.Step) ([]int, error) {
		i := slices.IndexFunc(unused, func(old amend.OldRoll) bool { return old.StandsFor(p) })
		if i < 0 {
			return at.facesFor(p, step)
		}
		old := unused[i]
		unused = slices.Delete(unused, i, i+1)
		if old.Total > 0 {
			return []int{int(engine.CalledTotal(old.Total))}, nil
		}
		return old.Faces, nil
	}
	return at
}

// keep puts the corrected line into the record, and reports it.
func (c correction) keep(at *attempt, leftOut []notation.Clause) error {
	f := c.fight
	fix := c.fix
	if !fix.Insert && notation.Print(at.hand.Written...) == fix.Old.Text && fix.Comment == "" {
		return errors.New("the record says so already: " + fix.Old.Label())
	}
	if err := f.checkNames(c.before.Position, at.position); err != nil {
		return err
	}
	last := f.Line().End()
	f.oldStory.remember(readOldStory(f.Record(), fix.Old, last))
	outcome, err := f.editor.Correct(edit.Correction{
		Old:     fix.Old,
		Insert:  fix.Insert,
		Clauses: at.hand.Written,
		KeepOld: amend.HasRolls(leftOut),
	})
	if err != nil {
		return err
	}
	if fix.Comment != "" && outcome.Line != nil {
		err = f.editor.Note(outcome.Line, fix.Comment)
	}
	if err := errors.Join(err, f.dice.tag(f.editor, c.draft)); err != nil {
		return err
	}
	f.dice.Luck.reach(f.actionsSoFar())
	f.job.draft = nil
	f.follow()
	defer f.voidSecrets()
	f.call.report(Fixed{Outcome: outcome, Old: fix.Old, Inserted: fix.Insert, LeftOut: leftOut, Events: at.log.Events})
	if outcome.Stop != nil {
		f.beginCarry(fix.Old, last, outcome)
	} else if !f.LookingBack() && f.Line().IsMove {
		f.job.moved = true
		f.job.run = &run{}
	}
	return nil
}
