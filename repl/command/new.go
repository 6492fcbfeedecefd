package command

import (
	"cmp"
	"errors"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file holds the commands that start a new record.

func newCommand(call *Call) error {
	args, err := withRung(call, call.Args)
	if err != nil {
		return err
	}
	partyName, args, err := cutParty(args)
	if err != nil {
		return err
	}
	name, rules := splitName(args)
	if strings.HasPrefix(args[len(name):], "=") {
		name = ""
		rules = args
	}
	if partyName != "" {
		return newWithParty(call, partyName, PathOf(name), rules)
	}
	oldGame := call.Record().Game
	before := call.Fight()
	target := cmp.Or(PathOf(name), oldGame.Name)
	names, rules, err := cutNames(target, rules)
	if err != nil {
		return err
	}
	if err := NewRecord(call, target, scripts.Options{Rules: rules}); err != nil {
		return err
	}
	if err := giveNames(call, names); err != nil {
		return err
	}
	sameSeats := call.Record().Game == oldGame && call.Position().Next().Need == engine.Secret
	if sameSeats && len(call.Fight().Roles()) == 0 {
		seatAgain(call, before)
	}
	introduce(call)
	return Resume(call)
}

// newWithParty is the command new, where it names a party.
func newWithParty(call *Call, partyName, name, rules string) error {
	find := func(name string) (*replays.Record, error) { return findWithRules(name, rules, false) }
	if err := startWithParty(call, partyName, name, find); err != nil {
		return err
	}
	introduce(call)
	return Resume(call)
}

// castCommand starts the game's bundled scenario under the current house rules.
func castCommand(call *Call) error {
	r := call.Record()
	if r.Game.Scenario == "" || r.Root.Next() != nil {
		return errors.New(`the ready cast is for a fight that has no fighters yet: "new GAME" starts one`)
	}
	before := call.Fight()
	if err := NewRecord(call, r.Game.Scenario, scripts.Options{Rules: r.Tag("Rules"), Bundled: true}); err != nil {
		return err
	}
	seatAgain(call, before)
	introduce(call)
	return Resume(call)
}

// NewRecord starts a fight of a game, or from a copy of a record.
func NewRecord(call *Call, name string, options scripts.Options) error {
	r, err := findWithRules(name, options.Rules, options.Bundled)
	if err != nil {
		return err
	}
	if options.Unrecorded {
		Study(call, r)
	} else {
		startRecord(call, r)
	}
	if options.Seed != nil {
		call.Table.SetLuck(table.Seeded(*options.Seed), false)
	}
	return nil
}

// findRecord returns an empty record of a game, or the first record of a file.
func findRecord(name string, bundledOnly bool) (*replays.Record, error) {
	if bundledOnly {
		found, err := replays.ResolveBundled(name)
		return found.Record, err
	}
	found, err := replays.Resolve(name, 1, nil)
	return found.Record, err
}

// findWithRules is findRecord with house rules added.
func findWithRules(name, rules string, bundledOnly bool) (*replays.Record, error) {
	r, err := findRecord(name, bundledOnly)
	if err != nil {
		return nil, err
	}
	if err := r.AddRules(rules); err != nil {
		return nil, notation.WithoutPlace(err)
	}
	return r, nil
}
