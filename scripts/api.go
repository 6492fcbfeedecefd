package scripts

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

const (
	maxFights = 10_000 // in one run of a script
	callCost  = 2000   // instructions, for a call that works the prompt
	byteCost  = 4      // instructions, for each byte of text that such a call is given
	saveCost  = 25 * callCost
)

// api returns the table "bout".
func (d *Driver) api() []sandbox.Function {
	return []sandbox.Function{
		d.taking(2, "new", d.newFight),
		d.taking(2, "npc", d.seat),
		d.taking(1, "director", d.seatDirector),
		d.taking(2, "memory", d.memory),
		d.taking(1, "play", d.play),
		d.taking(0, "finish", func(L *lua.LState) int { return d.do(L, d.table.Finish) }),
		d.taking(0, "position", d.position),
		{Name: "save", Do: d.save},
		{Name: "note", Do: d.annotation("note --", addNote)},
		{Name: "mark", Do: d.annotation("mark", setMark)},
		{Name: "tag", Do: d.annotation("tag", setTag)},
		d.taking(3, "command", d.define),
		d.taking(3, "macro", d.defineMacro),
		d.taking(1, "ask", d.ask),
		d.taking(1, "records", d.records),
	}
}

// taking returns a function of the table "bout" that has a use for only so many arguments.
func (d *Driver) taking(most int, name string, do lua.LGFunction) sandbox.Function {
	return sandbox.Function{Name: name, Do: func(L *lua.LState) int {
		d.host.warnOfExtras(L, "bout."+name, most)
		return do(L)
	}}
}

// text returns an argument that the prompt will work on or keep, and pays for it.
func (d *Driver) text(L *lua.LState, arg int) string {
	text := d.host.vm.String(L, arg)
	d.host.vm.Charge(L, byteCost*len(text))
	return text
}

// optionalText is text for an argument that may be nil.
func (d *Driver) optionalText(L *lua.LState, arg int, fallback string) string {
	if L.Get(arg) == lua.LNil {
		return fallback
	}
	return d.text(L, arg)
}

// do works the prompt, and returns the fight as it is afterwards.
func (d *Driver) do(L *lua.LState, work func() error) int {
	d.host.vm.Charge(L, callCost)
	if d.host.speaker != nil {
		L.RaiseError("a policy cannot work the prompt: it can only return its choice")
	}
	err := work()
	d.host.vm.Excuse()
	fight := d.look()
	if err != nil {
		L.RaiseError("%v", err)
	}
	return sandbox.Return(L, fight)
}

// reach returns the path of a file that a script names, if it is one that a
// script may read: of the right kind, and in the script's own folder or below.
func (d *Driver) reach(name, extension string) (string, error) {
	refusal := fmt.Errorf("a script may name only bundled files, and %s files within its own folder, not %q",
		extension, name)
	if filepath.Ext(name) != extension || !filepath.IsLocal(name) {
		return "", refusal
	}
	root, err := os.OpenRoot(d.folder)
	if err != nil {
		return "", err
	}
	defer root.Close()
	if info, err := root.Stat(name); errors.Is(err, os.ErrNotExist) {
		return "", fmt.Errorf("there is no file %q in the script's folder", name)
	} else if err != nil || !info.Mode().IsRegular() {
		return "", refusal
	}
	return filepath.Join(d.folder, name), nil
}

// bareName matches a name that can only mean something bundled, since it has no folder and no extension.
var bareName = regexp.MustCompile(`^[\w-]+$`)

// newFight is bout.new.
func (d *Driver) newFight(L *lua.LState) int {
	name := d.text(L, 1)
	options := d.options(L)
	d.countFight(L)
	return d.do(L, func() (err error) {
		d.host.vm.Renew()
		d.shown = nil
		options.Bundled = bareName.MatchString(name)
		if !options.Bundled {
			name, err = d.reach(name, ".bout")
		}
		if err != nil {
			return err
		}
		return d.table.New(name, options)
	})
}

func (d *Driver) countFight(L *lua.LState) {
	d.fights++
	if d.fights > maxFights {
		L.RaiseError("past the limit of %d fights in one run: \"bout sim\" plays more", maxFights)
	}
}

// options reads the second argument of bout.new.
func (d *Driver) options(L *lua.LState) (options Options) {
	settings := L.OptTable(2, L.NewTable())
	for key, value := settings.Next(lua.LNil); key != lua.LNil; key, value = settings.Next(key) {
		switch name := d.host.vm.Text(key); name {
		case "rules":
			if value.Type() != lua.LTString {
				L.ArgError(2, `want rules as text, such as "knockdown=12"`)
			}
			options.Rules = value.String()
			d.host.vm.Charge(L, byteCost*len(options.Rules))
		case "record":
			if value.Type() != lua.LTBool {
				d.host.warnAt(L, "bout.new wants record as true or false, and takes anything else as true")
			}
			options.Unrecorded = lua.LVIsFalse(value)
		case "seed":
			seed, err := strconv.ParseUint(value.String(), 10, 64)
			if err != nil {
				L.ArgError(2, "want a seed that is a whole number from 0")
			}
			options.Seed = &seed
		default:
			L.ArgError(2, notation.Unknown(notation.Name(name), "option", []string{"rules", "seed", "record"}).Error())
		}
	}
	return options
}

