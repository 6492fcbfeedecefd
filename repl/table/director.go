package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/scripts"
)

// Direct seats a director, or none if the script is nil.
type Direct struct{ Script *scripts.Script }

func (in Direct) begin(f *Fight, j job) error {
	label := ""
	if in.Script != nil {
		label = in.Script.Label()
	}
	if err := f.editor.SetTag(directing.Tag, label); err != nil {
		return err
	}
	f.direction.reset(in.Script)
	f.start(j)
	return nil
}

// DirectorFailed is the failure of the director. The move stands, and nothing that it returned does.
type DirectorFailed struct{ Err error }

func (DirectorFailed) isUpdate() {}

// Director returns the script that directs the fight, or nil.
func (f *Fight) Director() *scripts.Script { return f.direction.lookUp() }

// Foresee is the scripts.Foresight of a script that decides at the fight's place.
func (f *Fight) Foresee(_ *engine.Match, _ int, past []engine.Event) (search.Director, error) {
	return foresight.AfterLine(f.Record(), f.Line(), f.Director(), past)
}

// directs reports whether the director is to be asked during this job. A saved record has its lines already.
func (f *Fight) directs() bool {
	return f.Director() != nil && (f.job.by.Mode != Record || f.dice.Used)
}

// directorIsDue reports whether a move is complete that the director has not been asked about.
func (f *Fight) directorIsDue() bool {
	if f.isCarrying() || !f.job.moved || !f.directs() || !f.Line().IsMove || engine.InMidMove(f.Position()) {
		return false
	}
	return !f.direction.hasHeard(f.Line())
}

// direct asks the director about the move that is complete, and records its lines.
func (f *Fight) direct() error {
	f.job.moved = false
	f.endLine()
	line := f.Line()
	if last := f.direction.lastOwnAfter(line); last != line {
		// Play has come back to a line that the director's own follow already.
		// It goes on after those, so that they are not written again as a variation.
		f.editor.Go(last, false)
		f.follow()
		f.withdrawResult()
		return nil
	}
	cues, err := f.direction.cuesAfter(line)
	if err != nil {
		f.job.run = nil
		return f.reportFailure(err, DirectorFailed{Err: err})
	}
	for _, cue := range cues {
		if err := f.keepCue(cue); err != nil {
			return err
		}
	}
	return nil
}

// keepCue plays and records one of the director's lines.
func (f *Fight) keepCue(cue engine.Cue) error {
	if len(cue.Clauses) == 0 {
		// A move that is asked about again, as after a resume, has its narration already.
		isRecorded := func(text string) bool { return slices.Contains(f.Line().Comments, text) }
		return f.narrate(slices.DeleteFunc(cue.Comments, isRecorded))
	}
	before := f.Position()
	after := before.CopyTo(nil)
	var log engine.Log
	cue.Perform(after, &log)
	if err := f.checkNames(before, after); err != nil {
		f.job.run = nil
		return f.reportFailure(err, DirectorFailed{Err: err})
	}
	if err := f.editor.Write(edit.Move{Clauses: cue.Clauses, Position: after}); err != nil {
		return err
	}
	f.job.noteEnd(before, after)
	f.stepForward()
	f.withdrawResult()
	f.call.report(Played{Events: log.Events})
	f.endLine()
	f.direction.wrote(f.Line())
	return f.narrate(cue.Comments)
}

func (f *Fight) narrate(comments []string) error {
	if len(comments) == 0 {
		return nil
	}
	return f.speak(Played{Said: comments})
}

// withdrawResult keeps a victory from being announced if the fight goes on after all.
func (f *Fight) withdrawResult() {
	if !engine.IsOver(f.Position()) {
		f.job.ended = false
		f.call.withdrawResult()
	}
}

// passesDirector reports whether a person's line would close the open window without a word, and so
// start the next move before the director has seen the end of this one.
func (f *Fight) passesDirector(clauses []notation.Clause) bool {
	if !f.directs() || !f.job.by.IsMaster() || len(clauses) == 0 {
		return false
	}
	if _, open := f.Closer(); !open {
		return false
	}
	seat, err := engine.FindSeat(f.Position(), clauses[0].Args[0])
	if err == nil && f.PlaysItself(seat) {
		return false
	}
	passes := false
	wasImplied := false // the last action came before any that the line spells out
	h := f.dryHand()
	h.Watch = func(p engine.Position, _ engine.Action) {
		if wasImplied && h.Moves == 1 && !engine.InMidMove(p) {
			passes = true
		}
		wasImplied = h.Moves == 0
	}
	after := f.Position().CopyTo(nil)
	h.Play(after, clauses) // An error is reported when the line is played in earnest.
	return passes || wasImplied && engine.IsOver(after)
}
