package table

import (
	"errors"
	"slices"

	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/replays"
)

// This file lets a correction outlast a sitting. Two notes mark its place, since they hold through any edit of the file.

const (
	stopsHereNote = "private: A correction is unfinished, and goes on when this record is opened again."
	waitsHereNote = "private: The unfinished correction takes up the old lines from this one on."
)

// Suspend notes in the record where a correction stands, if one waits at the end of the main line.
type Suspend struct{}

// Suspended says how many old lines wait for the next sitting.
type Suspended struct{ Waiting int }

// Reopened says that a correction of an earlier sitting goes on.
type Reopened struct{}

func (Suspended) isUpdate() {}
func (Reopened) isUpdate()  {}

// WaitingLines returns how many old lines a correction has yet to take up at the end of the main line.
func (f *Fight) WaitingLines() int { return len(f.carryAtEnd().lines) }

func (f *Fight) carryAtEnd() carry {
	if end := f.Record().Root.End(); end != f.Line() {
		return f.parkedCarries[end]
	}
	return f.moment.carry
}

func (Suspend) begin(f *Fight, j job) error {
	lines := f.carryAtEnd().lines
	j.awaitsPerson = true
	f.start(j)
	if len(lines) == 0 {
		return nil
	}
	f.call.report(Suspended{Waiting: len(lines)})
	if IsSuspended(f.Record()) {
		return nil
	}
	return errors.Join(f.editor.Note(f.Record().Root.End(), stopsHereNote), f.editor.Note(lines[0].Node, waitsHereNote))
}

// IsSuspended reports whether a record was closed in mid-correction.
func IsSuspended(r *replays.Record) bool { return firstWaiting(r) != nil }

// firstWaiting returns the first old line that a suspended correction has yet to take up, or nil.
func firstWaiting(r *replays.Record) *replays.Node {
	if !slices.Contains(r.Root.End().Notes(), stopsHereNote) {
		return nil
	}
	for todo := []*replays.Node{r.Root}; len(todo) > 0; todo = todo[1:] {
		if slices.Contains(todo[0].Notes(), waitsHereNote) && todo[0].Branch() != nil {
			return todo[0]
		}
		todo = append(todo, todo[0].Children...)
	}
	return nil
}

// reopenCarry goes on with a suspended correction, if the fight stands at one.
func (f *Fight) reopenCarry() error {
	if f.isCarrying() || !slices.Contains(f.Line().Notes(), stopsHereNote) || f.Line() != f.Record().Root.End() {
		return nil
	}
	r := f.Record()
	first := firstWaiting(r)
	if first == nil {
		return nil
	}
	if err := errors.Join(f.removeNote(f.Line(), stopsHereNote), f.removeNote(first, waitsHereNote)); err != nil {
		return err
	}
	lines := amend.OldLines(r, first, first.End())
	f.oldStory.remember(readOldStory(r, first.Branch(), first.End()))
	f.moment.carry = carry{
		lines:       lines,
		old:         first.Branch(),
		oldEnd:      r.At(first.End()).Position,
		isInNewMove: !lines[0].IsAnswer,
		keepsOld:    true, // What the earlier sitting dropped is not known.
	}
	f.call.report(Reopened{})
	return nil
}
