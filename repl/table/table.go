// Package table owns an open record: its fight, its saving, its match, and who may do and see what.
//
// A table has no screen, reads no environment and never waits. A front end gives it an Input with Do, shows the
// updates, and asks what it waits for next. Tables share nothing, so each may have a goroutine of its own.
//
// Each input starts a job, and Fight.proceed in job.go is the loop that does it. The move that a job is about to make is
// a draft. An attempt plays the draft on a copy of the position, and either writes it to the record or blocks the job
// until someone gives faces or a secret choice. A run then drafts the moves that nobody types, one after another.
// A carry brings the later moves back after a correction. If anything fails, transaction.go takes the whole input back.
package table

import (
	"context"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/replays"
)

// A Table is one open record, with everyone who sits at it.
type Table struct {
	fight  *Fight
	public *Fight // as a side may know it; nil until one looks
	saver  *store.Saver
	news   Saving // that nobody has been told yet
}

// Options are the settings of a Table.
type Options struct {
	Luck  Luck
	Lines int // at least those of the record's file, or 0 if unknown
	// Pulse, unless nil, is called for each automatic move, so that a front end can show that a long run is alive.
	Pulse func()
	Home  store.Home
	// Cache is the folder that keeps what the expert has learned, or "".
	Cache string
	// Learning, unless nil, is told how far the expert has come with a fight.
	Learning func(done, total int)
	// LearningTurn, unless nil, is shared with other tables: see expert.Options.
	LearningTurn chan struct{}
}

// New returns a table that stands at the end of a record. From now on, only the table may change that.
func New(r *replays.Record, options Options) *Table {
	editor := edit.New(r, options.Lines)
	t := &Table{fight: newFight(editor, Dice{Luck: options.Luck}), saver: store.New(editor, options.Home)}
	t.fight.pulse = options.Pulse
	t.fight.tutors.options = expert.Options{
		Work: expert.HintWork, Cache: options.Cache, Progress: options.Learning, Turn: options.LearningTurn,
	}
	return t
}

// Showing returns a table that stands at a position which no line leads to, to be looked at and not played on.
func Showing(game *engine.Game, p engine.Position) *Table {
	editor := edit.Showing(replays.New(game), p, nil)
	return &Table{fight: newFight(editor, Dice{}), saver: store.New(editor, store.Home{Off: true})}
}

// A Result is what came of an input.
type Result struct {
	Updates []Update // that the client may see
	Private []Update // the rest, for the game master
	Public  []Update // that anyone may see; none until a side or a spectator has been admitted
}

// Do takes one input and plays all that follows from it unasked, until a person is due or the fight is Blocked.
// The label is what undo will call it. An attended client's input is saved before Do returns; others wait for Save.
//
// After an error nothing has changed, unless it is a *ScriptError or the context's: then the moves before it stand.
func (t *Table) Do(ctx context.Context, who Client, in Input, label string) (Result, error) {
	if err := t.Admit(who); err != nil {
		return Result{}, err
	}
	t.public = nil
	updates, err := t.fight.submit(ctx, who, in, label)
	if who.Attended() {
		t.save()
	}
	if who.IsMaster() && !t.fight.isShared() {
		return Result{Updates: updates}, err
	}
	public, private := t.fight.splitUpdates(updates)
	if who.IsMaster() {
		return Result{Updates: updates, Public: public}, err
	}
	return Result{Updates: public, Private: private, Public: public}, err
}

// Admit says why a client has no place at the table, or why the question that it answers is past.
// Once it has admitted anyone but the game master, dice that have been seen are never rolled again.
func (t *Table) Admit(who Client) error {
	if who.Side != "" {
		if _, err := t.fight.SeatsOf(who.Side); err != nil {
			return err
		}
	}
	if !who.IsMaster() {
		t.fight.dice.Luck.isShared = true
	}
	if who.Ask == "" {
		return nil
	}
	_, err := t.fight.askedSeat(who)
	return err
}

// isShared reports whether anyone but the game master has been admitted.
func (f *Fight) isShared() bool { return f.dice.Luck.isShared }

// Prepare takes an input of the game master's as a part of opening the record, with all that went before it.
// That cannot be undone, and is no reason to save.
func (t *Table) Prepare(in Input) error {
	t.public = nil
	_, err := t.fight.submit(context.Background(), Client{Mode: Pipe}, in, "")
	t.fight.editor.Settle()
	return err
}

// Revision returns a number that changes whenever the record does.
func (t *Table) Revision() int { return t.fight.editor.Revision() }

// ForgetUndo frees the steps for undo, which then goes by the record, as in one that was resumed.
func (t *Table) ForgetUndo() { t.fight.editor.ForgetUndo() }

// Commit makes one step for undo of all that a Script has done.
func (t *Table) Commit(label string) { t.fight.commit(label) }

// SeenBy returns the fight as a client may know it. It is good until the next input.
func (t *Table) SeenBy(who Client) *Fight {
	if who.IsMaster() {
		return t.fight
	}
	if t.public == nil {
		t.public = t.fight.publicFight()
	}
	return t.public
}

// SetLuck replaces where the dice come from. Used says that the record has been played with them.
func (t *Table) SetLuck(luck Luck, used bool) {
	luck.isShared = t.fight.dice.Luck.isShared
	t.fight.dice.Luck = luck
	t.fight.dice.Used = used
}

// SetRollers says who rolls real dice from now on.
func (t *Table) SetRollers(rollers Rollers) {
	t.public = nil
	t.fight.dice.Rollers = rollers
}

// Replace puts an empty record of another game in place of one that has no lines yet. Its file and its dice stay.
func (t *Table) Replace(game *engine.Game) {
	old := t.fight
	t.public = nil
	t.fight = newFight(edit.New(replays.New(game), 0), old.dice)
	t.fight.pulse = old.pulse
	t.fight.tutors.options = old.tutors.options
	t.saver.Follow(t.fight.editor)
}
