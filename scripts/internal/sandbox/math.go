package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

func (vm *VM) mathLibrary() *lua.LTable {
	lua.OpenMath(vm.root)
	stock := vm.root.CheckTable(-1)
	library := vm.NewLibrary([]Function{{"random", vm.draw}, {"randomseed", vm.reseed}})
	for name := range strings.FieldsSeq("abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp ldexp log log10 max min modf pi pow rad sin sinh sqrt tan tanh") {
		library.RawSetString(name, stock.RawGetString(name))
	}
	library.RawSetString("mod", stock.RawGetString("fmod"))
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	return library
}

func (vm *VM) draw(L *lua.LState) int {
	chance, low := vm.random.Next(), 1
	vm.Drew = true
	if L.GetTop() == 0 {
		return Return(L, lua.LNumber(chance>>11)/(1<<53))
	} else if L.GetTop() > 1 {
		low = vm.integer(L, 1)
	}
	high := vm.integer(L, min(2, L.GetTop()))
	if high < low {
		L.ArgError(L.GetTop(), "interval is empty")
	}
	return Return(L, Number(low+engine.Pick(chance, high-low+1)))
}

// reseed mixes a number into the fight's seed, which keeps the fight repeatable.
func (vm *VM) reseed(L *lua.LState) int {
	salt := engine.Stream(math.Float64bits(vm.number(L, 1))).At(0)
	if vm.journal != nil {
		vm.journal.changes = append(vm.journal.changes, reseeding{vm.Env, vm.Env.salt, salt})
	}
	vm.Env.salt = salt
	vm.random, vm.Drew, vm.Stored = engine.Stream(vm.Chance^vm.Env.salt), true, true
	return 0
}

var smallNumbers = func() (numbers [128]lua.LValue) {
	for n := range numbers {
		numbers[n] = lua.LNumber(n)
	}
	return numbers
}()

// Number returns a whole number as a value, without allocating for a small one.
func Number(n int) lua.LValue {
	if n >= 0 && n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return lua.LNumber(n)
}

// stringArithmetic returns the metamethods that do sums on strings, which gopher-lua would read as Go does: "010" as octal.
func (vm *VM) stringArithmetic() (methods []Function) {
	for _, op := range []struct {
		name string
		do   func(a, b float64) float64
	}{
		{"__add", func(a, b float64) float64 { return a + b }}, {"__sub", func(a, b float64) float64 { return a - b }},
		{"__mul", func(a, b float64) float64 { return a * b }}, {"__div", func(a, b float64) float64 { return a / b }},
		{"__mod", func(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }}, {"__pow", math.Pow},
		{"__unm", func(a, _ float64) float64 { return -a }},
	} {
		methods = append(methods, Function{op.name, func(L *lua.LState) int {
			if table, ok := L.Get(2).(*lua.LTable); ok && L.GetMetaField(table, op.name) != lua.LNil {
				return Return(L, callOne(L, L.GetMetaField(table, op.name), L.Get(1), table))
			}
			a, okA := vm.parseNumber(L, L.Get(1))
			b, okB := vm.parseNumber(L, L.Get(-1))
			if !okA || !okB {
				L.RaiseError("attempt to perform arithmetic on a %s value and a %s value", typeName(L.Get(1)), typeName(L.Get(-1)))
			}
			return Return(L, lua.LNumber(op.do(a, b)))
		}})
	}
	return methods
}
