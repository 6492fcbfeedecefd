package command

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file replaces and closes the table that a session has open.

// startRecord closes the open table and begins another, to be saved as a new file.
func startRecord(call *Call, r *replays.Record) { replaceTable(call, r, func(*table.Options) {}) }

// Study opens a record that is not to be saved.
func Study(call *Call, r *replays.Record) {
	replaceTable(call, r, func(options *table.Options) { options.Home.Off = true })
}

// replaceTable closes the open table and begins another, with the session's options as adjust leaves them.
func replaceTable(call *Call, r *replays.Record, adjust func(*table.Options)) {
	putAway(call)
	if call.Table.Path() != "" {
		call.files.reserved = nil
	}
	options := call.tableOptions(nextLuck(call))
	adjust(&options)
	call.Table = table.New(r, options)
	call.sitting = sitting{}
	call.Table.SetRollers(rollersOf(call))
}

// nextLuck returns the dice for another record. Under a seed they follow from it, so that a whole session repeats.
func nextLuck(call *Call) table.Luck {
	if call.options.Seed == nil {
		return table.Unseeded()
	}
	if dice := call.Fight().Dice(); !dice.Used {
		return dice.Luck // It is still good.
	}
	return table.Seeded(call.seeds.Next() >> 32) // It has 32 bits, so that it is short to type.
}

// changeGame gives a record that has no lines yet to another game. All but its house rules carry over.
func changeGame(call *Call, game *engine.Game) {
	before := call.Fight()
	old := before.Record()
	call.Table.Replace(game)
	tags := slices.DeleteFunc(slices.Clone(old.Tags), func(tag notation.Tag) bool { return tag.Key == "Rules" })
	call.Table.Prepare(table.Edit(func(e *edit.Editor) error { // They were within the limits.
		return errors.Join(addHeader(e, tags, old.Root.Comments), e.Hold(old.Scripts...))
	}))
	seatAgain(call, before)
	if awaitsGame(call) {
		call.waiting.rules = call.options.Rules
	}
}

// seatAgain gives a new record the roles of the one before.
func seatAgain(call *Call, before *table.Fight) {
	var inputs []table.Input
	if script := before.Director(); script != nil && call.Fight().Director() == nil {
		inputs = append(inputs, table.Direct{Script: script})
	}
	for _, role := range before.Roles() {
		seat := table.Seat{Role: role, FromStart: true}
		inputs = append(inputs, table.SeatWithVoice{Seat: seat, Quiet: before.IsQuiet(role.Name)})
	}
	for _, in := range inputs {
		if err := call.Table.Prepare(in); err != nil {
			call.Aside.Error(err)
		}
	}
}

// putAway saves a record that is about to be closed.
func putAway(call *Call) {
	Drop(call)
	call.Flush()
	if call.Table.Path() != "" && call.Fight().WaitingLines() > 0 {
		if err := call.Do(table.Suspend{}); err != nil {
			call.Aside.Error(err)
		}
		call.Flush()
	}
	if call.Table.Unsaved() {
		rescue(call)
		call.Flush()
	}
}

// Close ends the session, and returns the error that the program ends with.
func Close(call *Call, err error) error {
	putAway(call)
	if path := call.Table.Path(); call.options.OnTerminal && path != "" {
		call.Out.Line(screen.Quiet, "The fight is in %s", ShortPath(path, true))
	}
	if errors.Is(err, ErrQuit) || errors.Is(err, ErrDropped) {
		err = nil
	}
	if err == nil && call.files.lost {
		err = errors.New("a fight could not be saved where it should have been")
	}
	return errors.Join(err, call.Flush())
}

// Showing returns a call at a position which no line leads to, for the commands that only look.
func Showing(game *engine.Game, p engine.Position, out *screen.Screen, onTerminal bool) *Call {
	s := NewSession(Options{OnTerminal: onTerminal}, io.Discard)
	s.Table = table.Showing(game, p)
	return &Call{Session: s, Ctx: context.Background(), Out: out, Aside: out}
}

// Reopen drops all that is not in the record's file.
func Reopen(call *Call) error {
	opened, err := replays.Open(call.Table.Path(), 1, nil)
	if err != nil {
		return err
	}
	luck, isTagged := table.LuckOf(opened.Record)
	if !isTagged {
		luck = table.Unseeded()
	}
	call.Table = table.New(opened.Record, call.tableOptions(luck))
	call.Table.Resume(opened, table.Opening{})
	call.Table.KeepInSource()
	return nil
}
