package sandbox

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// What coroutines cost, in instructions.
const (
	createCost = 300
	switchCost = 10
)

// A status is a result of coroutine.status.
type status string

const (
	suspended status = "suspended"
	running   status = "running"
	normal    status = "normal" // it has resumed another
	dead      status = "dead"
)

// A coroutine runs on a Lua state of its own, and on the goroutine that resumes it, so one that is dropped is
// only garbage. It is the context of that state, through which each instruction reaches the VM's meter.
type coroutine struct {
	*meter
	state       *lua.LState
	body        *lua.LFunction // nil once it has started
	status      status
	resultCount int          // how many results the yield at which it waits must give, or lua.MultRet
	passed      []lua.LValue // on their way in or out
	trace       []step       // where it failed
}

// launcherName is that of Go functions, whose lines are left out of messages.
const launcherName = "[G]"

// launcher lies under the body of every coroutine, because gopher-lua mishandles a tail call from the lowest function.
var launcher = func() *lua.FunctionProto {
	const source = "local enter, leave, body = ... leave(body(enter()))"
	L := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	function, err := L.Load(strings.NewReader(source), launcherName)
	if err != nil {
		panic(err)
	}
	return function.Proto
}()

// coroutineLibrary is the functions of "coroutine".
type coroutineLibrary struct{ vm *VM }

func (lib coroutineLibrary) functions() []Function {
	return []Function{
		{"create", lib.create}, {"resume", lib.resume}, {"running", lib.runningCoroutine},
		{"status", coroutineStatus}, {"wrap", lib.wrap}, {"yield", lib.yield},
	}
}

func (lib coroutineLibrary) newCoroutine(L *lua.LState) *coroutine {
	body, ok := L.Get(1).(*lua.LFunction)
	if !ok || body.IsG {
		L.ArgError(1, "Lua function expected")
	}
	lib.vm.Charge(L, createCost)
	lib.vm.root.Options.MinimizeStackMemory = true
	state, _ := lib.vm.root.NewThread()
	co := &coroutine{meter: &lib.vm.meter, state: state, body: body, status: suspended}
	state.SetContext(co)
	return co
}

func checkCoroutine(L *lua.LState) *coroutine {
	state, ok := L.Get(1).(*lua.LState)
	if !ok {
		L.ArgError(1, "coroutine expected")
	}
	return state.Context().(*coroutine)
}

// argumentsFrom returns the arguments of a Go function from one of them on.
func argumentsFrom(L *lua.LState, first int) []lua.LValue {
	args := make([]lua.LValue, max(0, L.GetTop()-first+1))
	for i := range args {
		args[i] = L.Get(first + i)
	}
	return args
}

func (lib coroutineLibrary) create(L *lua.LState) int { return Return(L, lib.newCoroutine(L).state) }

func coroutineStatus(L *lua.LState) int { return Return(L, lua.LString(checkCoroutine(L).status)) }

func (lib coroutineLibrary) runningCoroutine(L *lua.LState) int {
	if lib.vm.coroutine == nil {
		return Return(L, lua.LNil)
	}
	return Return(L, lib.vm.coroutine.state)
}

func (lib coroutineLibrary) resume(L *lua.LState) int {
	results, thrown := lib.switchTo(L, checkCoroutine(L), argumentsFrom(L, 2))
	if thrown != nil {
		return Return(L, lua.LFalse, thrown)
	}
	L.Push(lua.LTrue)
	return 1 + Return(L, results...)
}

func (lib coroutineLibrary) wrap(L *lua.LState) int {
	co := lib.newCoroutine(L)
	return Return(L, lib.vm.newClosure(func(L *lua.LState) int {
		results, thrown := lib.switchTo(L, co, argumentsFrom(L, 1))
		if thrown != nil {
			lib.passOn(L, co, lib.vm.withPlace(L, thrown, 1))
		}
		return Return(L, results...)
	}, co.state))
}

// passOn raises the error of a coroutine in the code that resumed it.
func (lib coroutineLibrary) passOn(L *lua.LState, co *coroutine, thrown lua.LValue) {
	lib.vm.innerTrace = co.trace
	co.trace = nil
	L.Error(thrown, 0)
}

