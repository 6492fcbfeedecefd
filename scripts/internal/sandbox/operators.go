package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// This file holds the operators that gopher-lua does otherwise than Lua 5.1.

// helperCall is the instructions that a call of a helper adds. They are given back, since the script did not write it.
const helperCall = 2

// identity returns its arguments.
func identity(L *lua.LState) int { return L.GetTop() }

// helperLibrary is the functions that rewritten code calls in place of an operator or an assignment.
type helperLibrary struct{ vm *VM }

// functions returns the helpers by the names under which rewritten code calls them.
func (lib helperLibrary) functions() []Function {
	return []Function{
		{concatHelper, lib.concat}, {storeHelper, lib.assign}, {keyHelper, lib.constructorKey}, {needHelper, need},
		{sameHelper, identity}, {numberHelper, lib.loopBound}, {lengthHelper, lib.lengthOf},
		{moduloHelper, lib.remainder()}, {keepHelper, lib.keep}, {spreadHelper, lib.spread},
		{variableHelper, lib.noteVariable}, {tableHelper, lib.noteTable}, {appendHelper, lib.assignLast},
	}
}

// loopBound returns a string that holds a number as that number, and anything else as it is.
func (lib helperLibrary) loopBound(L *lua.LState) int {
	lib.vm.refund(helperCall)
	if L.Get(1).Type() != lua.LTString {
		return 1
	}
	if n, ok := lib.vm.parseNumber(L, L.Get(1)); ok {
		return Return(L, lua.LNumber(n))
	}
	return 1
}

// lengthOf does what #value does, which in Lua 5.1 ignores a table's __len.
func (lib helperLibrary) lengthOf(L *lua.LState) int {
	lib.vm.refund(helperCall)
	switch value := L.Get(1).(type) {
	case lua.LString:
		return Return(L, Number(len(value)))
	case *lua.LTable:
		return Return(L, Number(value.Len()))
	case *lua.LUserData:
		return lib.vm.length(L)
	}
	refuseOperand(L, "get length of", 0, L.Get(1))
	return 0
}

// modulo is Lua 5.1's formula. gopher-lua's makes -4 % 2 a negative zero.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// remainder returns the helper that does what a % b does.
func (lib helperLibrary) remainder() lua.LGFunction {
	operate := lib.operator("__mod", modulo)
	return func(L *lua.LState) int {
		lib.vm.refund(helperCall)
		return operate(L)
	}
}

// stringArithmetic returns the metamethods that do sums on strings,
// which gopher-lua would read as Go does: "010" as octal.
func (lib helperLibrary) stringArithmetic() []Function {
	method := func(name string, do func(a, b float64) float64) Function {
		return Function{name, lib.operator(name, do)}
	}
	return []Function{
		method("__add", func(a, b float64) float64 { return a + b }),
		method("__sub", func(a, b float64) float64 { return a - b }),
		method("__mul", func(a, b float64) float64 { return a * b }),
		method("__div", func(a, b float64) float64 { return a / b }),
		method("__pow", math.Pow),
		method("__unm", func(a, _ float64) float64 { return -a }),
	}
}

// operator returns a function that does a sum on its arguments, or leaves it to the metamethod of a table among them.
func (lib helperLibrary) operator(event string, do func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		left := L.Get(1)
		right := L.Get(-1)
		a, leftIsNumber := lib.vm.parseNumber(L, left)
		b, rightIsNumber := lib.vm.parseNumber(L, right)
		if leftIsNumber && rightIsNumber {
			return Return(L, lua.LNumber(do(a, b)))
		}
		for _, operand := range []lua.LValue{left, right} {
			method := L.GetMetaField(operand, event)
			if operand.Type() == lua.LTTable && method != lua.LNil {
				return Return(L, callOne(L, method, left, right))
			}
		}
		if leftIsNumber {
			refuseOperand(L, arithmetic, 1, right)
		}
		refuseOperand(L, arithmetic, 0, left)
		return 0
	}
}

// concat does what a..b..c does.
func (lib helperLibrary) concat(L *lua.LState) int {
	right := L.Get(-1)
	for i := L.GetTop() - 1; i >= 1; i-- {
		left := L.Get(i)
		if lua.LVCanConvToString(left) && lua.LVCanConvToString(right) {
			a, b := lib.vm.Text(left), lib.vm.Text(right)
			lib.vm.reserve(L, len(a)+len(b)+2*bytesPerInstruction)
			right = lua.LString(a + b)
			continue
		}
		method := L.GetMetaField(left, "__concat")
		if method == lua.LNil {
			method = L.GetMetaField(right, "__concat")
		}
		if method == lua.LNil && lua.LVCanConvToString(left) {
			refuseOperand(L, "concatenate", i, right)
		} else if method == lua.LNil {
			refuseOperand(L, "concatenate", i-1, left)
		}
		right = callOne(L, method, left, right)
	}
	return Return(L, right)
}
