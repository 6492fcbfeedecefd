package table

import (
	"cmp"

	"github.com/bout/bout/engine"
)

// A job is what one input has set going. It outlasts its submit while it is blocked.
type job struct {
	by           Client
	side         side         // that it plays, if it has sent a line
	label        string       // what undo calls it; "" for the line that it ends on
	draft        *draft       // the move in hand
	run          *run         // the automatic moves, once that is played
	waiver       *waiver      // the windows that those close on their way
	queued       *Line        // a typed line that must wait until those are done
	closedBy     string       // the answer that was given for it in the window where it was typed
	blocked      *Request     // what it cannot go on without
	moved        bool         // it has made a move that the director may have to see
	ended        bool         // it has ended the fight
	awaitsPerson bool         // the carry after a correction cannot go on
	playsOn      bool         // it lets scripts play, and so go on to a match's next fight
	setUp        []engine.Cue // of that fight, still to be played
	meeting      *Meet        // the scenario that is set up after those
}

// begin checks who may give an input, and lets it set the job going.
func (f *Fight) begin(by Client, in Input, label string) error {
	if !by.IsMaster() {
		return f.beginForSide(by, in)
	}
	switch in.(type) {
	case Fix, Go, Undo, Redo:
		f.settleUndo()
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

// proceed does the job until it is done or blocked.
func (f *Fight) proceed() error {
	for j := &f.job; j.blocked == nil; {
		var err error
		switch {
		case j.draft != nil:
			err = f.playDraft()
		case f.isCarrying() && !j.awaitsPerson && j.queued == nil && j.by.Mode != Record:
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
	f.seal()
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
