package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// An entry is one global of the library.
type entry struct {
	name  string
	value lua.LValue
}

// An Env is the globals of one script for one fighter and one fight.
type Env struct {
	Name    string
	Globals *lua.LTable
	strings *lua.LTable
	ids     map[lua.LValue]int // in place of addresses
	salt    uint64             // from math.randomseed
	ticks   lua.LNumber        // the instructions that os.clock has counted
	offered *lua.LTable        // the standIns that have been made; nil if none
	packages
}

// A Function is a Go function under its name in Lua.
type Function struct {
	Name string
	Do   lua.LGFunction
}

// Provide adds a global for the Envs that are made from now on.
func (vm *VM) Provide(name string, value lua.LValue) {
	vm.library = append(vm.library, entry{name, value})
}

// NewFunction wraps a Go function.
func (vm *VM) NewFunction(do lua.LGFunction) lua.LValue { return vm.root.NewFunction(do) }

// newClosure wraps a Go function that keeps values alive, so that a Scale finds them.
func (vm *VM) newClosure(do lua.LGFunction, kept ...lua.LValue) lua.LValue {
	return vm.root.NewClosure(do, kept...)
}

// NewTable returns a table with room for a list and for fields.
func (vm *VM) NewTable(list, fields int) *lua.LTable { return vm.root.CreateTable(list, fields) }

// NewLibrary returns a table of functions, which iterates in their order.
func (vm *VM) NewLibrary(functions []Function) *lua.LTable {
	table := vm.NewTable(0, len(functions))
	for _, f := range functions {
		table.RawSetString(f.Name, vm.NewFunction(f.Do))
	}
	return table
}

// NewEnv returns fresh globals. Given the only chunk that will run in them, it
// holds just what that names, and shares the libraries that it cannot change.
func (vm *VM) NewEnv(name string, only *Chunk) *Env {
	env := &Env{Name: name, Globals: vm.NewTable(0, 4), strings: vm.strings}
	all := only == nil || only.read["_G"]
	library := vm.library
	if !all {
		if _, known := vm.needs[only]; !known {
			vm.needs[only] = slices.DeleteFunc(slices.Clone(library), func(e entry) bool { return !only.read[e.name] })
		}
		library = vm.needs[only]
	}
	for _, e := range library {
		if shared, ok := e.value.(*lua.LTable); ok && (all || only.exposed[e.name]) {
			own := vm.NewTable(0, 32)
			for key, value := shared.Next(lua.LNil); key != lua.LNil; key, value = shared.Next(key) {
				own.RawSet(key, value)
			}
			e.value = own
			if shared == vm.strings {
				env.strings = own
			}
		}
		env.Globals.RawSetString(e.name, e.value)
	}
	if all {
		env.Globals.RawSetString("_G", env.Globals)
		packageLibrary{vm}.install(env)
	}
	return env
}
