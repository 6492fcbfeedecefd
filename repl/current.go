package repl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file replaces and saves the record that a session has open.

// begin makes an editor's record the open one, to be saved as a new file.
func (s *session) begin(editor *edit.Editor, luck table.Luck) {
	s.fight = table.New(editor, table.Dice{Luck: luck})
	s.fight.Pulse = s.busy.beat
	s.reading = nil
	s.replaying = false
	s.asked = ""
	s.saveWith(store.New(editor, s.files.reserved))
	s.applyDiceMode()
}

func (s *session) saveWith(saver *store.Saver) {
	if s.options.NoRecord {
		saver.TurnOff()
	}
	saver.RunBy = s.files.runBy
	s.files.saver = saver
	s.files.willCopy = false
}

// start closes the open record and begins another. Lines is at least how many its file has, or 0.
func (s *session) start(r *replays.Record, lines int) *edit.Editor {
	s.putAway()
	if s.files.saver.Path() != "" {
		s.files.reserved = nil
	}
	dice := s.fight.Dice()
	if s.options.Seed == nil {
		dice.Luck = table.Unseeded()
	} else if dice.Used { // Otherwise the seed is still good for this one.
		dice.Luck = table.Seeded(s.seeds.Next() >> 32) // It has 32 bits, so that it is short to type.
	}
	editor := edit.New(r, lines)
	s.begin(editor, dice.Luck)
	return editor
}

func (s *session) setLuck(luck table.Luck, used bool) {
	s.fight.SetDice(table.Dice{Luck: luck, Used: used, Rollers: s.fight.Dice().Rollers})
}

// changeGame gives a record that has no lines yet to another game. All but its house rules carry over.
func (s *session) changeGame(game *engine.Game) {
	old := s.record()
	before := s.fight
	editor := edit.New(replays.New(game), 0)
	s.fight = table.New(editor, s.fight.Dice())
	s.fight.Pulse = s.busy.beat
	s.files.saver.Follow(editor)
	tags := slices.DeleteFunc(slices.Clone(old.Tags), func(tag notation.Tag) bool { return tag.Key == "Rules" })
	s.edit(func(e *edit.Editor) error { return addHeader(e, tags, old.Root.Comments) }) // They were within the limits.
	s.edit(func(e *edit.Editor) error { return e.Hold(old.Scripts...) })
	s.seatAgain(before)
	if s.startup.awaitsGame() {
		s.startup.waiting.rules = s.options.Rules
	}
}

// seatAgain gives a new record the roles of the one before.
func (s *session) seatAgain(before *table.Fight) {
	if script := before.Director(); script != nil && s.fight.Director() == nil {
		if err := s.send(table.Direct{Script: script}); err != nil {
			s.aside().Error(err)
		}
	}
	for _, role := range before.Roles() {
		seat := table.SeatWithVoice{Seat: table.Seat{Role: role, FromStart: true}, Quiet: before.IsQuiet(role.Name)}
		if err := s.send(seat); err != nil {
			s.aside().Error(err)
		}
	}
	s.takeAsOpened()
}

// takeAsOpened makes what has been done to the record so far a part of opening it.
// That cannot be undone, and is no reason to save.
func (s *session) takeAsOpened() {
	s.edit(func(e *edit.Editor) error {
		e.Settle()
		return nil
	})
}

// commit saves, and only then shows what has been printed.
func (s *session) commit() error {
	s.busy.end()
	if s.client.Side == "" {
		s.files.saveChanges(s.out, s.aside(), s.onTerminal)
	} else {
		s.files.saveChanges(s.errs, s.errs, false) // Paths are the game master's business.
	}
	err := s.out.Flush()
	s.errs.Flush()
	return err
}

// putAway saves a record that is about to be closed.
func (s *session) putAway() {
	s.drop()
	s.commit()
	if s.files.saver.Unsaved() {
		s.files.rescue(s.record(), s.aside())
		s.commit()
	}
}
