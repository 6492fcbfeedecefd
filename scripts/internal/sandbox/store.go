package sandbox

import lua "github.com/yuin/gopher-lua"

// listIndex returns the place of a key in a table's array, or 0.
func listIndex(key lua.LValue) int {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n <= MaxList && n == lua.LNumber(int(n)) {
		return int(n)
	}
	return 0
}

// store is a raw store that is checked, paid for and journalled.
func (vm *VM) store(L *lua.LState, table *lua.LTable, key, value lua.LValue) {
	vm.admit(L, table, key, value)
	vm.journal.storing(table, key, value)
	setTrimmed(table, key, value)
}

// storeLast is store for a value that the script means to add to the end of a list.
func (vm *VM) storeLast(L *lua.LState, table *lua.LTable, key, value lua.LValue) {
	at := listIndex(key)
	if !vm.journal.watches(table) || value == lua.LNil || at != table.Len()+1 {
		vm.store(L, table, key, value)
		return
	}
	vm.admit(L, table, key, value)
	table.RawSet(key, value)
	vm.journal.shifted(table, insertion{table, at, value})
}

// admit refuses a store that cannot be made, and pays for the gap that one opens in the array.
func (vm *VM) admit(L *lua.LState, table *lua.LTable, key, value lua.LValue) {
	vm.noteStore(table, key, value)
	i := listIndex(key)
	switch {
	case i == 0 && key == lua.LNil:
		L.RaiseError("table index is nil")
	case i == 0 && isNaN(key):
		L.RaiseError("table index is NaN")
	case i == 0 || value == lua.LNil:
	case i < MaxList:
		vm.Charge(L, max(0, i-table.Len())/2)
	case table.Len() == MaxList-1:
		L.RaiseError("a list would be past the memory budget of %d entries", MaxList-1)
	}
}

// setTrimmed is RawSet that leaves no nils at the end of the array, which gopher-lua would scan at every #.
func setTrimmed(table *lua.LTable, key, value lua.LValue) {
	if value != lua.LNil {
		table.RawSet(key, value)
		return
	}
	if table.RawGet(key) == lua.LNil {
		return
	}
	length := table.Len()
	table.RawSet(key, value)
	for left := table.Len(); length > left; length-- {
		table.Remove(length)
	}
}

// assign does what t[key] = value does.
func (lib helperLibrary) assign(L *lua.LState) int { return lib.assignWith(L, lib.vm.store) }

func (lib helperLibrary) assignWith(L *lua.LState, store func(*lua.LState, *lua.LTable, lua.LValue, lua.LValue)) int {
	key, value := L.Get(2), L.Get(3)
	table, handler := lib.vm.destination(L, L.Get(1), key)
	if handler != nil {
		callOne(L, handler, table, key, value)
	} else {
		store(L, table, key, value)
	}
	return 0
}

// destination follows __newindex to the table that an assignment reaches, and the function that handles it, if any.
func (vm *VM) destination(L *lua.LState, target, key lua.LValue) (*lua.LTable, *lua.LFunction) {
	for hops := range 100 {
		if view, ok := ViewOf(target); ok {
			target = view.home(vm, key)
		}
		table, ok := target.(*lua.LTable)
		if !ok && hops == 0 {
			refuseOperand(L, "index", 0, target)
		} else if !ok {
			L.RaiseError("%s", attempt("index", "", typeName(target)))
		}
		target = L.GetMetaField(table, "__newindex")
		if target == lua.LNil || table.RawGet(key) != lua.LNil {
			return table, nil
		}
		if handler, ok := target.(*lua.LFunction); ok {
			return table, handler
		}
	}
	L.RaiseError("loop in settable")
	return nil, nil
}

// constructorKey checks the key of {[key] = value}, and pays for the gap that it may open.
func (lib helperLibrary) constructorKey(L *lua.LState) int {
	if key := L.Get(1); key == lua.LNil || isNaN(key) {
		lib.vm.admit(L, nil, key, lua.LNil)
	}
	lib.vm.Charge(L, listIndex(L.Get(1))/2)
	return 1
}
