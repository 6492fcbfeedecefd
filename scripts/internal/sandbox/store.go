package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// listIndex returns the place of a key in a table's array, or 0.
func listIndex(key lua.LValue) int {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n <= MaxList && n == lua.LNumber(int(n)) {
		return int(n)
	}
	return 0
}

// store is a raw store that pays for the gap that it opens in the array, and
// leaves no nils at the end, which gopher-lua would scan at every #.
func (vm *VM) store(L *lua.LState, table *lua.LTable, key, value lua.LValue) {
	i := listIndex(key)
	if vm.Stored = true; i == 0 {
		if n, isNumber := key.(lua.LNumber); key == lua.LNil || isNumber && math.IsNaN(float64(n)) {
			L.RaiseError("table index is %s", vm.Text(key))
		}
		if value != lua.LNil || table.RawGet(key) != lua.LNil {
			table.RawSet(key, value)
		}
		return
	}
	length := table.Len()
	switch {
	case value != lua.LNil && i == MaxList && length == MaxList-1:
		L.RaiseError("a list would be past the memory budget of %d entries", MaxList-1)
	case value != lua.LNil && i < MaxList:
		vm.Charge(L, max(0, i-length)/2)
	case i > length && i < MaxList:
		return
	}
	if table.RawSet(key, value); value == lua.LNil && i == length {
		for left := table.Len(); length > left; length-- {
			table.Remove(length)
		}
	}
}

// assign does what t[key] = value does.
func (vm *VM) assign(L *lua.LState) int {
	target, key, value := L.Get(1), L.Get(2), L.Get(3)
	for range 100 {
		if view, ok := ViewOf(target); ok {
			target = view.filled(vm)
		}
		table, ok := target.(*lua.LTable)
		if !ok {
			L.RaiseError("attempt to index a %s value with key '%.40s'", typeName(target), vm.Text(key))
		}
		if target = L.GetMetaField(table, "__newindex"); target == lua.LNil || table.RawGet(key) != lua.LNil {
			vm.store(L, table, key, value)
			return 0
		}
		if target.Type() == lua.LTFunction {
			callOne(L, target, table, key, value)
			return 0
		}
	}
	L.RaiseError("loop in settable")
	return 0
}

// constructorKey pays for the gap that {[key] = value} may open.
func (vm *VM) constructorKey(L *lua.LState) int {
	vm.Charge(L, listIndex(L.Get(1))/2)
	return 1
}

func (vm *VM) rawGet(L *lua.LState) int { return Return(L, vm.Table(L, 1).RawGet(L.CheckAny(2))) }

func (vm *VM) rawSet(L *lua.LState) int {
	vm.store(L, vm.Table(L, 1), L.CheckAny(2), L.CheckAny(3))
	return Return(L, L.Get(1))
}
