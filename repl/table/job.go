package table

import (
	"cmp"

	"github.com/bout/bout/engine"
)

// A job is all that follows from one input. While it is blocked, it lasts through further inputs.
type job struct {
	by      Client
	side    side     // that the client plays, if it has sent a line
	label   string   // what undo calls it; "" for the line that it ends on
	blocked *Request // what it cannot go on without

	// What it has still to do. See proceed for the order.
	draft    *draft       // the move in hand
	setUp    []engine.Cue // the lines that set the next fight up
	meeting  *Meet        // the scenario that is set up after those
	run      *run         // the automatic moves
	waiver   *waiver      // the windows that those close on their way
	queued   *Line        // a typed line that must wait until those are done
	closedBy string       // the answer that was given for the queued line, in the window where it was typed

	// What it has come to so far.
	moved        bool // it has made a move that the director may have to see
	ended        bool // it has ended the fight, and scripts have not been told yet
	awaitsPerson bool // the carry after a correction cannot go on
	playsOn      bool // it lets scripts play, and so go on to a match's next fight
}

// noteEnd is called for each move. A later move may take back the end that an earlier one brought.
func (j *job) noteEnd(before, after engine.Position) {
	j.ended = engine.IsOver(after) && (j.ended || !engine.IsOver(before))
}

// begin checks who may give an input, and lets it set the job going.
func (f *Fight) begin(by Client, in Input, label string) error {
	if !by.IsMaster() {
		return f.beginForSide(by, in)
	}
	switch in.(type) {
	case Fix, Go, Undo, Redo:
		f.commitWaitingCarry()
	}
	line, _ := in.(Line)
	if w := readWaiver(f, line); w != nil {
		return w.begin(f, job{by: by, label: label})
	}
	return in.begin(f, job{by: by, label: label})
}

// start makes a job the current one. If another was blocked, its move is dropped.
func (f *Fight) start(j job) {
	f.dropDraft()
	f.job = j
}

// proceed does the job until it is done or blocked. Each pass does the most urgent thing, which may add more to do.
func (f *Fight) proceed() error {
	for j := &f.job; j.blocked == nil; {
		var err error
		switch {
		case j.draft != nil:
			err = f.playDraft()
		case f.carryIsDue():
			err = f.carryOn()
		case len(j.setUp) > 0:
			err = f.draftSetUp()
		case j.meeting != nil:
			err = f.stageMeeting()
		case f.directorIsDue():
			err = f.direct()
		case j.run != nil:
			j.playsOn = !j.run.everyone
			err = j.run.draftNext(f)
		case j.queued != nil:
			f.retryQueued()
		case j.ended:
			err = f.endFight()
		case f.matchPlaysOn():
			j.setUp = f.nextSetUp()
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// endJob ends the open line and, unless a script is giving the orders, the step for undo.
func (f *Fight) endJob() {
	f.dropDraft()
	f.endLine()
	if f.job.by.Mode != Script && !f.AwaitsAnswer() {
		f.commit(cmp.Or(f.moment.carry.label, f.job.label))
		f.moment.carry.label = ""
	}
	f.parkCarry()
	f.job = job{}
}

// commit makes one step for undo of all since the last.
func (f *Fight) commit(label string) {
	if label == "" {
		label = f.Line().Label()
	}
	f.editor.Commit(label)
}