// seat is bout.npc. The policy is nil for a person, a choose function, a table of hooks, or the name of a script.
func (d *Driver) seat(L *lua.LState) int {
	name := d.text(L, 1)
	var script *Script
	var err error
	switch policy := L.Get(2).(type) {
	case *lua.LNilType:
	case *lua.LFunction:
		hooks := L.NewTable()
		hooks.RawSetString("choose", policy)
		script = &Script{Name: "function", driven: d.drivenBy(hooks, policy)}
	case *lua.LTable:
		d.checkHooks(L, policy)
		script = &Script{Name: "function", driven: d.drivenBy(policy, policy)}
	default:
		script, err = d.loadNamed(d.text(L, 2))
	}
	if err != nil {
		L.RaiseError("%v", err)
	}
	return d.do(L, func() error { return d.table.Seat(name, script) })
}

// seatDirector is bout.director. Nil leaves the fight without one.
func (d *Driver) seatDirector(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		return d.do(L, func() error { return d.table.Direct(nil) })
	}
	name := d.text(L, 1)
	return d.do(L, func() error {
		script, err := d.loadNamed(name)
		if err != nil {
			return err
		}
		if err := script.CheckDirects(); err != nil {
			return err
		}
		return d.table.Direct(script)
	})
}

func (d *Driver) drivenBy(hooks *lua.LTable, given lua.LValue) *driven {
	return &driven{host: &d.host, env: d.env, hooks: hooks, given: given}
}

// checkHooks warns of a function that is nearly a hook, and of a table with no hook.
func (d *Driver) checkHooks(L *lua.LState, table *lua.LTable) {
	match, _ := d.table.View()
	hooks := hookNames(match.Game)
	found := false
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		name, _ := key.(lua.LString)
		d.host.vm.Charge(L, 10+len(name))
		found = found || slices.Contains(hooks, string(name))
		for _, hook := range hooks {
			if value.Type() == lua.LTFunction && table.RawGetString(hook) == lua.LNil && resembles(string(name), hook) {
				d.host.warnAt(L, fmt.Sprintf("%s is no hook; did you mean %s?", string(name), hook))
			}
		}
	}
	if !found && !leavesToExpert(table) {
		d.host.warnAt(L, "the table has none of "+notation.And(hooks)+", so the default player decides everything")
	}
}

func (d *Driver) play(L *lua.LState) int {
	text := d.text(L, 1)
	return d.do(L, func() error {
		for line := range strings.Lines(text) {
			d.host.vm.Charge(L, callCost)
			if err := d.table.Play(strings.TrimRight(line, "\r\n")); err != nil {
				return err
			}
		}
		return nil
	})
}

// playMacro plays the lines of a macro. If Lua has called it, that Lua pays for them.
func (d *Driver) playMacro(text, args string) error {
	for template := range strings.Lines(text) {
		line, err := expandLine(strings.TrimRight(template, "\r\n"), args)
		if err == nil && d.depth > 0 {
			err = d.host.vm.Spend(callCost + byteCost*len(line))
		}
		if err == nil {
			err = d.table.Play(line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *Driver) position(L *lua.LState) int {
	d.host.vm.Charge(L, callCost)
	m, _ := d.table.View()
	return sandbox.Return(L, d.host.value("the position", engine.Snapshot(m.Game, m.Position)))
}

func (d *Driver) save(L *lua.LState) int {
	if L.GetTop() > 0 {
		L.RaiseError("a script cannot choose where to write: fights are saved in the data folder")
	}
	d.host.vm.Charge(L, saveCost)
	var path string
	d.do(L, func() (err error) {
		path, err = d.table.Save()
		return err
	})
	return sandbox.Return(L, lua.LString(path))
}

// define is bout.command.
func (d *Driver) define(L *lua.LState) int {
	name := d.text(L, 1)
	function := L.CheckFunction(2)
	help := d.optionalText(L, 3, "a command of your own")
	folder := d.folder
	d.commands[name] = function
	return d.do(L, func() error {
		return d.table.Define(name, help, func(args string) error {
			return d.call(name, folder, func(vm *sandbox.VM) error {
				_, err := vm.Invoke(function, nil, lua.LString(args))
				return err
			})
		})
	})
}

func (d *Driver) defineMacro(L *lua.LState) int {
	name := d.text(L, 1)
	text := d.text(L, 2)
	help := d.optionalText(L, 3, strings.ReplaceAll(text, "\n", " | "))
	return d.do(L, func() error {
		return d.table.Define(name, help, func(args string) error { return d.playMacro(text, args) })
	})
}
