package command

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/internal/store"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// This file applies the options to a session's first record.

// waitingFlags are the options that do not fit the default game. Piped input may yet name the game that they are for.
type waitingFlags struct {
	rules string
	roles []scripts.Role
}

// Start opens what the options ask for. In is what the name "-" stands for in a pipe.
func Start(call *Call, in io.Reader) (err error) {
	o := call.options
	if o.RecordTo != "" {
		call.files.reserved, err = reserve(o)
		if err != nil {
			return err
		}
	}
	var stdin io.Reader
	if !call.Who.Attended() {
		stdin = in
	}
	if err := loadTarget(call, stdin); err != nil {
		return err
	}
	if err := namePlayers(call, o.Names); err != nil {
		return err
	}
	if err := applyFlags(call); err != nil {
		return err
	}
	if err := checkDiceFlag(call); err != nil {
		return err
	}
	introduce(call)
	return nil
}

// loadTarget opens the game or the file of the options, with their party if they name one.
func loadTarget(call *Call, stdin io.Reader) error {
	o := call.options
	target, err := withRung(call, o.Target)
	if err != nil {
		return err
	}
	from := recordSource{name: target, number: o.Number, stdin: stdin}
	switch {
	case o.Opened != nil:
		resumeRecord(call, *o.Opened, table.Opening{})
		return nil
	case o.Party != "":
		return startWithParty(call, o.Party, target, func(name string) (*replays.Record, error) {
			found, err := replays.Resolve(name, max(1, o.Number), stdin)
			if err != nil {
				return nil, err
			}
			return found.Record, found.Record.AddRules(o.Rules)
		})
	case o.Replay:
		return openToReplay(call, from)
	}
	return openToPlay(call, from)
}

// reserve returns the file that --record names, or nil if that is the record being resumed.
func reserve(o Options) (*replays.File, error) {
	if store.SameFile(o.RecordTo, o.Target) {
		opened, err := replays.Open(o.Target, max(1, o.Number), nil)
		if err == nil && opened.HasMoves() {
			return nil, nil
		}
	}
	if folder := filepath.Dir(o.RecordTo); !isFolder(folder) {
		return nil, fmt.Errorf("cannot record to %s: there is no folder %s", o.RecordTo, folder)
	}
	return replays.NewFile(o.RecordTo)
}

func applyFlags(call *Call) error {
	o := call.options
	err := addRules(call, o.Rules)
	if err != nil && !awaitsGame(call) {
		return err
	}
	if err != nil {
		call.waiting.rules = o.Rules
	}
	if o.Seed != nil {
		call.Table.SetLuck(table.Seeded(*o.Seed), call.Fight().Dice().Used)
	}
	if o.At != nil {
		at, err := call.Record().Root.End().Move(*o.At)
		if err != nil {
			return err
		}
		call.Table.Prepare(table.Go{To: at}) // Going somewhere cannot fail.
	}
	if call.campaign.opening != nil { // The scenario's fighters are not there yet.
		call.campaign.opening = append(call.campaign.opening, seatFromFlags, Resume)
		return nil
	}
	return seatFromFlags(call)
}

func seatFromFlags(call *Call) error {
	o := call.options
	if err := seatDirector(call, o.Director); err != nil {
		return fmt.Errorf("--director: %w", err)
	}
	for _, role := range o.Roles {
		err := seatFromFlag(call, role)
		if err != nil && (!awaitsGame(call) || o.JSON && scripts.IsMissing(err)) {
			return err
		}
		if err != nil {
			call.waiting.roles = append(call.waiting.roles, role)
		}
	}
	return nil
}

func addRules(call *Call, text string) error {
	if text == "" {
		return nil
	}
	return call.Table.Prepare(table.Edit(func(e *edit.Editor) error { return e.AddRules(text) }))
}

func seatDirector(call *Call, name string) error {
	if name == "" {
		return nil
	}
	script, err := directing.Load(call.Record(), name)
	if err != nil {
		return err
	}
	return call.Table.Prepare(table.Direct{Script: script})
}

// awaitsGame reports whether piped input may yet name the game that the flags are for.
func awaitsGame(call *Call) bool {
	return call.options.Target == "" && call.options.Party == "" && !call.Who.Attended()
}

// applyWaiting applies the rules and roles that waited, before the first statement is played.
func applyWaiting(call *Call) error {
	waiting := call.waiting
	if waiting.rules == "" && waiting.roles == nil {
		return nil
	}
	call.waiting = waitingFlags{}
	if err := addRules(call, waiting.rules); err != nil {
		return unplaced{err}
	}
	for _, role := range waiting.roles {
		if err := seatFromFlag(call, role); err != nil {
			return unplaced{fmt.Errorf("--npc %s: %w", role.Name, err)}
		}
	}
	return nil
}

// seatFromFlag seats the role of an --npc flag, which may name a script that the record holds.
func seatFromFlag(call *Call, role scripts.Role) error {
	role, err := role.In(call.Record().Scripts)
	if err != nil {
		return err
	}
	return call.Table.Prepare(table.Seat{Role: role, FromStart: true})
}

// checkDiceFlag refuses a --dice that names nobody in the fight.
func checkDiceFlag(call *Call) error {
	if call.options.Dice == "" {
		return nil
	}
	if _, err := checkRollers(call, call.options.Dice); err != nil {
		return fmt.Errorf("--dice: %w", err)
	}
	return nil
}

// namePlayers gives the names of the command line to the seats of the game that has just been opened.
func namePlayers(call *Call, names []string) error {
	if len(names) == 0 {
		return nil
	}
	r := replays.New(call.Record().Game)
	if seats := r.Final().Seats(); len(names) > seats {
		return fmt.Errorf("got %s, but %s starts with %s to name",
			notation.Plural(len(names), "name"), r.Game.Name, notation.Plural(seats, "seat"))
	}
	tags, err := nameSeats(r, names)
	if err != nil {
		return err
	}
	return giveNames(call, tags)
}
