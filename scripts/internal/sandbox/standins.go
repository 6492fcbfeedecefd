package sandbox

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// standIns make the harmless parts of io and debug, which libraries look at as they load. They become globals only
// when they are required or a module uses them, since a script may well have a flag that is called debug.
var standIns = map[string]func(*VM) *lua.LTable{"debug": newDebug, "io": newIO}

// leftOutOf holds the standard functions that a script does not get, of the libraries that it may get in part.
var leftOutOf = map[string][]string{
	"debug": {
		"debug", "getfenv", "gethook", "getlocal", "getmetatable", "getregistry", "getupvalue",
		"setfenv", "sethook", "setlocal", "setmetatable", "setupvalue",
	},
	"io":      {"close", "input", "lines", "open", "output", "popen", "read", "stdin", "tmpfile"},
	"os":      {"date", "execute", "exit", "getenv", "remove", "rename", "setlocale", "tmpname"},
	"package": {"loadlib"},
}

// leftOutField returns the name of a function of leftOutOf if an expression spells it, and otherwise "".
func leftOutField(expr ast.Expr) string {
	field, ok := expr.(*ast.AttrGetExpr)
	if !ok {
		return ""
	}
	library, isName := field.Object.(*ast.IdentExpr)
	key, isText := field.Key.(*ast.StringExpr)
	if !isName || !isText || !slices.Contains(leftOutOf[library.Value], key.Value) {
		return ""
	}
	return library.Value + "." + key.Value
}

// noteStandIns notes the stand-ins of which the source takes a field.
func (u *usage) noteStandIns(tokens []ast.Token) {
	for i := 1; i < len(tokens); i++ {
		name := tokens[i-1].Str
		isIndexed := tokens[i-1].Type == parse.TIdent && tokens[i].Type == '.'
		if isIndexed && standIns[name] != nil && !slices.Contains(u.standIns, name) {
			u.standIns = append(u.standIns, name)
		}
	}
}

// offer returns the current Env's stand-in of a name. It makes that a global too, unless the script has the name.
func (vm *VM) offer(name string) lua.LValue {
	env := vm.Env
	if env.offered == nil {
		env.offered = vm.NewTable(0, len(standIns))
	}
	if env.offered.RawGetString(name) == lua.LNil {
		env.offered.RawSetString(name, standIns[name](vm))
	}
	if env.Globals.RawGetString(name) == lua.LNil {
		env.Globals.RawSetString(name, env.offered.RawGetString(name))
	}
	return env.offered.RawGetString(name)
}

// newIO returns an "io" whose only files are stdout and stderr. Both lead where print does.
func newIO(vm *VM) *lua.LTable {
	succeed := func(L *lua.LState) int { return Return(L, lua.LTrue) }
	writeFrom := func(first int) lua.LGFunction {
		return func(L *lua.LState) int {
			for arg := first; arg <= L.GetTop(); arg++ {
				vm.write(L, vm.String(L, arg))
			}
			return succeed(L)
		}
	}
	methods := vm.NewLibrary([]Function{{"flush", succeed}, {"setvbuf", succeed}, {"write", writeFrom(2)}})
	methods.RawSetString("__index", methods)
	typeOfFile := func(L *lua.LState) int {
		if L.GetMetatable(L.CheckAny(1)) == methods {
			return Return(L, lua.LString("file"))
		}
		return Return(L, lua.LNil)
	}
	library := vm.NewLibrary([]Function{{"flush", succeed}, {"type", typeOfFile}, {"write", writeFrom(1)}})
	for _, name := range []string{"stderr", "stdout"} {
		file := vm.NewTable(0, 0)
		file.Metatable = methods
		library.RawSetString(name, file)
	}
	return library
}

// newDebug returns a "debug" that tells where the calls in progress are, and gives no way into them.
func newDebug(vm *VM) *lua.LTable {
	return vm.NewLibrary([]Function{{"getinfo", vm.getInfo}, {"traceback", vm.withTraceback}})
}

// getInfo describes a function, or a level of the stack.
func (vm *VM) getInfo(L *lua.LState) int {
	const infoCost = 50
	vm.Charge(L, infoCost)
	function, isFunction := L.Get(1).(*lua.LFunction)
	line := -1
	if !isFunction {
		function, line = vm.functionAt(L, vm.integer(L, 1))
	}
	if function == nil {
		return Return(L, lua.LNil)
	}
	what := "C"
	source := "[C]"
	first := -1
	if !function.IsG {
		what = "Lua"
		source = function.Proto.SourceName
		first = function.Proto.LineDefined
	}
	if first == 0 {
		what = "main"
	}
	info := vm.NewTable(0, 5)
	info.RawSetString("what", lua.LString(what))
	info.RawSetString("source", lua.LString("@"+source))
	info.RawSetString("short_src", lua.LString(source))
	info.RawSetString("linedefined", Number(first))
	info.RawSetString("currentline", Number(line))
	return Return(L, info)
}

// functionAt returns the function at a level of the stack, or nil, and the line that it has reached, or -1.
func (vm *VM) functionAt(L *lua.LState, level int) (function *lua.LFunction, line int) {
	const levelCost = 4
	for a := range activations(L) {
		vm.Charge(L, levelCost)
		function = a.function()
		switch {
		case function.Proto == launcher || vm.isHelper(function):
		case level != 0:
			level--
		case function.IsG:
			return function, -1
		default:
			return function, function.Proto.DbgSourcePositions[a.pc()]
		}
	}
	return nil, -1
}

// withTraceback returns a message with the innermost calls after it.
func (vm *VM) withTraceback(L *lua.LState) int {
	const tracebackCost = 200
	vm.Charge(L, tracebackCost)
	var text strings.Builder
	if L.GetTop() > 0 {
		if !lua.LVCanConvToString(L.Get(1)) {
			return Return(L, L.Get(1))
		}
		fmt.Fprintln(&text, vm.String(L, 1))
	}
	text.WriteString("stack traceback:" + listSteps(vm.traceFrom(L)))
	vm.reserve(L, text.Len())
	return Return(L, lua.LString(text.String()))
}
