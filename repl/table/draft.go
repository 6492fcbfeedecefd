package table

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
)

// A draft is a move that is not in the record yet. It is played on a copy of the position, and if that stops
// for an answer, it is played again from its start once the answer is in. So nothing ever waits in mid-move.
type draft struct {
	// It is one of these four.
	line        *Line
	actions     []engine.Action
	secretRound bool
	fix         *Fix

	automatic bool // nobody typed it
	ahead     bool // a person answered it ahead of time
	isVetted  bool // its line needs no guard, even in a side's job
	isCarried bool // its fix is an old line that is taken up after a correction
	formality bool // there was nothing to choose
	strays    int  // the closing words of the line that came after their windows had closed

	facesGiven []string // as they were typed

	answers []answer        // for the rolls and secret choices that it leaves out, in their order
	stopped engine.Position // at the roll that it waits for
	steps   []*edit.Step    // the decisions that were put to scripts
	said    []string        // their dialogue
	seeded  bool            // the seed decided some of it
	manual  bool            // dice were asked for

	remembered bool // one of its steps was put to a player that keeps what it is told
}

// An answer is the faces of a roll, with nil for those of the seed, or a secret choice.
type answer struct {
	faces  []int
	secret *secret
}

// isRemembered reports whether a script remembers being asked about the draft, which may be nil.
func (d *draft) isRemembered() bool { return d != nil && d.remembered }

// dropDraft gives up the move in hand. Scripts that were asked about it must not remember it.
func (f *Fight) dropDraft() {
	isRemembered := f.job.draft.isRemembered()
	f.job.draft = nil
	if isRemembered {
		f.players.forget()
	}
}

// playDraft tries the move in hand, and keeps it unless it fails or is blocked.
func (f *Fight) playDraft() error {
	d := f.job.draft
	var at *attempt
	var err error
	switch {
	case d.fix != nil:
		return newCorrection(f, d).play()
	case d.line != nil && f.passesDirector(d.line.Clauses):
		f.queueBehindWindow()
		return nil
	case d.line != nil:
		at, err = d.tryLine(f)
	case d.secretRound:
		at = newAttempt(f, d)
		err = at.playSecretRound()
	default:
		at = newAttempt(f, d)
		err = at.playActions()
	}
	switch {
	case errors.Is(err, errBlocked):
		return nil
	case err != nil && d.line != nil && f.waitsOnAutomatic(d.line.Clauses, err):
		f.queueBehindWindow()
		return nil
	case err != nil:
		f.job.blocked = nil
		return err
	}
	if d.line != nil && d.strays == len(d.line.Clauses) {
		return f.skipNeedlessLine(d)
	}
	wasOver := engine.IsOver(f.Position())
	if err := at.keep(); err != nil {
		return err
	}
	f.job.draft = nil
	if d.automatic {
		f.job.run.actions += at.hand.Actions
	} else if at.hand.Moves > 0 { // Nothing runs after a line of set-up, since more of that may follow.
		f.job.run = &run{withinMove: d.retry() != nil}
		if wasOver && len(at.actors) == 1 && (d.manual || f.rollsRealDice(at.actors[0])) {
			f.job.run.owing = at.actors[0]
		}
	}
	return nil
}

// skipNeedlessLine passes over a typed line that only answers windows which had closed unasked.
func (f *Fight) skipNeedlessLine(d *draft) error {
	if f.job.by.Attended() {
		f.call.report(Needless{Text: notation.Print(d.line.Clauses...)})
	}
	f.formalities -= d.strays
	f.job.draft = nil
	return d.keepComment(f.editor)
}

// keepComment records the comment of a typed line, if it has one.
func (d *draft) keepComment(editor *edit.Editor) error {
	if d.line == nil || !d.line.HasComment {
		return nil
	}
	return editor.Comment(d.line.Comment)
}

// speak records scripts' dialogue as comments, and reports it with the events that follow it.
func (f *Fight) speak(played Played) error {
	for _, text := range played.Said {
		if err := f.editor.Comment(text); err != nil {
			return err
		}
	}
	f.call.report(played)
	return nil
}

// endLine ends the open line, if there is one, so that nothing more joins it.
func (f *Fight) endLine() {
	before := f.Line()
	line, startsVariation := f.editor.Seal()
	if line == nil {
		return
	}
	if line != before && f.moment.fightStart == before {
		f.moment.fightStart = line
	}
	f.stepForward()
	f.call.report(Wrote{Line: line, StartsVariation: startsVariation})
}
