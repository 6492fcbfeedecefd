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

// A Savepoint is all of an Editor at one moment but its lines, whose changes it keeps a trail of.
type Savepoint struct {
	surroundings
	journal     journal
	current     change // a copy of journal.current
	stamps      []notation.Tag
	open        *openLine
	revision    int
	substantial bool
}

func (e *Editor) surroundings() surroundings {
	return surroundings{place: e.place, tags: e.record.Tags, held: e.record.Scripts, seats: e.seats, size: e.size}
}

func (e *Editor) restore(s surroundings) {
	e.place = s.place
	e.record.Tags = s.tags
	e.record.Scripts = s.held
	e.seats = s.seats
	e.size = s.size
	e.applyStamps()
}

// reread forgets the positions that were worked out under other tags, and says whether the record still replays.
func (e *Editor) reread() error {
	e.hasReread = true
	return e.record.Verify()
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
	saved := e.saveLine(n)
	c.lines = append(c.lines, saved)
	e.trail = append(e.trail, saved)
	e.revise()
}

func (e *Editor) saveLine(n *replays.Node) savedLine {
	steps, played := e.steps[n]
	return savedLine{node: n, other: *n, steps: steps, played: played}
}

func (e *Editor) restoreLine(saved savedLine) {
	n := saved.node
	*n = saved.other
	// The two forms may share memory, so the next append must copy.
	n.Children = slices.Clip(n.Children)
	n.Comments = slices.Clip(n.Comments)
	delete(e.steps, n)
	if saved.played {
		e.steps[n] = saved.steps
	}
}

// swap goes to the other side of a change, and returns the change that leads back.
func (e *Editor) swap(c *change) *change {
	back := &change{label: c.label, other: e.surroundings(), rereads: c.rereads}
	for _, saved := range slices.Backward(c.lines) {
		back.lines = append(back.lines, e.saveLine(saved.node))
		e.restoreLine(saved)
	}
	e.trail = append(e.trail, back.lines...)
	e.restore(c.other)
	if c.rereads {
		e.reread()
	}
	e.open = nil
	e.revise()
	return back
}

// Savepoint returns the present moment. It is good until the next Savepoint, across Commit, Undo and Redo.
func (e *Editor) Savepoint() Savepoint {
	e.trail = nil
	e.hasReread = false
	s := Savepoint{
		surroundings: e.surroundings(),
		journal:      e.journal,
		stamps:       slices.Clone(e.stamps),
		open:         e.open,
		revision:     e.revision,
		substantial:  e.substantial,
	}
	if e.journal.current != nil {
		s.current = *e.journal.current
	}
	return s
}

// Revert takes back all that was done since a Savepoint.
func (e *Editor) Revert(to Savepoint) {
	e.isDamaged = true
	for _, saved := range slices.Backward(e.trail) {
		e.restoreLine(saved)
	}
	e.trail = nil
	e.journal = to.journal
	if e.journal.current != nil {
		*e.journal.current = to.current
	}
	e.stamps = to.stamps
	e.restore(to.surroundings)
	if e.hasReread {
		e.reread() // It replayed under these tags before.
	}
	e.open = to.open
	e.substantial = to.substantial
	e.revision = to.revision
	e.isDamaged = false
}

// IsDamaged reports whether a Revert was cut short by a panic. The record must then not be saved.
func (e *Editor) IsDamaged() bool { return e.isDamaged }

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

// ForgetUndo frees what Undo and Redo would need.
func (e *Editor) ForgetUndo() {
	e.journal.done = nil
	e.journal.undone = nil
}

// Undo takes back the last change that was committed, and returns its label.
func (e *Editor) Undo() (label string, err error) {
	j := &e.journal
	if len(j.done) == 0 {
		return "", ErrNoUndo
	}
	c := j.done[len(j.done)-1]
	j.done = slices.Clip(j.done[:len(j.done)-1]) // A Savepoint may hold the rest.
	j.undone = append(j.undone, e.swap(c))
	return c.label, nil
}

// Redo puts back the last change that was undone, and returns its label.
func (e *Editor) Redo() (label string, err error) {
	j := &e.journal
	if len(j.undone) == 0 || j.current != nil {
		return "", ErrNoRedo
	}
	c := j.undone[len(j.undone)-1]
	j.undone = slices.Clip(j.undone[:len(j.undone)-1]) // A Savepoint may hold the rest.
	j.done = append(j.done, e.swap(c))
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
