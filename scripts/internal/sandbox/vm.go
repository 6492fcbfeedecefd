package sandbox

import (
	"context"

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
// The standard functions are methods of small types over it, such as stringLibrary, and its meter keeps the budgets.
type VM struct {
	meter
	Call // the one in progress

	root            *lua.LState
	states          []*lua.LState // one for each protected call in progress, and spares
	depth           int           // the protected calls in progress
	outerCalls      int           // made from Go
	resumed         int           // the coroutines in progress
	library         []entry
	needs           map[*Chunk][]entry // the part of it that each chunk names
	helpers         map[string]lua.LValue
	journal         *journal    // nil outside Revocably
	journals        []*journal  // that and those before it, since Renew
	stringMetatable *lua.LTable // the metatable of strings
	currentStrings  *lua.LTable // the string library that it points to
	strings         *lua.LTable // the string library that Envs share
	views           *lua.LTable // the metatable of a View

	trace      []step // of the last error
	innerTrace []step // of the coroutine whose error is about to be raised again

	alteredRoom [mostAltered]*lua.LTable // for the outermost call, which then allocates nothing
	forgettings int                      // calls of ForgetStores
}

// A Call is the setting of one call into Lua.
type Call struct {
	Env     *Env
	Account *Account
	Keeper  Keeper            // of what the script keeps outside its Env; may be nil
	Chance  uint64            // seeds math.random
	Print   func(text string) // may be nil
	Stopped func() error      // may be nil
	Drew    bool              // Lua has drawn a random number, printed, or asked for an address
	Stored  bool              // Lua has changed something in this call, other than by assigning a scalar
	random  engine.Stream

	altered   []*lua.LTable // those in which Lua has stored a scalar, until Stored is set
	coroutine *coroutine    // the one that is running, if any
	unprinted []byte        // what io.write has written since the last line end
	clockRead int           // the instructions used when os.clock was last read
}

// New returns a VM with the safe parts of the standard library.
func New() *VM {
	vm := &VM{root: lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: maxCallDepth, MinimizeStackMemory: true,
		RegistrySize: 256, RegistryMaxSize: 128 << 10, RegistryGrowStep: 8 << 10,
	})}
	vm.Context = context.Background()
	vm.needs = map[*Chunk][]entry{}
	provideBase(vm)
	vm.strings = vm.NewLibrary(stringLibrary{vm}.functions())
	vm.Provide("string", vm.strings)
	vm.Provide("table", vm.NewLibrary(tableLibrary{vm}.functions()))
	vm.Provide("math", mathLibrary{vm}.table())
	vm.Provide("coroutine", vm.NewLibrary(coroutineLibrary{vm}.functions()))
	vm.Provide("os", vm.NewLibrary(osLibrary{vm}.functions()))
	helpers := helperLibrary{vm}
	vm.stringMetatable = vm.NewLibrary(helpers.stringArithmetic())
	vm.root.SetMetatable(lua.LString(""), vm.stringMetatable)
	vm.views = vm.NewLibrary(vm.viewMethods())
	vm.helpers = map[string]lua.LValue{}
	for _, helper := range helpers.functions() {
		vm.helpers[helper.Name] = vm.NewFunction(helper.Do)
	}
	return vm
}

// Begin starts the budget of one decision, and returns what End needs to go back to any call in progress.
func (vm *VM) Begin(call Call) Suspended {
	outer := Suspended{vm.meter, vm.Call}
	vm.meter = meter{Context: vm.Context, vm: vm, untilCheck: checkEvery, account: call.Account, stopped: call.Stopped}
	vm.Call = call
	call.Account.admit(call.Keeper)
	vm.random = engine.Stream(call.Chance ^ call.Env.salt)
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
	if len(vm.unprinted) > 0 {
		vm.printLine("")
	}
	vm.settle()
	vm.watch.release()
	if outer.meter.account != nil { // The hooks of a driver can add to what it keeps.
		outer.meter.account.sinceWeighed += vm.used
	}
	clear(vm.altered) // They may be garbage.
	vm.meter = outer.meter
	vm.Call = outer.call
	if vm.Env != nil {
		vm.useStrings()
	}
}

// useStrings makes text:method() look in the string library of the current Env.
func (vm *VM) useStrings() {
	if vm.currentStrings != vm.Env.strings {
		vm.currentStrings = vm.Env.strings
		vm.stringMetatable.RawSetString("__index", vm.currentStrings)
	}
}

// Run runs a chunk in the current Env with args as its "...", and appends its results to buf.
func (vm *VM) Run(chunk *Chunk, buf []lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	return vm.Invoke(&lua.LFunction{Env: vm.Env.Globals, Proto: chunk.proto}, buf, vm.argumentsFor(chunk, args...)...)
}

// argumentsFor returns what the main function of a chunk is called with: its helpers, and then its "...".
func (vm *VM) argumentsFor(chunk *Chunk, args ...lua.LValue) []lua.LValue {
	all := make([]lua.LValue, 0, len(chunk.helpers)+len(args))
	for _, name := range chunk.helpers {
		all = append(all, vm.helpers[name])
	}
	return append(all, args...)
}

func (vm *VM) isHelper(function lua.LValue) bool {
	for _, helper := range vm.helpers {
		if helper == function {
			return true
		}
	}
	return false
}
