package sandbox

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

const (
	maxCallDepth = 5000
	maxNesting   = 20 // of pcall
)

// A store at a high index fills the array up to it, so the array must be short.
// The setting is gopher-lua's only one for the whole process.
func init() { lua.MaxArrayIndex = MaxList }

// A VM runs chunks, each in an Env of its own. It serves one goroutine.
type VM struct {
	meter
	Call // the one in progress

	root    *lua.LState
	states  []*lua.LState // one for each protected call in progress, and spares
	depth   int
	library []entry
	needs   map[*Chunk][]entry // the part of it that each chunk names
	helpers []lua.LValue
	methods *lua.LTable // the metatable of strings
	current *lua.LTable // the string library that it points to
	strings *lua.LTable
	views   *lua.LTable // the metatable of a View
	iterate struct{ next, nth lua.LValue }
}

// An entry is one global of the library.
type entry struct {
	name  string
	value lua.LValue
}

// A Call is the setting of one call into Lua.
type Call struct {
	Env     *Env
	Account *Account
	Chance  uint64            // seeds math.random
	Print   func(text string) // may be nil
	Stopped func() error      // may be nil
	Drew    bool              // Lua has drawn a random number, printed, or asked for an address
	Stored  bool              // Lua has changed a table in this call
	random  engine.Stream
}

// An Env is the globals of one script for one fighter and one fight.
type Env struct {
	Name    string
	Globals *lua.LTable
	strings *lua.LTable
	ids     map[lua.LValue]int // in place of addresses
	salt    uint64             // from math.randomseed
}

// New returns a VM with the safe parts of the standard library.
func New() *VM {
	vm := &VM{root: lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: maxCallDepth, MinimizeStackMemory: true,
		RegistrySize: 256, RegistryMaxSize: 128 << 10, RegistryGrowStep: 8 << 10,
	})}
	vm.Context, vm.needs = context.Background(), map[*Chunk][]entry{}
	vm.openBase()
	vm.strings = vm.NewLibrary(vm.stringFunctions())
	vm.Provide("string", vm.strings)
	vm.Provide("table", vm.NewLibrary(vm.tableFunctions()))
	vm.Provide("math", vm.mathLibrary())
	vm.methods = vm.NewLibrary(vm.stringArithmetic())
	vm.root.SetMetatable(lua.LString(""), vm.methods)
	vm.views = vm.NewLibrary(vm.viewMethods())
	for _, helper := range []lua.LGFunction{vm.concat, vm.assign, vm.constructorKey, need} {
		vm.helpers = append(vm.helpers, vm.NewFunction(helper))
	}
	return vm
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
		if library, ok := e.value.(*lua.LTable); ok && (all || only.exposed[e.name]) {
			own := vm.NewTable(0, 32)
			for key, value := library.Next(lua.LNil); key != lua.LNil; key, value = library.Next(key) {
				own.RawSet(key, value)
			}
			if e.value = own; library == vm.strings {
				env.strings = own
			}
		}
		env.Globals.RawSetString(e.name, e.value)
	}
	if all {
		env.Globals.RawSetString("_G", env.Globals)
	}
	return env
}

// Begin starts the budget of one decision, and returns what End needs to go back to any call in progress.
func (vm *VM) Begin(call Call) Suspended {
	outer := Suspended{vm.meter, vm.Call}
	vm.meter = meter{Context: vm.Context, untilCheck: checkEvery, account: call.Account, stopped: call.Stopped}
	vm.Call, vm.random = call, engine.Stream(call.Chance^call.Env.salt)
	vm.useStrings()
	return outer
}

// Suspended is a call that waits for another.
type Suspended struct {
	meter meter
	call  Call
}

// End closes the budget that Begin started.
func (vm *VM) End(outer Suspended) {
	vm.settle()
	if vm.meter, vm.Call = outer.meter, outer.call; vm.Env != nil {
		vm.useStrings()
	}
}

// Renew gives the call in progress a fresh budget, but no more memory.
func (vm *VM) Renew() {
	*vm.account = Account{floor: vm.account.floor}
	vm.used, vm.elapsed = 0, 0
}

// Used returns the instructions of the call in progress.
func (vm *VM) Used() int { return vm.used + checkEvery - vm.untilCheck }

// Excuse keeps the time since the last instruction off the script's account.
func (vm *VM) Excuse() { vm.lastCheck = time.Time{} }

