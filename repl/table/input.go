package table

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// An Input is something that a client tells the fight.
type Input interface {
	// begin takes the input, as a new job or as a part of the one that is blocked.
	begin(f *Fight, j job) error
}

// A Line is a line of statements. It is played whole or not at all.
type Line struct {
	notation.Line
	Intro []string // the comments that open its variation
	Apart bool     // it starts a variation even if the record has the same line already
	Retry *Retry   // nil unless it is tried in place of a move of the record
}

func (in Line) begin(f *Fight, j job) error {
	if s, ok := f.standInFor(j.by, in); ok {
		return s.seal(in.Clauses)
	}
	j.draft = &draft{line: &in}
	f.start(j)
	return nil
}

// CloseWindow lets the open window go, for the first person who may answer in it.
type CloseWindow struct{}

func (CloseWindow) begin(f *Fight, j job) error {
	closer, open := f.Closer()
	if !open {
		return errors.New("no window is open")
	}
	j.draft = &draft{actions: []engine.Action{closer}}
	f.start(j)
	return nil
}

// PlayOn lets scripts move, if they are due.
type PlayOn struct {
	Opening  bool // a script may open, although people have the first chance to
	Everyone bool // the default player stands in for every person
}

func (in PlayOn) begin(f *Fight, j job) error {
	f.start(j)
	if f.Browsing() {
		f.editor.Go(f.Line(), false)
		f.follow()
	}
	f.job.moved = true // The director may not have seen the last move.
	if err := f.reopenCarry(); err != nil {
		return err
	}
	if in.Opening {
		return f.draftOpening()
	}
	f.job.run = &run{everyone: in.Everyone}
	return nil
}

// Drop gives up the move that is blocked, and what would have followed. The moves before it stand.
type Drop struct{}

func (Drop) begin(f *Fight, _ job) error {
	f.start(job{by: f.job.by, label: f.job.label, ended: f.job.ended})
	f.moment.sealed = nil
	return nil
}

// Go moves to the position after a line.
type Go struct {
	To      *replays.Node
	ForPlay bool // it is to be played on from, and not looked at
}

func (in Go) begin(f *Fight, _ job) error {
	f.finishBlocked()
	f.editor.Go(in.To, !in.ForPlay)
	return nil
}

// finishBlocked ends a job that is blocked, so that what it has played is a step for undo of its own.
func (f *Fight) finishBlocked() {
	if f.job.blocked != nil {
		f.endJob()
	}
}

// An Edit changes notes, tags or the tree. A move that is blocked goes on waiting, unless the edit leaves its position.
type Edit func(e *edit.Editor) error

func (in Edit) begin(f *Fight, j job) error {
	place := f.editor.Place()
	if err := in(f.editor); err != nil {
		return err
	}
	if f.job.blocked == nil || f.editor.Place() != place {
		f.start(j)
	}
	return nil
}

// Narrate adds a passage to the story.
type Narrate narration.Passage

func (in Narrate) begin(f *Fight, j job) error {
	return Edit(func(e *edit.Editor) error { return e.Note(f.Noted(), narration.Passage(in).Comment()) }).begin(f, j)
}

// Noted returns the line that takes notes: before the first move, they belong to the whole fight.
func (f *Fight) Noted() *replays.Node {
	n := f.Line()
	if n.Number == 0 && len(n.Notes()) == 0 && n.Branch() == nil {
		return f.Record().Root
	}
	return n
}
