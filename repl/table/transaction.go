package table

import (
	"context"
	"errors"

	"github.com/bout/bout/repl/internal/edit"
)

// This file takes an input whole or not at all.

// submit is Table.Do without the saving, and with every update.
func (f *Fight) submit(ctx context.Context, by Client, in Input, label string) (updates []Update, err error) {
	f.call.begin(ctx)
	defer f.call.end()
	err = f.transact(by, in, label)
	return f.call.updates, err
}

func (f *Fight) transact(by Client, in Input, label string) error {
	before := f.savepoint()
	settled := false
	defer func() {
		if !settled {
			f.revert(before) // A panic is on its way.
		}
	}()
	err := f.begin(by, in, label)
	if err == nil {
		if before.job.blocked != nil && before.job.draft == f.job.draft {
			// The job that was blocked goes on. If it fails now, asking again would not help.
			before.job = job{by: before.job.by, label: before.job.label}
		}
		f.follow()
		f.reshuffleIfSeen()
		err = f.proceed()
	}
	if err != nil && !keepsMoves(f.call.ctx, err) {
		f.revert(before)
	}
	f.reportVoidedMove(before.job, in)
	if f.job.blocked == nil {
		f.job.by.Mode = by.Mode
		f.endJob()
	}
	settled = true
	return err
}

// reshuffleIfSeen gives fresh luck to a job that plays from an earlier place than a side has seen.
func (f *Fight) reshuffleIfSeen() {
	switch d := f.job.draft; {
	case d != nil && d.fix != nil:
		f.dice.Luck.playFrom(0)
	case d != nil || f.job.run != nil || f.job.setUp != nil:
		f.dice.Luck.playFrom(f.actionsSoFar())
	}
}

// reportVoidedMove says so if an input has put an end to a move that waited for its dice, and was not meant to.
func (f *Fight) reportVoidedMove(before job, in Input) {
	switch in.(type) {
	case Answer, Undo, Drop:
		return
	}
	if before.blocked != nil && before.blocked.Need == Faces && f.job.draft != before.draft {
		f.call.report(Voided{What: "The move that was waiting for dice"})
	}
}

// keepsMoves reports whether the moves before an error stand, as they do if a script fails or the client interrupts.
func keepsMoves(ctx context.Context, err error) bool {
	_, scriptFailed := errors.AsType[*ScriptError](err)
	return scriptFailed || ctx.Err() != nil && errors.Is(err, ctx.Err())
}

// A savepoint is all that a failed submit puts back.
type savepoint struct {
	editor      edit.Savepoint
	moment      moment
	job         job
	dice        Dice
	formalities int
}

func (f *Fight) savepoint() savepoint {
	return savepoint{
		editor: f.editor.Savepoint(), moment: f.moment, job: f.job, dice: f.dice, formalities: f.formalities,
	}
}

func (f *Fight) revert(to savepoint) {
	wereAsked := f.job.draft != to.job.draft && (f.job.draft.isRemembered() || to.job.draft.isRemembered())
	hasMoved := f.moment.place != to.moment.place
	f.editor.Revert(to.editor)
	f.moment = to.moment
	f.job = to.job
	f.dice = to.dice
	f.formalities = to.formalities
	f.follow()
	f.call.keepOnlyPrints()
	if wereAsked || hasMoved {
		f.resetScripts()
	}
}
