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

// loopBound returns a string that holds a number as that number, and anything else as it is.
func (vm *VM) loopBound(L *lua.LState) int {
	vm.refund(helperCall)
	if L.Get(1).Type() != lua.LTString {
		return 1
	}
	if n, ok := vm.parseNumber(L, L.Get(1)); ok {
		return Return(L, lua.LNumber(n))
	}
	return 1
}

// lengthOf does what #value does, which in Lua 5.1 ignores a table's __len.
func (vm *VM) lengthOf(L *lua.LState) int {
	vm.refund(helperCall)
	switch value := L.Get(1).(type) {
	case lua.LString:
		return Return(L, Number(len(value)))
	case *lua.LTable:
		return Return(L, Number(value.Len()))
	case *lua.LUserData:
		return vm.length(L)
	}
	refuseOperand(L, "get length of", 0, L.Get(1))
	return 0
}

// modulo is Lua 5.1's formula. gopher-lua's makes -4 % 2 a negative zero.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// remainder returns the helper that does what a % b does.
func (vm *VM) remainder() lua.LGFunction {
	operate := vm.operator("__mod", modulo)
	return func(L *lua.LState) int {
		vm.refund(helperCall)
		return operate(L)
	}
}

// stringArithmetic returns the metamethods that do sums on strings,
// which gopher-lua would read as Go does: "010" as octal.
func (vm *VM) stringArithmetic() []Function {
	method := func(name string, do func(a, b float64) float64) Function {
		return Function{name, vm.operator(name, do)}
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
func (vm *VM) operator(event string, do func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		left := L.Get(1)
		right := L.Get(-1)
		a, leftIsNumber := vm.parseNumber(L, left)
		b, rightIsNumber := vm.parseNumber(L, right)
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
