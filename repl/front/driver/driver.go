// Package driver is the front end for Lua: what the global "bout" does.
package driver

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A Driver is the scripts.Table of a session.
type Driver struct {
	Session *command.Session
	lua     *scripts.Driver // nil until Lua first runs
}

// Eval is the command lua.
func (d *Driver) Eval(call *command.Call) error {
	if call.Args == "" {
		return errors.New(`want lua CODE, as in: lua me.name. "help lua" has the rest`)
	}
	return command.AsScript(call, func() error { return d.interpreter().Eval(call.Args) })
}

// Run runs a script from a folder.
func (d *Driver) Run(call *command.Call, script *scripts.Script, folder string, args []string) error {
	return command.AsScript(call, func() error { return d.interpreter().Run(script, folder, args) })
}

func (d *Driver) call() *command.Call { return d.Session.Current() }

func (d *Driver) interpreter() *scripts.Driver {
	if d.lua == nil {
		seed, isSeeded := d.call().Fight().Dice().Luck.Seed()
		if !isSeeded {
			seed = rand.Uint64()
		}
		d.lua = scripts.NewDriver(d, seed, func() context.Context { return d.call().Ctx }, d.print)
		d.lua.UseForesight(func(m *engine.Match, at int, past []engine.Event) (search.Director, error) {
			return d.call().Fight().Foresee(m, at, past)
		})
		d.lua.UseTutor(func(p engine.Position, pupil *scripts.Script) (scripts.Skill, error) {
			return d.Session.Table.Skill(d.call().Ctx, p, pupil)
		})
	}
	return d.lua
}

func (d *Driver) print(text string) {
	if !d.Session.Table.Overhear(text) {
		d.call().Print(text)
	}
}

// Define implements scripts.Table.
func (d *Driver) Define(name, help string, run func(args string) error) error {
	return d.Session.Define(name, help, func(call *command.Call) error {
		return command.AsScript(call, func() error { return run(call.Args) })
	})
}

// New implements scripts.Table.
func (d *Driver) New(name string, options scripts.Options) error {
	return command.NewRecord(d.call(), name, options)
}

// Seat implements scripts.Table.
func (d *Driver) Seat(name string, script *scripts.Script) error {
	return d.call().Do(table.Seat{Role: scripts.Role{Name: name, Script: script}})
}

// Memory implements scripts.Table.
func (d *Driver) Memory(name string, seed *scripts.Seed) (scripts.Memory, error) {
	call := d.call()
	seat, err := engine.FindSeat(call.Position(), notation.Name(name))
	if err != nil {
		return scripts.Memory{}, err
	}
	return call.Table.Memory(call.Ctx, seat, seed)
}

// Direct implements scripts.Table.
func (d *Driver) Direct(script *scripts.Script) error {
	return d.call().Do(table.Direct{Script: script})
}

// Play implements scripts.Table.
func (d *Driver) Play(line string) error {
	const mostPending = 1 << 20 // bytes of output that may wait to be shown
	call := d.call()
	if strings.TrimSpace(line) == "" {
		return nil
	}
	if call.Out.Pending() > mostPending {
		call.Flush()
	}
	if call.IsDriven() { // No prompt will undo the run as a whole, so its own undo can go line by line.
		call.Table.Commit("the driver's set-up")
		defer func() { call.Table.Commit(line) }()
	}
	from := replays.Origin{Text: line}
	return command.Locate(command.Execute(call, from), from)
}

// Finish implements scripts.Table.
func (d *Driver) Finish() error {
	if p := d.call().Position(); p.Next().Need == engine.Setup {
		return errors.New(p.Question())
	}
	return d.call().Do(table.PlayOn{Everyone: true})
}

// Save implements scripts.Table.
func (d *Driver) Save() (string, error) {
	if err := command.SaveAs(d.call(), ""); err != nil {
		return "", err
	}
	return d.Session.Table.Path(), nil
}

// View implements scripts.Table.
func (d *Driver) View() (*engine.Match, int) {
	fight := d.Session.Table.SeenBy(table.Client{})
	if fight.Position().Seats() == 0 {
		return fight.Match(), -1
	}
	return fight.Match(), fight.Speaker()
}

// Ask implements scripts.Table.
func (d *Driver) Ask(name string) (move string, said []string, err error) {
	return command.Propose(d.call(), name)
}

// HeldScripts implements scripts.Table.
func (d *Driver) HeldScripts() []notation.Script { return d.call().Record().Scripts }

// Note implements scripts.Table.
func (d *Driver) Note(text string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return command.AddNote(d.call(), text)
}

// Mark implements scripts.Table.
func (d *Driver) Mark(fighter, mark string) error { return command.SetMark(d.call(), fighter, mark) }

// Tag implements scripts.Table.
func (d *Driver) Tag(key, value string) error { return command.SetTag(d.call(), key, value) }
