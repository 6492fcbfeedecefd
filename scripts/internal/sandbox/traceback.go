package sandbox

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// mostSteps is the most calls that a traceback shows.
const mostSteps = 8

// A step is a Lua function that was running when an error was raised.
type step struct {
	proto *lua.FunctionProto
	pc    int
}

// traceFrom returns the innermost Lua calls, after those of any coroutine whose error is being passed on.
// It has one more than mostSteps if some are left out.
func (vm *VM) traceFrom(L *lua.LState) []step {
	trace := vm.innerTrace
	vm.innerTrace = nil
	for a := range activations(L) {
		if len(trace) > mostSteps {
			break
		}
		function := a.function()
		if !function.IsG && function.Proto != launcher {
			trace = append(trace, step{function.Proto, a.pc()})
		}
	}
	return trace
}

// traceback returns the lines that follow an error. With one call there are none, since the error has its place.
func traceback(trace []step) string {
	if len(trace) < 2 {
		return ""
	}
	return listSteps(trace)
}

func listSteps(trace []step) string {
	var text strings.Builder
	for _, s := range trace[:min(len(trace), mostSteps)] {
		proto := s.proto
		fmt.Fprintf(&text, "\n  %s:%d: in %s", proto.SourceName, proto.DbgSourcePositions[s.pc], nameOf(proto))
	}
	if len(trace) > mostSteps {
		text.WriteString("\n  ...")
	}
	return text.String()
}

// nameOf returns the name under which a function was defined, or else its line.
func nameOf(proto *lua.FunctionProto) string {
	if proto.LineDefined == 0 {
		return "the main chunk"
	}
	for _, c := range proto.DbgCalls {
		if c.Pc == ownNamePc {
			return fmt.Sprintf("function '%.60s'", c.Name)
		}
	}
	return fmt.Sprintf("the function at line %d", proto.LineDefined)
}

// ownNamePc is the address under which a function's own name is filed among those of its calls. No instruction has it.
const ownNamePc = math.MinInt32

// A lineSpan is the first and the last line of a function.
type lineSpan struct{ first, last int }

// noteName notes the name that a value is given, if it is a function.
func (r *rewriter) noteName(value ast.Expr, name string) {
	if isFunction(value) {
		r.names[lineSpan{value.Line(), value.LastLine()}] = name
	}
}

// fileName gives a compiled function the name that noteName has for it, unless another has the same lines.
func (r *rewriter) fileName(proto *lua.FunctionProto) {
	lines := lineSpan{proto.LineDefined, proto.LastLineDefined}
	if r.names[lines] != "" && r.spans[lines] == 1 {
		proto.DbgCalls = append(proto.DbgCalls, lua.DbgCall{Name: r.names[lines], Pc: ownNamePc})
	}
}
