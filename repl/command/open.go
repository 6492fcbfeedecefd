package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/bout/bout/engine/games"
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
func openToPlay(call *Call, from recordSource) error {
	found, readErr := replays.Resolve(cmp.Or(from.name, games.Default().Name), max(1, from.number), from.stdin)
	if found.IsGame {
		if from.number > 1 {
			return fmt.Errorf("%s is a game, and --game picks a record of a file", found.Game.Name)
		}
		startRecord(call, found.Record)
		return nil
	}
	if err := acceptDamage(call, found.Opened, readErr); err != nil {
		return err
	}
	resumeRecord(call, found.Opened, table.Opening{IsDamaged: readErr != nil})
	noteMoreRecords(call.Aside, from, found.Opened)
	return nil
}

// openToReplay opens a file at its start, to be studied.
func openToReplay(call *Call, from recordSource) error {
	opened, readErr := replays.Open(from.name, max(1, from.number), from.stdin)
	if err := acceptDamage(call, opened, readErr); err != nil {
		return replays.MentionGames(from.name, err)
	}
	resumeRecord(call, opened, table.Opening{ToStudy: true, IsDamaged: readErr != nil})
	noteMoreRecords(call.Aside, from, opened)
	call.Table.SetRollers(rollersOf(call))
	start, _ := call.Fight().Line().Move(0) // There is always a move 0.
	return browse(call, start)
}

// acceptDamage returns nil if a record was read whole, or if a person will go on from its good part.
func acceptDamage(call *Call, opened replays.Opened, readErr error) error {
	if readErr == nil || opened.Record == nil || call.Confirm == nil || call.Who.ReadsAhead() {
		return readErr
	}
	call.Out.Error(readErr)
	agrees, err := call.Confirm("Leave the file as it is, and go on in a copy from its last good line? [Y/n] ")
	if err != nil || !agrees {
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
func resumeRecord(call *Call, opened replays.Opened, how table.Opening) {
	replaceTable(call, opened.Record, func(options *table.Options) { options.Lines = opened.Lines })
	call.Table.Resume(opened, how)
	call.replaying = how.ToStudy
	findParty(call)
	hasMoves := opened.HasMoves()
	luck, isTagged := table.LuckOf(opened.Record)
	_, isSeeded := luck.Seed()
	if isTagged && hasMoves {
		call.Table.SetLuck(luck, true)
	} else if isSeeded && call.options.Seed == nil {
		call.Aside.Line(screen.Quiet,
			"A scenario gets new dice each time, whatever its Seed tag says. --seed repeats them.")
	}
}

func openCommand(call *Call) error {
	if call.Args == "" {
		return errors.New(`want open FILE: a path, "last", or a name that "list" shows`)
	}
	return openFile(call, call.Args, openToPlay)
}

func replayCommand(call *Call) error {
	if call.Args == "" {
		return goTo(call, "0")
	}
	return openFile(call, call.Args, openToReplay)
}

// openFile reads "FILE" or "FILE --game N", and opens that.
func openFile(call *Call, args string, open func(*Call, recordSource) error) error {
	name, numberText, numbered := strings.Cut(args, " --game ")
	number, _ := strconv.Atoi(strings.TrimSpace(numberText))
	if numbered && number < 1 {
		return fmt.Errorf("got --game %s, want a number from 1", numberText)
	}
	call.Flush()
	if err := open(call, recordSource{name: PathOf(strings.TrimSpace(name)), number: number}); err != nil {
		return err
	}
	introduce(call)
	return Resume(call)
}