// switchTo runs a coroutine until it yields, returns or fails. An overrun of a budget is raised, and not returned.
func (lib coroutineLibrary) switchTo(
	L *lua.LState, co *coroutine, args []lua.LValue,
) (results []lua.LValue, thrown lua.LValue) {
	lib.vm.Charge(L, switchCost+len(args)/4)
	if co.status != suspended {
		return nil, lua.LString(fmt.Sprintf("cannot resume %s coroutine", co.status))
	}
	if lib.vm.depth+lib.vm.resumed >= maxNesting {
		return nil, lua.LString(fmt.Sprintf("coroutines are nested deeper than the limit of %d", maxNesting))
	}
	lib.vm.Stored = true // Its locals outlive the call, and may hold anything.

	failure := lib.runAsCurrent(co, args)
	results = co.passed
	co.passed = nil
	if failure == nil {
		return results, nil
	}
	thrown = errorValue(failure)
	if lib.vm.tripped != nil && strings.HasPrefix(thrown.String(), launcherName) {
		L.RaiseError("%v", lib.vm.tripped)
	}
	if lib.vm.tripped != nil {
		lib.passOn(L, co, thrown)
	}
	return nil, thrown
}

// runAsCurrent keeps the statuses right while a coroutine runs.
func (lib coroutineLibrary) runAsCurrent(co *coroutine, args []lua.LValue) *lua.ApiError {
	resumer := lib.vm.coroutine
	if resumer != nil {
		resumer.status = normal
	}
	co.status = running
	lib.vm.coroutine = co
	lib.vm.resumed++

	failure := lib.proceed(co, args)

	lib.vm.resumed--
	lib.vm.coroutine = resumer
	if resumer != nil {
		resumer.status = running
	}
	co.status = suspended
	if failure != nil || co.state.Dead {
		co.status = dead
	}
	return failure
}

// proceed starts a coroutine, or returns from the yield at which it waits.
func (lib coroutineLibrary) proceed(co *coroutine, args []lua.LValue) (failure *lua.ApiError) {
	defer catch(&failure) // A full stack makes Resume itself fail.
	var start *lua.LFunction
	if co.body != nil {
		start = &lua.LFunction{Env: co.body.Env, Proto: launcher}
		co.passed = args
		args = []lua.LValue{lib.vm.NewFunction(lib.enterBody), lib.vm.NewFunction(lib.leaveBody), co.body}
		co.body = nil
	} else if co.resultCount != lua.MultRet {
		// gopher-lua does not fit the values to the call of yield.
		for len(args) < co.resultCount {
			args = append(args, lua.LNil)
		}
		args = args[:co.resultCount]
	}
	_, err, _ := lib.vm.root.Resume(co.state, start, args...)
	failure, _ = err.(*lua.ApiError)
	return failure
}

// enterBody returns the arguments of the first resume.
func (lib coroutineLibrary) enterBody(L *lua.LState) int {
	co := lib.vm.coroutine
	L.Panic = func(L *lua.LState) {
		co.trace = lib.vm.traceFrom(L)
		panic(&lua.ApiError{Object: reword(L, L.Get(-1))})
	}
	return Return(L, co.passed...)
}

// leaveBody is given the results of the body.
func (lib coroutineLibrary) leaveBody(L *lua.LState) int {
	lib.vm.coroutine.passed = argumentsFrom(L, 1)
	return 0
}

func (lib coroutineLibrary) yield(L *lua.LState) int {
	const acrossGo = "attempt to yield across metamethod/C-call boundary"
	co := lib.vm.coroutine
	if co == nil {
		L.RaiseError("attempt to yield from outside a coroutine")
	}
	if co.state != L { // It is under pcall.
		L.RaiseError(acrossGo)
	}
	depth := 0
	for a := range activations(L) {
		if depth == 0 {
			co.resultCount = a.resultCount()
		} else if !a.calling() {
			L.RaiseError(acrossGo)
		}
		depth++
	}
	lib.vm.Charge(L, switchCost+4*depth+L.GetTop()/4)
	co.passed = argumentsFrom(L, 1)
	return L.Yield()
}
