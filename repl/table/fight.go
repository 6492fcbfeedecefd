package table

import (
	"context"
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// A Fight is a table's record, being played or studied. It knows who is due, plays the scripts' turns, rolls and
// holds secrets. Outside this package it can only be read.
type Fight struct {
	pulse     func() // see Options
	editor    *edit.Editor
	dice      Dice
	cast      cast
	voices    voices
	stage     stage
	minds     minds
	direction direction
	orders    orderBook
	moment    moment
	job       job
	call      call
	public    publicCache
	// formalities counts the windows that were closed unasked since the last typed move.
	// So many closing words are let pass, since the typist could not know.
	formalities int
}

// A moment is what the fight knows only at one place in the record.
// Any way of leaving the place other than by playing on starts a new one.
type moment struct {
	place      *edit.Place
	fightStart *replays.Node // the line after which this fight of a campaign began; nil until it is needed
	sealed     []secret      // the secret choices that wait for the others
	sealedAt   *replays.Node // the line after which they were made
	parked     []secret      // those that wait there while the game master looks elsewhere
	asks       []openAsk
	handedOver string // the fighter whose script has failed at this decision
}

// jumpTo returns the moment at another place. Secret choices wait for a return to the line where they were made.
func (m moment) jumpTo(place *edit.Place) moment {
	next := moment{place: place, sealedAt: m.sealedAt, parked: slices.Concat(m.parked, m.sealed)}
	if place.Line == next.sealedAt {
		next.sealed = next.parked
		next.parked = nil
	}
	return next
}

// startOfFight returns the line after which this fight of a campaign began.
func (m *moment) startOfFight(line *replays.Node) *replays.Node {
	if m.fightStart == nil {
		m.fightStart = line.FightStart()
	}
	return m.fightStart
}

// A job is what one input has set going. It outlasts its submit while it is blocked.
type job struct {
	by       Client
	side     side              // that it plays, if it has sent a line
	label    string            // what undo calls it; "" for the line that it ends on
	draft    *draft            // the move in hand
	run      *run              // the automatic moves, once that is played
	waiver   *waiver           // the windows that those close on their way
	queued   *Line             // a typed line that must wait until those are done
	closedBy string            // the answer that was given for it in the window where it was typed
	blocked  *Request          // what it cannot go on without
	moved    bool              // it has made a move that the director may have to see
	ended    bool              // it has ended the fight
	playsOn  bool              // it lets scripts play, and so go on to a match's next fight
	setUp    []notation.Clause // of that fight, still to be played
}

// newFight returns the fight of an editor's record. From now on, only the fight may use the editor to change it.
func newFight(editor *edit.Editor, dice Dice) *Fight {
	f := &Fight{editor: editor, dice: dice}
	f.call = call{ctx: context.Background()}
	f.voices = voices{editor: editor}
	f.orders = orderBook{editor: editor}
	f.stage = stage{editor: editor, dice: &f.dice, call: &f.call}
	f.stage.host.Print = f.stage.overhear
	f.minds = minds{editor: editor, stage: &f.stage, cast: &f.cast, job: &f.job}
	f.direction = direction{editor: editor, stage: &f.stage}
	f.follow()
	return f
}

// submit takes one input and plays all that follows from it unasked, until a person is due or the fight is Blocked.
// The label is what undo will call it.
//
// After an error nothing has changed, unless it is a *ScriptError or the context's: then the moves before it stand.
func (f *Fight) submit(ctx context.Context, by Client, in Input, label string) (updates []Update, err error) {
	f.call.begin(ctx)
	defer f.call.end()
	err = f.transact(by, in, label)
	return f.call.updates, err
}

func (f *Fight) transact(by Client, in Input, label string) error {
	before := f.savepoint()
	settled := false
	defer func() {
		if !settled {
			f.revert(before) // A panic is on its way.
		}
	}()
	err := f.begin(by, in, label)
	if err == nil {
		if before.job.blocked != nil && before.job.draft == f.job.draft {
			// The job that was blocked goes on. If it fails now, asking again would not help.
			before.job = job{by: before.job.by, label: before.job.label}
		}
		f.follow()
		f.spendWhatWasSeen()
		err = f.proceed()
	}
	if err != nil && !keepsMoves(f.call.ctx, err) {
		f.revert(before)
	}
	f.reportVoidedMove(before.job, in)
	if f.job.blocked == nil {
		f.job.by.Mode = by.Mode
		f.endJob()
	}
	settled = true
	return err
}

// spendWhatWasSeen gives fresh luck to a job that plays from an earlier place than a side has seen.
func (f *Fight) spendWhatWasSeen() {
	switch d := f.job.draft; {
	case d != nil && d.fix != nil:
		f.dice.Luck.playFrom(0)
	case d != nil || f.job.run != nil || f.job.setUp != nil:
		f.dice.Luck.playFrom(f.editor.Place().Point.Actions)
	}
}

// reportVoidedMove says so if an input has put an end to a move that waited for its dice, and was not meant to.
func (f *Fight) reportVoidedMove(before job, in Input) {
	switch in.(type) {
	case Answer, Undo, Drop:
		return
	}
	if before.blocked != nil && before.blocked.Need == Faces && f.job.draft != before.draft {
		f.call.report(Voided{What: "The move that was waiting for dice"})
	}
}

func keepsMoves(ctx context.Context, err error) bool {
	_, scriptFailed := errors.AsType[*ScriptError](err)
	return scriptFailed || ctx.Err() != nil && errors.Is(err, ctx.Err())
}

// begin checks who may give an input, and lets it set the job going.
func (f *Fight) begin(by Client, in Input, label string) error {
	if !by.IsMaster() {
		return f.beginForSide(by, in)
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
		case f.directorIsDue():
			err = f.direct()
		case len(j.setUp) > 0:
			f.draftSetUp()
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
	if f.job.by.Mode != Script {
		f.commit(f.job.label)
	}
	f.job = job{}
}

// commit makes one step for undo of all since the last.
func (f *Fight) commit(label string) {
	if label == "" {
		label = f.Line().Label()
	}
	f.editor.Commit(label)
}

// follow catches up with the editor. If that has jumped, nothing of the old moment holds any more.
func (f *Fight) follow() {
	f.cast.update(f.Position(), f.editor.Seats())
	if f.moment.place != f.editor.Place() {
		f.moment = f.moment.jumpTo(f.editor.Place())
		f.resetScripts()
	}
}

// resetScripts is called when scripts know of moves that are not on the way to the fight's place.
func (f *Fight) resetScripts() {
	f.direction.forget()
	f.stage.teller = teller{}
	f.minds.forget()
}

// stepForward carries the moment over to the place that play has just reached.
func (f *Fight) stepForward() {
	f.moment.place = f.editor.Place()
	f.follow()
}

// A savepoint is all that a failed submit puts back.
type savepoint struct {
	editor      edit.Savepoint
	moment      moment
	job         job
	dice        Dice
	formalities int
}

func (f *Fight) savepoint() savepoint {
	return savepoint{editor: f.editor.Savepoint(), moment: f.moment, job: f.job, dice: f.dice, formalities: f.formalities}
}

func (f *Fight) revert(to savepoint) {
	asked := f.job.draft != to.job.draft && (f.job.draft.asked() || to.job.draft.asked())
	moved := f.moment.place != to.moment.place
	f.editor.Revert(to.editor)
	f.moment = to.moment
	f.job = to.job
	f.dice = to.dice
	f.formalities = to.formalities
	f.follow()
	f.call.keepOnlyPrints()
	if asked || moved {
		f.resetScripts()
	}
}

// Record returns the record, to be read and not changed.
func (f *Fight) Record() *replays.Record { return f.editor.Record() }

// Line returns the line after which the fight stands.
func (f *Fight) Line() *replays.Node { return f.editor.Place().Line }

// Position returns the position, to be read and not changed. A secret choice that waits is no part of it.
func (f *Fight) Position() engine.Position { return f.editor.Place().Position }

// Browsing reports whether the last thing done was to look at another line.
func (f *Fight) Browsing() bool { return f.editor.Place().Browsing }

// LookingBack reports whether the fight stands where it does to be looked at, and not to be played on.
func (f *Fight) LookingBack() bool { return f.Browsing() || f.Line().Next() != nil }

// Match returns a match of its own at the fight's position, for a driver to look at.
func (f *Fight) Match() *engine.Match { return f.stage.matchNow() }
