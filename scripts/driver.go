package scripts

import (
	"context"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// A Table is the prompt, as far as a script may use it. It is the table at which one plays, and no Lua table.
type Table interface {
	// New starts a fight of a game, or from a copy of a record.
	New(name string, options Options) error
	// Seat gives a fighter or a team to a script, or with nil to a person.
	Seat(name string, script *Script) error
	// Direct has a script direct the fight, or with nil nobody.
	Direct(script *Script) error
	// Memory returns what the script that plays a fighter remembers now, after adding any seed to it.
	Memory(name string, seed *Seed) (Memory, error)
	// Play performs a line of notation, or a command that touches no file.
	Play(line string) error
	// Finish plays the fight out, with the default player in any seat that has no script.
	Finish() error
	// Save saves the record in the data folder, and returns its path.
	Save() (string, error)
	// View returns a match of its own at the current position, and the seat that is due, or -1.
	View() (*engine.Match, int)
	// Define adds a command to the prompt.
	Define(name, help string, run func(args string) error) error
	// Ask returns what a fighter's policy would play now, and the dialogue that would go with it. It leaves no trace.
	Ask(name string) (move string, said []string, err error)
	// Note adds a comment to the current move. The text may be empty.
	Note(text string) error
	// Mark puts one of ! ? !! ?? !? ?! on the current move, or with "none" takes marks off.
	// Fighter is a name or the number of a clause, and "" when the script gave neither.
	Mark(fighter, mark string) error
	// Tag sets a tag, or removes it if the value is empty. The key has not been checked.
	Tag(key, value string) error
	// Records opens a file of records, or with bundled an example.
	Records(name string, bundled bool) (Records, error)
	// HeldScripts returns the scripts that the record holds.
	HeldScripts() []notation.Script
}

// Options are the settings of a new fight.
type Options struct {
	Rules      string
	Seed       *uint64
	Unrecorded bool
	Bundled    bool // the name is not to be looked for among files
}

// A Driver runs Lua that works the prompt. Its globals last as long as it does.
type Driver struct {
	table   Table
	host    Host
	env     *sandbox.Env
	account sandbox.Account
	chance  engine.Stream
	context func() context.Context
	folder  string // of the script that is running, for the paths that it names
	fights  int    // started by the code that is running
	depth   int    // the calls into Lua that are in progress: a command of the script's own can run another
	shown   *scene // the last "fight" of the current fight; may be nil

	loops []*recordLoop // begun by the code that is running

	modules  map[string]*modules       // by folder
	commands map[string]*lua.LFunction // that it has added to the prompt
}

// driven is a policy made of a driver's own functions.
type driven struct {
	host  *Host
	env   *sandbox.Env
	hooks *lua.LTable
	given lua.LValue // the function or the table that was seated
}

// NewDriver returns a Driver of a table. Context gives that of the command in progress.
func NewDriver(table Table, seed uint64, context func() context.Context, print func(string)) *Driver {
	d := &Driver{table: table, chance: engine.Stream(seed), context: context, folder: "."}
	d.host.Print = func(_, text string) { print(text) }
	d.host.start()
	d.host.vm.Provide("bout", d.host.vm.NewLibrary(d.api()))
	d.env = d.host.vm.NewEnv("lua", nil)
	d.modules = map[string]*modules{}
	d.commands = map[string]*lua.LFunction{}
	return d
}

// UseForesight sets how the driver's Lua foresees a director.
func (d *Driver) UseForesight(foresight Foresight) { d.host.Foresight = foresight }

// UseTutor sets what readies the expert for the driver's Lua.
func (d *Driver) UseTutor(tutor Tutor) { d.host.Tutor = tutor }

// Eval runs code that was typed, and prints its values if it is an expression.
func (d *Driver) Eval(code string) error {
	chunk, err := sandbox.CompileRevocable("lua", "return "+code)
	if err != nil {
		chunk, err = sandbox.CompileRevocable("lua", code)
	}
	if err != nil {
		return err
	}
	return d.call("lua", d.folder, func(vm *sandbox.VM) error {
		results, err := vm.Run(chunk, nil)
		const mostShown, deepestShown = 30, 2
		var shown []string
		for _, value := range results[:min(len(results), mostShown)] {
			shown = append(shown, vm.Show(value, deepestShown))
		}
		if len(results) > mostShown {
			shown = append(shown, fmt.Sprintf("and %d more", len(results)-mostShown))
		}
		if shown != nil {
			vm.Print(strings.Join(shown, "\t"))
		}
		return err
	})
}

// Run runs a script. Paths that it names are within folder, and args are its global "arg".
func (d *Driver) Run(script *Script, folder string, args []string) error {
	if script.chunk == nil {
		return fmt.Errorf("%s is a built-in player, with no Lua to run", script.Name)
	}
	// Any of its functions may become a hook, whose stores an undo takes back.
	chunk, err := sandbox.CompileRevocable(script.Name, script.Source)
	if err != nil {
		return err
	}
	delete(d.modules, folder) // Each run reads its modules afresh.
	return d.call(script.Name, folder, func(vm *sandbox.VM) error {
		list := vm.NewTable(len(args), 0)
		for _, arg := range args {
			list.Append(lua.LString(arg))
		}
		d.env.Globals.RawSetString("arg", list)
		_, err := vm.Run(chunk, nil, script.arguments(vm)...)
		return err
	})
}

// call runs Lua in a folder, on a fresh budget. What that Lua calls in turn shares the budget.
func (d *Driver) call(name, folder string, run func(*sandbox.VM) error) error {
	vm := d.host.vm
	outer := d.folder
	defer func() { d.folder = outer }()
	d.folder = folder
	d.requireFrom(folder)
	if d.depth > 0 {
		defer d.requireFrom(outer)
	}
	d.look()
	d.depth++
	if d.depth == 1 {
		d.env.Name = name
		d.fights = 0
		defer vm.End(vm.Begin(sandbox.Call{
			Env:     d.env,
			Account: &d.account,
			Keeper:  d,
			Chance:  d.chance.Next(),
			Print:   func(text string) { d.host.print(name, text) },
			Stopped: func() error { return d.context().Err() },
		}))
		defer d.endLoops()
		vm.Renew()
	}
	defer func() { d.depth-- }()
	return run(vm)
}

// look points the globals "me" and "fight" at the current position, unless the script has taken the names for itself.
func (d *Driver) look() (fight lua.LValue) {
	v := &viewer{host: &d.host}
	me, fight := v.scene(d.table.View())
	v.last.continueLooks(d.shown)
	d.shown = v.last
	for _, global := range []struct {
		name  string
		value lua.LValue
	}{{"me", me}, {"fight", fight}} {
		old := d.env.Globals.RawGetString(global.name)
		if _, ours := sandbox.ViewOf(old); ours || old == lua.LNil {
			d.env.Globals.RawSetString(global.name, global.value)
		}
	}
	return fight
}
