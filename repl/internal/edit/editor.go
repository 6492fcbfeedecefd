// Package edit is the only thing that changes an open record: its lines, notes,
// tags and seats. Every change can be undone, and none takes the record past a limit.
package edit

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// An Editor holds a record and a place in it. Edits gather into one change,
// for undo, until Commit. After an error, Revert to a Savepoint.
type Editor struct {
	record *replays.Record
	place  *Place
	seats  []Seat
	steps  map[*replays.Node][]*Step // of the lines that were played in this sitting
	open   *openLine                 // nil unless answers may still join the last line
	size   int                       // at least the lines in the record's file

	journal     journal
	keys        keySet // of the tags
	stamps      []notation.Tag
	revision    int
	revisions   int // how many there have been, those that were reverted too
	substantial bool

	// These are about what has been done since the last Savepoint.
	trail     []savedLine // each line as it was before it was changed
	hasReread bool        // the record has been replayed under other tags
	isDamaged bool        // a Revert has begun and not ended
}

// A Place is where the editor stands. It is never changed, so two places are the same only if their pointers are.
type Place struct {
	Line  *replays.Node
	Point replays.Point // after the line, as the record gives it
	// Position is Point's position after the choices that are not written down,
	// such as one hero's passing in a window that is still open for another.
	Position engine.Position
	Steps    []*Step // that led to those choices
	Browsing bool    // it was gone to for a look, and not reached by play
}

// A Step is a decision that a script was asked for, kept so that it can be asked again.
type Step struct {
	Fighter  string // its engine.ID
	Seat     int
	Script   *scripts.Script
	Fight    *replays.Node         // the line after which the fight began
	Position engine.Position       // as the seat saw it
	Actions  int                   // the place in the scripts' stream of random numbers
	Seed     uint64                // of that stream
	Past     func() []engine.Event // the events before it
	IsEnd    bool                  // the script was only told that the fight is over
	Answer   *Answer               // nil unless it had a choice, and made it in this sitting
}

// An Answer is what came of a Step.
type Answer struct {
	Choice  []engine.Action
	Decider string // see scripts.Decider
	Printed []string
}

// New returns an Editor at the end of a record's main line. Size is at least the lines of its file, or 0 if unknown.
func New(r *replays.Record, size int) *Editor {
	e := &Editor{record: r, steps: map[*replays.Node][]*Step{}}
	end := r.Root.End()
	e.size = max(size, end.Depth())
	e.Go(end, false)
	roles, _, _ := scripts.RolesOf(r.Scripts, r.NPCs(), r.Game)
	for _, role := range roles {
		e.seats = append(e.seats, Seat{Role: role})
	}
	return e
}

// Record returns the record, to be read and not changed.
func (e *Editor) Record() *replays.Record { return e.record }

// Place returns where the editor stands.
func (e *Editor) Place() *Place { return e.place }

// Steps returns what scripts were asked on the way through a line, and whether it was played in this sitting.
func (e *Editor) Steps(n *replays.Node) (steps []*Step, played bool) {
	steps, played = e.steps[n]
	return steps, played
}

// Revision returns a number that changes whenever the record does.
func (e *Editor) Revision() int { return e.revision }

func (e *Editor) revise() {
	e.revisions++
	e.revision = e.revisions
}

// Substantial reports whether the edits so far are worth a file of their own. Seating a script, say, is not.
func (e *Editor) Substantial() bool { return e.substantial }

// Go moves to the position after a line. That is no change, and undo passes over it.
func (e *Editor) Go(n *replays.Node, browsing bool) {
	point := e.record.At(n)
	e.place = &Place{Line: n, Point: point, Position: point.Position, Browsing: browsing}
	e.open = nil
}

// AtEnd reports whether the editor stands at the end of the main line.
func (e *Editor) AtEnd() bool {
	return e.place.Line.Next() == nil && e.place.Line.Branch() == nil
}
