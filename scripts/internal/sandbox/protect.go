package sandbox

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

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
	const longestError = 2000 // bytes
	if len(text) > longestError {
		text = strings.ToValidUTF8(text[:longestError], "") + "..."
	}
	if failure != nil {
		text += traceback(vm.trace)
	}
	return nil, errors.New(text)
}

// protect calls a function on a Lua state of its own. An error closes every
// upvalue of the state that raises it, which would spoil those of the caller.
func (vm *VM) protect(function lua.LValue, buf, args []lua.LValue) ([]lua.LValue, *lua.ApiError) {
	if vm.depth+vm.resumed >= maxNesting {
		vm.trace = nil
		message := fmt.Sprintf("pcall is nested deeper than the limit of %d", maxNesting)
		return nil, &lua.ApiError{Object: lua.LString(message)}
	}
	// A fixed stack is faster, but too large to make for each pcall, or for each script at a server's tables.
	const busyCalls = 1000
	if vm.depth == 0 {
		vm.outerCalls++
		if vm.outerCalls == busyCalls {
			vm.states = vm.states[:0]
		}
	}
	if vm.depth == len(vm.states) {
		vm.root.Options.MinimizeStackMemory = vm.depth > 0 || vm.outerCalls < busyCalls
		state, _ := vm.root.NewThread()
		state.SetContext(&vm.meter)
		state.Panic = vm.raise
		vm.states = append(vm.states, state)
	}
	L := vm.states[vm.depth]
	vm.depth++
	vm.trace = nil
	err := callOn(L, function, args)
	vm.depth--
	if err != nil {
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
	defer catch(&failure)
	L.Push(function)
	for _, arg := range args {
		L.Push(arg)
	}
	L.Call(len(args), lua.MultRet)
	return nil
}

// catch is deferred, and turns a panic into a failure.
func catch(failure **lua.ApiError) {
	switch fault := recover().(type) {
	case nil:
	case *lua.ApiError:
		*failure = fault
	default:
		*failure = &lua.ApiError{Object: lua.LString(fmt.Sprint(fault))}
	}
}

func (vm *VM) raise(L *lua.LState) {
	vm.trace = vm.traceFrom(L)
	panic(&lua.ApiError{Object: reword(L, L.Get(-1))})
}

// maxScrubbed is the longest error that is searched for words to replace. A longer one is a script's own.
const maxScrubbed = 4096

// errorValue returns what was thrown, in words that are the same on every run.
func errorValue(failure *lua.ApiError) lua.LValue {
	text, ok := failure.Object.(lua.LString)
	if !ok || len(text) > maxScrubbed {
		return failure.Object
	}
	scrubbed := strings.TrimPrefix(string(text), " ") // The space follows an empty place.
	scrubbed = addresses.ReplaceAllString(scrubbed, "$1")
	tooDeep := fmt.Sprintf("stack overflow: past the budget of %d nested calls", maxCallDepth)
	return lua.LString(overflow.ReplaceAllString(scrubbed, tooDeep))
}

var (
	placed    = regexp.MustCompile(`^[^\n]+:\d+: `)
	addresses = regexp.MustCompile(`(table|function|userdata|thread): 0x[0-9a-f]+`)
	overflow  = regexp.MustCompile(`(lua callstack|registry|stack) overflow$`)
)
