package command

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// A Call is one line from one client, with all that a command needs to perform it.
// To change anything for a part of the work, pass on a copy.
type Call struct {
	*Session
	Ctx   context.Context
	Who   table.Client
	Args  string // what follows the command's name
	Out   *screen.Screen
	Aside *screen.Screen // for what is not a result; for a person it is Out, which keeps the order

	// Observe, unless nil, sees each update before it is shown.
	Observe func(table.Update)
	// Confirm, unless nil, asks a question to which Enter is yes. Only someone who types can be asked.
	Confirm func(question string) (bool, error)
	// Ahead, unless nil, gives the lines that are to come, without taking them.
	Ahead iter.Seq[string]

	label   string // what undo will call it
	nesting int    // of macros and sourced files
	inMacro bool
}

// Fight returns the fight as the client may know it.
func (call *Call) Fight() *table.Fight { return call.Table.SeenBy(call.Who) }

// Record returns the Fight's record.
func (call *Call) Record() *replays.Record { return call.Fight().Record() }

// Position returns the Fight's position.
func (call *Call) Position() engine.Position { return call.Fight().Position() }

// Do gives the table an input and shows what happens. The fight may then be blocked.
func (call *Call) Do(in table.Input) error {
	result, err := call.submit(in)
	call.show(result)
	return err
}

// Edit changes the record, whole or not at all.
func (call *Call) Edit(change func(*edit.Editor) error) error { return call.Do(table.Edit(change)) }

func (call *Call) submit(in table.Input) (table.Result, error) {
	if _, steps := in.(table.Go); steps {
		call.tour.isOnScreen = false
	}
	who := call.Who
	if who.Mode == table.Pipe && readsSavedRecord(call) {
		who.Mode = table.Record
	}
	wasBlocked := call.isBlocked()
	result, err := call.Table.Do(call.Ctx, who, in, call.label)
	if call.Audience != nil {
		call.Audience.Hear(result.Public)
	}
	_, answers := in.(table.Answer)
	isGivenUp := err != nil || !answers && who.IsMaster()
	if wasBlocked && !call.isBlocked() && isGivenUp {
		call.after = nil
	}
	return result, withWayToRepeat(err)
}

// withWayToRepeat adds to the failure of a script how to see it again.
func withWayToRepeat(err error) error {
	failure, isScripts := errors.AsType[*table.ScriptError](err)
	if !isScripts {
		return err
	}
	if seed, isSeeded := failure.Luck.Seed(); isSeeded {
		return fmt.Errorf("%w\nTo repeat this fight, give the same input with --seed %d", err, seed)
	}
	return fmt.Errorf("%w\nTo get a fight that can be repeated, give --seed N", err)
}

func (call *Call) show(result table.Result) {
	if len(result.Private) > 0 {
		Announce(call.backstage(), result.Private)
	}
	if call.Observe != nil {
		for _, update := range result.Updates {
			call.Observe(update)
		}
	}
	Announce(call, result.Updates)
}

// backstage returns a call of the game master's, for what a side's request has led to and the side may not see.
func (call *Call) backstage() *Call {
	who := table.Client{Mode: call.Who.Mode}
	return &Call{Session: call.Session, Ctx: call.Ctx, Who: who, Out: call.Errs, Aside: call.Errs}
}

// Flush saves, and only then shows what has been printed.
func (call *Call) Flush() error {
	call.busy.end()
	if call.Who.IsMaster() {
		saveChanges(call)
	} else {
		saveChanges(call.backstage()) // Paths are the game master's business.
	}
	refreshAudience(call)
	err := call.Out.Flush()
	if call.Who.IsMaster() || call.Audience == nil { // Otherwise it waits for Interject.
		call.Errs.Flush()
	}
	return err
}

// Print shows what the user's own Lua has printed.
func (call *Call) Print(text string) {
	if call.LuaOut == nil {
		call.Out.Verbatim(screen.Plain, text)
		return
	}
	call.busy.end()
	call.LuaOut.Verbatim(screen.Plain, text)
	call.LuaOut.Flush()
}

func (call *Call) isScript() bool { return call.Who.Mode == table.Script }

func (call *Call) isBlocked() bool {
	_, blocked := call.Table.SeenBy(table.Client{}).Blocked()
	return blocked
}
