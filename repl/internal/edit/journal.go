package edit

import (
	"errors"
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// mostUndos bounds the journal. Past it, TakeBack can still take moves back.
const mostUndos = 1000

// The errors of an empty journal.
var (
	ErrNoUndo = errors.New("there is nothing to undo")
	ErrNoRedo = errors.New("there is nothing to redo")
)

// A journal holds what can be undone and redone.
type journal struct {
	done    []*change
	undone  []*change
	current *change // nil until the first edit since Commit
}

// A change is everything that one command did. It holds the other side of the
// change, before or after, so undo and redo are both a swap.
type change struct {
	label   string
	lines   []savedLine
	other   surroundings
	rereads bool // it set a tag that the game reads
}

// surroundings are all that an edit can change apart from the lines. None of it is ever changed in place.
type surroundings struct {
	place *Place
	tags  []notation.Tag
	held  []notation.Script
	seats []Seat
	size  int
}

type savedLine struct {
	node   *replays.Node
	other  replays.Node
	steps  []*Step
	played bool
}

// A Savepoint is a moment within a change.
type Savepoint struct {
	surroundings
	changing    bool
	lines       int // how many had been saved
	open        *openLine
	revision    int
	substantial bool
}

func (e *Editor) surroundings() surroundings {
	return surroundings{place: e.place, tags: e.record.Tags, held: e.record.Scripts, seats: e.seats, size: e.size}
}

func (e *Editor) restore(s surroundings, rereads bool) {
	e.place = s.place
	e.record.Tags = s.tags
	e.record.Scripts = s.held
	e.seats = s.seats
	e.size = s.size
	e.applyStamps()
	if rereads {
		e.record.Verify() // It replayed under these tags before.
	}
}

// changing is called before anything changes.
func (e *Editor) changing() *change {
	if e.journal.current == nil {
		e.journal.current = &change{other: e.surroundings()}
	}
	return e.journal.current
}

// touch is called before a line changes. The line's slices may then be appended to or replaced, but not overwritten.
func (e *Editor) touch(n *replays.Node) {
	c := e.changing()
	steps, played := e.steps[n]
	c.lines = append(c.lines, savedLine{node: n, other: *n, steps: steps, played: played})
	e.revise()
}

// swapLine exchanges a line with its saved form.
func (e *Editor) swapLine(saved *savedLine) {
	n := saved.node
	*n, saved.other = saved.other, *n
	// The two forms may share memory, so the next append must copy.
	n.Children = slices.Clip(n.Children)
	n.Comments = slices.Clip(n.Comments)

	steps, played := e.steps[n]
	delete(e.steps, n)
	if saved.played {
		e.steps[n] = saved.steps
	}
	saved.steps = steps
	saved.played = played
}

func (e *Editor) swap(c *change) {
	slices.Reverse(c.lines)
	for i := range c.lines {
		e.swapLine(&c.lines[i])
	}
	here := e.surroundings()
	e.restore(c.other, c.rereads)
	c.other = here
	e.open = nil
	e.revise()
}

// Savepoint returns the present moment. It is good until the next Commit.
func (e *Editor) Savepoint() Savepoint {
	s := Savepoint{surroundings: e.surroundings(), open: e.open, revision: e.revision, substantial: e.substantial}
	if c := e.journal.current; c != nil {
		s.changing = true
		s.lines = len(c.lines)
	}
	return s
}

// Revert takes back every edit since a Savepoint, and leaves nothing to redo.
func (e *Editor) Revert(to Savepoint) {
	rereads := false
	if c := e.journal.current; c != nil {
		for i := len(c.lines) - 1; i >= to.lines; i-- {
			e.swapLine(&c.lines[i])
		}
		c.lines = c.lines[:to.lines]
		rereads = c.rereads
	}
	if !to.changing {
		e.journal.current = nil
	}
	e.restore(to.surroundings, rereads)
	e.open = to.open
	e.substantial = to.substantial
	e.revision = to.revision
}

// BeginChange makes what is being done a step for undo, even if it turns out to leave all as it was.
func (e *Editor) BeginChange() { e.changing() }

// Changing reports whether there have been edits since Commit.
func (e *Editor) Changing() bool { return e.journal.current != nil }

// Commit ends the change in progress, if there is one. The label is what Undo will call it.
func (e *Editor) Commit(label string) {
	j := &e.journal
	if j.current == nil {
		return
	}
	j.current.label = label
	oldest := max(0, len(j.done)-mostUndos)
	j.done = append(j.done[oldest:], j.current)
	j.undone = nil
	j.current = nil
}

// Settle takes the record as it stands for the one that was opened: there is nothing to undo, and nothing to save.
func (e *Editor) Settle() {
	e.journal = journal{}
	e.revision = 0
	e.substantial = false
}

// Undo takes back the last change that was committed, and returns its label.
func (e *Editor) Undo() (label string, err error) {
	j := &e.journal
	if len(j.done) == 0 {
		return "", ErrNoUndo
	}
	c := j.done[len(j.done)-1]
	e.swap(c)
	j.done = j.done[:len(j.done)-1]
	j.undone = append(j.undone, c)
	return c.label, nil
}

// Redo puts back the last change that was undone, and returns its label.
func (e *Editor) Redo() (label string, err error) {
	j := &e.journal
	if len(j.undone) == 0 || j.current != nil {
		return "", ErrNoRedo
	}
	c := j.undone[len(j.undone)-1]
	e.swap(c)
	j.undone = j.undone[:len(j.undone)-1]
	j.done = append(j.done, c)
	return c.label, nil
}

// TakeBack undoes a line, and all that follows it, that is older than the journal. Redo puts it back.
func (e *Editor) TakeBack(n *replays.Node) {
	e.Cut(n)
	j := &e.journal
	j.current.label = n.Label()
	j.undone = append(j.undone, j.current)
	j.current = nil
}
