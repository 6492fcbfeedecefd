package scripts

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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
)

// api returns the table "bout".
func (d *Driver) api() []sandbox.Function {
	return []sandbox.Function{
		{Name: "new", Do: d.newFight}, {Name: "npc", Do: d.seat}, {Name: "play", Do: d.play},
		{Name: "finish", Do: func(L *lua.LState) int { return d.do(L, d.table.Finish) }},
		{Name: "position", Do: d.position}, {Name: "save", Do: d.save},
		{Name: "note", Do: d.annotation("note --", addNote)},
		{Name: "mark", Do: d.annotation("mark", setMark)},
		{Name: "tag", Do: d.annotation("tag", setTag)},
		{Name: "command", Do: d.define}, {Name: "macro", Do: d.defineMacro},
	}
}

// do works the prompt, and returns the fight as it is afterwards.
func (d *Driver) do(L *lua.LState, work func() error) int {
	if d.host.vm.Charge(L, callCost); d.host.speaker != nil {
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
	refusal := fmt.Errorf("a script may name only bundled files, and %s files within its own folder, not %q", extension, name)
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

var bareName = regexp.MustCompile(`^[\w-]+$`)

func (d *Driver) newFight(L *lua.LState) int {
	name, options := d.host.vm.String(L, 1), d.options(L)
	if d.fights++; d.fights > maxFights {
		L.RaiseError("past the limit of %d fights in one run: \"bout sim\" plays more", maxFights)
	}
	return d.do(L, func() (err error) {
		d.host.vm.Renew()
		if options.Bundled = bareName.MatchString(name); !options.Bundled {
			name, err = d.reach(name, ".bout")
		}
		if err != nil {
			return err
		}
		return d.table.New(name, options)
	})
}

func (d *Driver) options(L *lua.LState) (options Options) {
	settings := L.OptTable(2, L.NewTable())
	for key, value := settings.Next(lua.LNil); key != lua.LNil; key, value = settings.Next(key) {
		switch name := d.host.vm.Text(key); name {
		case "rules":
			if value.Type() != lua.LTString {
				L.ArgError(2, `want rules as text, such as "knockdown=12"`)
			}
			options.Rules = value.String()
		case "record":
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

func (d *Driver) seat(L *lua.LState) int {
	name := d.host.vm.String(L, 1)
	var script *Script
	var err error
	switch policy := L.Get(2).(type) {
	case *lua.LNilType:
	case *lua.LFunction:
		hooks := L.NewTable()
		hooks.RawSetString("choose", policy)
		script = &Script{Name: "function", driven: &driven{&d.host, d.env, hooks}}
	case *lua.LTable:
		script = &Script{Name: "function", driven: &driven{&d.host, d.env, policy}}
	default:
		if path := d.host.vm.String(L, 2); bareName.MatchString(path) {
			script, err = Find(path)
		} else if path, err = d.reach(path, ".lua"); err == nil {
			script, err = Read(path)
		}
	}
	if err != nil {
		L.RaiseError("%v", err)
	}
	return d.do(L, func() error { return d.table.Seat(name, script) })
}

func (d *Driver) playLines(L *lua.LState, text string) error {
	for line := range strings.Lines(text) {
		if L != nil {
			d.host.vm.Charge(L, callCost)
		}
		if err := d.table.Play(strings.TrimRight(line, "\r\n")); err != nil {
			return err
		}
	}
	return nil
}

func (d *Driver) play(L *lua.LState) int {
	text := d.host.vm.String(L, 1)
	return d.do(L, func() error { return d.playLines(L, text) })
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
	d.host.vm.Charge(L, 25*callCost)
	var path string
	d.do(L, func() (err error) {
		path, err = d.table.Save()
		return err
	})
	return sandbox.Return(L, lua.LString(path))
}

func (d *Driver) define(L *lua.LState) int {
	name, function, help := d.host.vm.String(L, 1), L.CheckFunction(2), L.OptString(3, "a command of your own")
	folder := d.folder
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
	name, text := d.host.vm.String(L, 1), d.host.vm.String(L, 2)
	help := L.OptString(3, strings.ReplaceAll(text, "\n", " | "))
	return d.do(L, func() error {
		return d.table.Define(name, help, func(args string) error { return d.playLines(nil, Expand(text, args)) })
	})
}

var placeholder = regexp.MustCompile(`\$[1-9*]`)

// Expand puts a macro's arguments in place of $1 to $9, and all of them in place of $*.
func Expand(text, args string) string {
	words := strings.Fields(args)
	return placeholder.ReplaceAllStringFunc(text, func(mark string) string {
		if mark == "$*" {
			return args
		} else if n := int(mark[1] - '1'); n < len(words) {
			return words[n]
		}
		return ""
	})
}
