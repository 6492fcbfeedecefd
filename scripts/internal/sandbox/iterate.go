package sandbox

import lua "github.com/yuin/gopher-lua"

// This file walks over tables, for pairs, ipairs and next.

func (lib *baseLibrary) pairs(L *lua.LState) int {
	return Return(L, lib.nextValue, lib.vm.Table(L, 1), lua.LNil)
}

func (lib *baseLibrary) ipairs(L *lua.LState) int {
	return Return(L, lib.nthValue, lib.vm.Table(L, 1), lua.LNumber(0))
}

func (lib *baseLibrary) nth(L *lua.LState) int {
	key := lua.LNumber(lib.vm.number(L, 2) + 1)
	if value := lib.vm.Table(L, 1).RawGet(key); value != lua.LNil {
		return Return(L, key, value)
	}
	return 0
}

// after is Next for a table whose array may have shrunk since the key was returned.
func (vm *VM) after(L *lua.LState, table *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	from := listIndex(key)
	if from > 0 && from < MaxList && from > table.Len() {
		key = lua.LNumber(table.Len())
		if table.Len() == 0 {
			key = lua.LNil
		}
	}
	key, value := table.Next(key)
	vm.Charge(L, max(0, listIndex(key)-from)/16)
	return key, value
}

func (lib *baseLibrary) next(L *lua.LState) int {
	key, value := lib.vm.after(L, lib.vm.Table(L, 1), L.Get(2))
	if key == lua.LNil {
		return Return(L, key)
	}
	return Return(L, key, value)
}
