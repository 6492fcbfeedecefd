package table

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// A Client is whoever gives an input. The zero Client is a game master who cannot be asked anything but dice.
type Client struct {
	// Side is the fighter or team that the client plays, or "" for the game master.
	// A side may only submit its own moves.
	Side string
	// Attended is set if someone sees each result and can react. The decision of a script that fails
	// then goes to them, and they are not hurried past a window.
	Attended bool
	// Types is set for a person at a keyboard, who is not asked to close a window that offers nothing.
	Types bool
	// IsScript is set for a driver. Its dice are never manual, and its inputs are one step for undo, until Commit.
	IsScript bool
	// ReadsAhead is set if the client's next line may be a move that would otherwise be made unasked,
	// such as a goon's strike. The fight then asks for Leave before each.
	ReadsAhead bool
	// CopiesRecord is set if the client's lines are a saved record, and CopiesDirector if they hold a director's too.
	CopiesRecord, CopiesDirector bool
}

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
