package sandbox

import (
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) tableFunctions() []Function {
	return []Function{
		{"concat", vm.join}, {"foreach", vm.forEach}, {"foreachi", vm.forEachIndex}, {"getn", vm.length},
		{"insert", vm.insert}, {"maxn", vm.maxIndex}, {"remove", vm.remove}, {"sort", vm.sort},
	}
}

// Table returns an argument that must be a table or a View.
func (vm *VM) Table(L *lua.LState, arg int) *lua.LTable {
	if view, ok := ViewOf(L.Get(arg)); ok {
		return view.filled(vm)
	}
	return L.CheckTable(arg)
}

func (vm *VM) pairs(L *lua.LState) int { return Return(L, vm.iterate.next, vm.Table(L, 1), lua.LNil) }

func (vm *VM) ipairs(L *lua.LState) int {
	return Return(L, vm.iterate.nth, vm.Table(L, 1), lua.LNumber(0))
}

func (vm *VM) nth(L *lua.LState) int {
	key := lua.LNumber(vm.number(L, 2) + 1)
	if value := vm.Table(L, 1).RawGet(key); value != lua.LNil {
		return Return(L, key, value)
	}
	return 0
}

// after is Next for a table whose array may have shrunk since the key was returned.
func (vm *VM) after(L *lua.LState, table *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	from := listIndex(key)
	if from > 0 && from < MaxList && from > table.Len() {
		if key = lua.LNumber(table.Len()); table.Len() == 0 {
			key = lua.LNil
		}
	}
	key, value := table.Next(key)
	vm.Charge(L, max(0, listIndex(key)-from)/16)
	return key, value
}

func (vm *VM) next(L *lua.LState) int {
	key, value := vm.after(L, vm.Table(L, 1), L.Get(2))
	if key == lua.LNil {
		return Return(L, key)
	}
	return Return(L, key, value)
}

func (vm *VM) unpack(L *lua.LState) int {
	table := vm.Table(L, 1)
	from, to := vm.optional(L, 2, 1), vm.optional(L, 3, table.Len())
	if to-from >= maxResults {
		L.RaiseError("too many results to unpack: the limit is %d", maxResults)
	}
	vm.Charge(L, max(0, to-from))
	for i := from; i <= to; i++ {
		L.Push(table.RawGet(lua.LNumber(i)))
	}
	return max(0, to-from+1)
}

func (vm *VM) length(L *lua.LState) int { return Return(L, lua.LNumber(vm.Table(L, 1).Len())) }

func (vm *VM) maxIndex(L *lua.LState) int {
	table, most := vm.Table(L, 1), lua.LNumber(0)
	for key, _ := vm.after(L, table, lua.LNil); key != lua.LNil; key, _ = vm.after(L, table, key) {
		n, _ := key.(lua.LNumber)
		most = max(most, n)
		vm.Charge(L, 2)
	}
	return Return(L, most)
}

func (vm *VM) forEach(L *lua.LState) int {
	table, visit := vm.Table(L, 1), L.CheckFunction(2)
	for key, value := vm.after(L, table, lua.LNil); key != lua.LNil; key, value = vm.after(L, table, key) {
		if result := callOne(L, visit, key, value); result != lua.LNil {
			return Return(L, result)
		}
		vm.Charge(L, 4)
	}
	return 0
}

func (vm *VM) forEachIndex(L *lua.LState) int {
	table, visit := vm.Table(L, 1), L.CheckFunction(2)
	for i := range table.Len() {
		if result := callOne(L, visit, lua.LNumber(i+1), table.RawGetInt(i+1)); result != lua.LNil {
			return Return(L, result)
		}
		vm.Charge(L, 4)
	}
	return 0
}

func (vm *VM) insert(L *lua.LState) int {
	table := vm.Table(L, 1)
	end := table.Len() + 1
	at := end
	if L.GetTop() == 3 {
		at = vm.integer(L, 2)
	} else if L.GetTop() != 2 {
		L.RaiseError("wrong number of arguments to 'insert'")
	}
	if at >= 1 && at < end {
		vm.Charge(L, (end-at)/32)
		vm.admit(L, table, lua.LNumber(end), lua.LTrue)
		table.Insert(at, L.Get(-1))
		if vm.journal.watches(table) {
			vm.journal.shifted(table, insertion{table, at, L.Get(-1)})
		}
	} else {
		vm.storeLast(L, table, lua.LNumber(at), L.Get(-1))
	}
	return 0
}

func (vm *VM) remove(L *lua.LState) int {
	table := vm.Table(L, 1)
	last := table.Len()
	at := vm.optional(L, 2, last)
	if at < 1 || at > last {
		return 0
	}
	vm.Charge(L, (last-at)/32)
	vm.Stored = true
	value := table.Remove(at)
	if vm.journal.watches(table) {
		vm.journal.shifted(table, removal{table, at, value})
	}
	return Return(L, value)
}

func (vm *VM) join(L *lua.LState) int {
	table, separator := vm.Table(L, 1), ""
	if L.Get(2) != lua.LNil {
		separator = vm.String(L, 2)
	}
	var pieces []string
	size := 0
	for i, to := vm.optional(L, 3, 1), vm.optional(L, 4, table.Len()); i <= to && size <= MaxString; i++ {
		value := table.RawGet(lua.LNumber(i))
		if !lua.LVCanConvToString(value) {
			L.RaiseError("invalid value (%s) at index %d in table for 'concat'", typeName(value), i)
		}
		pieces = append(pieces, vm.Text(value))
		size += len(pieces[len(pieces)-1]) + len(separator)
		vm.Charge(L, 2)
	}
	vm.reserve(L, size)
	return Return(L, lua.LString(strings.Join(pieces, separator)))
}

// sort is stable, so that equal entries come out the same under every version of Go.
func (vm *VM) sort(L *lua.LState) int {
	table, less := vm.Table(L, 1), L.OptFunction(2, nil)
	values := make([]lua.LValue, table.Len())
	for i := range values {
		values[i] = table.RawGetInt(i + 1)
	}
	sort.SliceStable(values, func(i, j int) bool {
		if vm.Charge(L, 3); less == nil {
			return L.LessThan(values[i], values[j])
		}
		return lua.LVAsBool(callOne(L, less, values[i], values[j]))
	})
	vm.Stored = true
	for i, value := range values {
		if vm.journal.watches(table) {
			vm.journal.storing(table, Number(i+1), value)
		}
		table.RawSetInt(i+1, value)
	}
	return 0
}
