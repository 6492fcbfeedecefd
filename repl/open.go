package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// This file opens games and files.

// A recordSource says which game or record to open.
type recordSource struct {
	name   string    // of a game, a file or a bundled record; "" for the default game
	number int       // of the record in the file, from 1; 0 for the first, unasked
	stdin  io.Reader // what the name "-" reads; nil once the prompt reads it
}

// openToPlay opens a game or a file.
// A record with moves is resumed in place, and anything else is played in a new file.
func openToPlay(s *session, from recordSource) error {
	found, readErr := replays.Resolve(cmp.Or(from.name, games.Default().Name), max(1, from.number), from.stdin)
	if found.IsGame {
		if from.number > 1 {
			return fmt.Errorf("%s is a game, and --game picks a record of a file", found.Game.Name)
		}
		s.start(found.Record, 0)
		return nil
	}
	if err := acceptDamage(s.front, found.Opened, readErr); err != nil {
		return err
	}
	s.resumeRecord(found.Opened, false, readErr != nil)
	noteMoreRecords(s.aside(), from, found.Opened)
	return nil
}

// openToReplay opens a file at its start, to be studied.
func openToReplay(s *session, from recordSource) error {
	opened, readErr := replays.Open(from.name, max(1, from.number), from.stdin)
	if err := acceptDamage(s.front, opened, readErr); err != nil {
		return replays.MentionGames(from.name, err)
	}
	s.resumeRecord(opened, true, readErr != nil)
	noteMoreRecords(s.aside(), from, opened)
	s.replaying = true
	s.applyDiceMode()
	start, _ := s.fight.Line().Move(0) // There is always a move 0.
	return s.navigator().browse(start)
}

// acceptDamage returns nil if a record was read whole, or if a person at a terminal will go on from its good part.
func acceptDamage(front front, opened replays.Opened, readErr error) error {
	t, onTerminal := front.(*terminal)
	if readErr == nil || opened.Record == nil || !onTerminal {
		return readErr
	}
	if !t.agreesToCopy(readErr) {
		return errors.New("the record is not opened")
	}
	return nil
}

// noteMoreRecords says so if the first of several records was taken for want of --game.
func noteMoreRecords(out *screen.Screen, from recordSource, opened replays.Opened) {
	if opened.More && from.number == 0 {
		out.Line(screen.Quiet, "%s holds more records, and this is the first. --game N picks another.", from.name)
	}
}

// resumeRecord makes a record that was read the open one, and decides where it is saved.
func (s *session) resumeRecord(opened replays.Opened, toReplay, damaged bool) {
	editor := s.start(opened.Record, opened.Lines)
	hasMoves := opened.HasMoves()
	redirected := s.files.reserved != nil
	switch {
	case opened.File != nil && (hasMoves || toReplay) && !redirected:
		s.saveWith(store.InPlace(editor, opened.File))
	case hasMoves && (damaged || redirected):
		s.files.saver.KeepCopy()
	case hasMoves:
		s.files.willCopy = true
	}
	luck, isTagged := table.LuckOf(opened.Record)
	_, isSeeded := luck.Seed()
	if isTagged && hasMoves {
		s.setLuck(luck, true)
	} else if isSeeded && s.options.Seed == nil {
		s.aside().Line(screen.Quiet,
			"A scenario gets new dice each time, whatever its Seed tag says. --seed repeats them.")
	}
}

func openCommand(s *session, args string) error {
	if args == "" {
		return errors.New(`want open FILE: a path, "last", or a name that "list" shows`)
	}
	return openFile(s, args, openToPlay)
}

func replayCommand(s *session, args string) error {
	if args == "" {
		return s.navigator().goTo("0")
	}
	return openFile(s, args, openToReplay)
}

// openFile reads "FILE" or "FILE --game N", and opens that.
func openFile(s *session, args string, open func(*session, recordSource) error) error {
	name, numberText, numbered := strings.Cut(args, " --game ")
	number, _ := strconv.Atoi(strings.TrimSpace(numberText))
	if numbered && number < 1 {
		return fmt.Errorf("got --game %s, want a number from 1", numberText)
	}
	s.commit()
	if err := open(s, recordSource{name: pathOf(strings.TrimSpace(name)), number: number}); err != nil {
		return err
	}
	s.greeter().introduce()
	return s.resume()
}
