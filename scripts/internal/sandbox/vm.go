package sandbox

import (
	"context"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

const (
	maxCallDepth = 5000
	maxNesting   = 20 // of pcall and coroutines together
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
	resumed int // the coroutines in progress
	library []entry
	needs   map[*Chunk][]entry // the part of it that each chunk names
	helpers []lua.LValue       // in the order of rewriter.helpers
	journal *journal           // nil outside Revocably
	methods *lua.LTable        // the metatable of strings
	current *lua.LTable        // the string library that it points to
	strings *lua.LTable
	views   *lua.LTable // the metatable of a View
	iterate struct{ next, nth lua.LValue }

	trace      []step // of the last error
	innerTrace []step // of the coroutine whose error is about to be raised again

	alteredRoom [mostAltered]*lua.LTable // for the outermost call, which then allocates nothing
	forgettings int                      // calls of ForgetStores
}

// A Call is the setting of one call into Lua.
type Call struct {
	Env     *Env
	Account *Account
	Chance  uint64            // seeds math.random
	Print   func(text string) // may be nil
	Stopped func() error      // may be nil
	Drew    bool              // Lua has drawn a random number, printed, or asked for an address
	Stored  bool              // Lua has changed something in this call, other than by assigning a scalar
	random  engine.Stream

	altered   []*lua.LTable // those in which Lua has stored a scalar, until Stored is set
	coroutine *coroutine    // the one that is running, if any
	clockRead int           // the instructions used when os.clock was last read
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
	vm.Provide("coroutine", vm.NewLibrary(vm.coroutineFunctions()))
	vm.Provide("os", vm.NewLibrary(vm.osFunctions()))
	vm.methods = vm.NewLibrary(vm.stringArithmetic())
	vm.root.SetMetatable(lua.LString(""), vm.methods)
	vm.views = vm.NewLibrary(vm.viewMethods())
	helpers := []lua.LGFunction{
		vm.concat, vm.assign, vm.constructorKey, need,
		identity, vm.loopBound, vm.lengthOf, vm.remainder(), vm.keep,
		vm.noteVariable, vm.noteTable, vm.assignLast,
	}
	for _, helper := range helpers {
		vm.helpers = append(vm.helpers, vm.NewFunction(helper))
	}
	return vm
}

// Begin starts the budget of one decision, and returns what End needs to go back to any call in progress.
func (vm *VM) Begin(call Call) Suspended {
	outer := Suspended{vm.meter, vm.Call}
	vm.meter = meter{Context: vm.Context, untilCheck: checkEvery, account: call.Account, stopped: call.Stopped}
	vm.Call, vm.random = call, engine.Stream(call.Chance^call.Env.salt)
	if outer.call.Env == nil {
		vm.altered = vm.alteredRoom[:0]
	}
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
	clear(vm.altered) // They may be garbage.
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

// Run runs a chunk in the current Env with args as its "...", and appends its results to buf.
func (vm *VM) Run(chunk *Chunk, buf []lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	args = append(vm.helpers[:chunk.helpers:chunk.helpers], args...)
	return vm.Invoke(&lua.LFunction{Env: vm.Env.Globals, Proto: chunk.proto}, buf, args...)
}

// Charge counts work against the budget, and raises an error past it.
func (vm *VM) Charge(L *lua.LState, instructions int) {
	if err := vm.Spend(instructions); err != nil {
		L.RaiseError("%v", err)
	}
}

// Spend is Charge for Go code that Lua has reached indirectly. It returns the error.
func (vm *VM) Spend(instructions int) error {
	vm.untilCheck -= min(instructions, 2*FightBudget)
	if vm.untilCheck <= 0 && !vm.check() {
		return vm.tripped
	}
	return nil
}

// reserve pays for a string before it is made.
func (vm *VM) reserve(L *lua.LState, bytes int) {
	if bytes > MaxString {
		L.RaiseError("a string would be past the memory budget of %d MiB for one string", MaxString>>20)
	}
	vm.Charge(L, bytes/bytesPerInstruction)
}
