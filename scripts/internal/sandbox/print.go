package sandbox

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// What printing costs, in instructions, so that a loop cannot flood the screen.
const (
	lineCost = 2000
	byteCost = 20
)

// How much of a table is shown.
const (
	deepestPrinted = 5
	mostInTable    = 30
	mostInAll      = 300
)

func (lib *baseLibrary) print(L *lua.LState) int {
	pieces := make([]string, L.GetTop())
	for i := range pieces {
		d := display{vm: lib.vm, state: L, deepest: deepestPrinted}
		pieces[i] = d.text(L.Get(i + 1))
		lib.vm.Charge(L, byteCost*len(pieces[i]))
	}
	lib.vm.Charge(L, lineCost)
	lib.vm.printLine(strings.Join(pieces, "\t"))
	return 0
}

// write prints each line that text completes, and keeps the rest for later.
func (vm *VM) write(L *lua.LState, text string) {
	vm.Charge(L, byteCost*len(text)+lineCost*strings.Count(text, "\n"))
	vm.Drew = true
	for piece := range strings.Lines(text) {
		if line, isWhole := strings.CutSuffix(piece, "\n"); isWhole {
			vm.printLine(line)
		} else {
			vm.unprinted = append(vm.unprinted, piece...)
		}
	}
}

// printLine prints a line after whatever io.write has begun it with.
func (vm *VM) printLine(line string) {
	line = string(vm.unprinted) + line
	vm.unprinted = nil
	vm.Drew = true
	if vm.Print != nil {
		vm.Print(line)
		vm.Excuse()
	}
}

// Show returns a value with the contents of its tables, down to a depth. It runs no Lua.
func (vm *VM) Show(value lua.LValue, deepest int) string {
	d := display{vm: vm, deepest: deepest}
	return d.text(value)
}

// A display writes out one value.
type display struct {
	vm      *VM
	state   *lua.LState // on which __tostring is called; nil if it is not to be
	deepest int
	open    []*lua.LTable // those that are being written, outermost first
	entries int           // written so far
}

func (d *display) text(value lua.LValue) string {
	if text, isText := value.(lua.LString); isText && len(d.open) > 0 {
		return fmt.Sprintf("%.200q", string(text))
	}
	if d.state != nil && d.state.GetMetaField(value, "__tostring") != lua.LNil {
		text := d.vm.Text(d.vm.shown(d.state, value))
		if len(d.open) > 0 {
			return fmt.Sprintf("%.200s", text)
		}
		return text
	}
	table, isTable := d.vm.Plain(value).(*lua.LTable)
	switch {
	case !isTable:
		return d.vm.Text(value)
	case slices.Contains(d.open, table):
		return "<cycle>"
	case len(d.open) == d.deepest:
		return "{...}"
	}
	d.open = append(d.open, table)
	defer func() { d.open = d.open[:len(d.open)-1] }()
	return "{" + strings.Join(d.contents(table), ", ") + "}"
}

func (d *display) contents(table *lua.LTable) []string {
	var items []string
	for key, item := table.Next(lua.LNil); key != lua.LNil; key, item = table.Next(key) {
		if len(items) == mostInTable || d.entries >= mostInAll {
			return append(items, "...")
		}
		d.entries++
		text := d.text(item)
		if name, isText := key.(lua.LString); isText {
			text = fmt.Sprintf("%.200s = %s", string(name), text)
		} else if key != lua.LNumber(len(items)+1) {
			text = fmt.Sprintf("[%s] = %s", d.text(key), text)
		}
		items = append(items, text)
	}
	return items
}
