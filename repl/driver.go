package repl

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A driver is the front end for Lua: the scripts.Table behind the global "bout".
type driver struct {
	session    *session
	lua        *scripts.Driver // nil until Lua first runs
	out        *screen.Screen  // where it prints, if not with the rest
	commands   commandSet      // the user's own, macros too
	nesting    int             // of macros and sourced files
	inMacro    bool
	macroLines int // that macros have run for the line in hand
	analyses   int // that a script has asked for in the line in hand
}

func (d *driver) interpreter() *scripts.Driver {
	if d.lua == nil {
		s := d.session
		seed, isSeeded := s.fight.Dice().Luck.Seed()
		if !isSeeded {
			seed = rand.Uint64()
		}
		d.lua = scripts.NewDriver(d, seed, func() context.Context { return s.ctx }, d.print)
	}
	return d.lua
}

func (d *driver) print(text string) {
	if !d.session.fight.Overhear(text) {
		d.show(text)
	}
}

func (d *driver) show(text string) {
	if d.out == nil {
		d.session.out.Verbatim(screen.Plain, text)
		return
	}
	d.session.busy.end()
	d.out.Verbatim(screen.Plain, text)
	d.out.Flush()
}

// asScript runs work with only the commands that touch no file, and as one step for undo.
func (d *driver) asScript(work func() error) error {
	s := d.session
	outer := s.client
	if !outer.IsScript {
		s.drop()
	}
	s.client = table.Client{IsScript: true}
	defer func() {
		s.client = outer
		if !outer.IsScript {
			s.fight.Commit(s.label)
		}
	}()
	return d.nested(work)
}

func (d *driver) run(script *scripts.Script, folder string, args []string) error {
	return d.asScript(func() error { return d.interpreter().Run(script, folder, args) })
}

// Define implements scripts.Table.
func (d *driver) Define(name, help string, run func(args string) error) error {
	return d.addCommand(name, help, func(args string) error {
		return d.asScript(func() error { return run(args) })
	})
}

// New implements scripts.Table.
func (d *driver) New(name string, options scripts.Options) error {
	return d.session.newRecord(name, options)
}

// Seat implements scripts.Table.
func (d *driver) Seat(name string, script *scripts.Script) error {
	return d.session.send(table.Seat{Role: scripts.Role{Name: name, Script: script}})
}

// Play implements scripts.Table.
func (d *driver) Play(line string) error {
	const mostPending = 1 << 20 // bytes of output that may wait to be shown
	s := d.session
	if strings.TrimSpace(line) == "" {
		return nil
	}
	if s.out.Pending() > mostPending {
		s.commit()
	}
	return locate(s.execute(line), replays.Origin{Text: line})
}

// Finish implements scripts.Table.
func (d *driver) Finish() error {
	if p := d.session.position(); p.Next().Need == engine.Setup {
		return errors.New(p.Question())
	}
	return d.session.send(table.PlayOn{Everyone: true})
}

// Save implements scripts.Table.
func (d *driver) Save() (string, error) {
	if err := saveCommand(d.session, ""); err != nil {
		return "", err
	}
	return d.session.files.saver.Path(), nil
}

// View implements scripts.Table.
func (d *driver) View() (*engine.Match, int) {
	fight := d.session.fight
	if fight.Position().Seats() == 0 {
		return fight.Match(), -1
	}
	return fight.Match(), fight.Speaker()
}

// Note implements scripts.Annotator.
func (d *driver) Note(text string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return d.session.annotator().addNote(text)
}

// Mark implements scripts.Annotator.
func (d *driver) Mark(fighter, mark string) error {
	return d.session.annotator().setMark(fighter, mark)
}

// Tag implements scripts.Annotator.
func (d *driver) Tag(key, value string) error { return d.session.annotator().setTag(key, value) }