func (vm *VM) useStrings() {
	if vm.current != vm.Env.strings {
		vm.current = vm.Env.strings
		vm.methods.RawSetString("__index", vm.current)
	}
}

// Run runs a chunk in the current Env, and appends its results to buf.
func (vm *VM) Run(chunk *Chunk, buf []lua.LValue) ([]lua.LValue, error) {
	return vm.Invoke(&lua.LFunction{Env: vm.Env.Globals, Proto: chunk.proto}, buf, vm.helpers...)
}

// Invoke calls a function, and appends its results to buf. The error names the script and the line.
func (vm *VM) Invoke(function lua.LValue, buf []lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	buf, failure := vm.protect(function, buf, args)
	if failure == nil && vm.tripped == nil {
		return buf, nil
	}
	if vm.stopped != nil && vm.stopped() != nil {
		return nil, vm.stopped()
	}
	text := fmt.Sprint(vm.tripped)
	if failure != nil {
		text = vm.Text(errorValue(failure))
	}
	if !placed.MatchString(text) {
		text = vm.Env.Name + ": " + text
	}
	if len(text) > 2000 {
		text = strings.ToValidUTF8(text[:2000], "") + "..."
	}
	return nil, errors.New(text)
}

var (
	placed    = regexp.MustCompile(`^[^\n]+:\d+: `)
	addresses = regexp.MustCompile(`(table|function|userdata): 0x[0-9a-f]+`)
	overflow  = regexp.MustCompile(`(lua callstack|registry|stack) overflow$`)
)

// protect calls a function on a Lua state of its own. An error closes every
// upvalue of the state that raises it, which would spoil those of the caller.
func (vm *VM) protect(function lua.LValue, buf, args []lua.LValue) ([]lua.LValue, *lua.ApiError) {
	if vm.depth == maxNesting {
		return nil, &lua.ApiError{Object: lua.LString(fmt.Sprintf("pcall is nested deeper than the limit of %d", maxNesting))}
	}
	if vm.depth == len(vm.states) {
		vm.root.Options.MinimizeStackMemory = vm.depth > 0 // A fixed stack is faster, and too large to make for each pcall.
		state, _ := vm.root.NewThread()
		state.SetContext(&vm.meter)
		vm.states = append(vm.states, state)
	}
	L := vm.states[vm.depth]
	vm.depth++
	err := callOn(L, function, args)
	if vm.depth--; err != nil {
		vm.states = vm.states[:vm.depth] // An overflow may have left it in any state.
		return nil, err
	}
	for i := 1; i <= L.GetTop(); i++ {
		buf = append(buf, L.Get(i))
	}
	L.SetTop(0)
	return buf, nil
}

// callOn is PCall without its stack trace, whose cost is the square of the depth.
func callOn(L *lua.LState, function lua.LValue, args []lua.LValue) (failure *lua.ApiError) {
	defer func() {
		if fault := recover(); fault != nil {
			var ok bool
			if failure, ok = fault.(*lua.ApiError); !ok {
				failure = &lua.ApiError{Object: lua.LString(fmt.Sprint(fault))}
			}
		}
	}()
	L.Panic = raise
	L.Push(function)
	for _, arg := range args {
		L.Push(arg)
	}
	L.Call(len(args), lua.MultRet)
	return nil
}

func raise(L *lua.LState) { panic(&lua.ApiError{Object: L.Get(-1)}) }

// errorValue returns what was thrown, in words that are the same on every run.
func errorValue(failure *lua.ApiError) lua.LValue {
	text, ok := failure.Object.(lua.LString)
	if !ok || len(text) > 4096 {
		return failure.Object
	}
	scrubbed := addresses.ReplaceAllString(strings.TrimPrefix(string(text), " "), "$1") // The space follows an empty place.
	return lua.LString(overflow.ReplaceAllString(scrubbed, fmt.Sprintf("stack overflow: past the budget of %d nested calls", maxCallDepth)))
}

// Charge counts work against the budget, and raises an error past it.
func (vm *VM) Charge(L *lua.LState, instructions int) {
	if vm.untilCheck -= min(instructions, 2*FightBudget); vm.untilCheck <= 0 && !vm.check() {
		L.RaiseError("%v", vm.tripped)
	}
}

// reserve pays for a string before it is made.
func (vm *VM) reserve(L *lua.LState, bytes int) {
	if bytes > MaxString {
		L.RaiseError("a string would be past the memory budget of %d MiB for one string", MaxString>>20)
	}
	vm.Charge(L, bytes/bytesPerInstruction)
}
