package sandbox

import (
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// tableLibrary is the functions of "table". Each is charged for its work, and tells the journal of its changes.
type tableLibrary struct{ vm *VM }

func (lib tableLibrary) functions() []Function {
	return []Function{
		{"concat", lib.join}, {"foreach", lib.forEach}, {"foreachi", lib.forEachIndex}, {"getn", lib.vm.length},
		{"insert", lib.insert}, {"maxn", lib.maxIndex}, {"remove", lib.remove}, {"sort", lib.sort},
	}
}

func (vm *VM) length(L *lua.LState) int { return Return(L, lua.LNumber(vm.Table(L, 1).Len())) }

func (lib tableLibrary) maxIndex(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	most := lua.LNumber(0)
	for key, _ := lib.vm.after(L, table, lua.LNil); key != lua.LNil; key, _ = lib.vm.after(L, table, key) {
		n, _ := key.(lua.LNumber)
		most = max(most, n)
		lib.vm.Charge(L, 2)
	}
	return Return(L, most)
}

func (lib tableLibrary) forEach(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	visit := L.CheckFunction(2)
	for key, value := lib.vm.after(L, table, lua.LNil); key != lua.LNil; key, value = lib.vm.after(L, table, key) {
		if result := callOne(L, visit, key, value); result != lua.LNil {
			return Return(L, result)
		}
		lib.vm.Charge(L, 4)
	}
	return 0
}

func (lib tableLibrary) forEachIndex(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	visit := L.CheckFunction(2)
	for i := range table.Len() {
		if result := callOne(L, visit, lua.LNumber(i+1), table.RawGetInt(i+1)); result != lua.LNil {
			return Return(L, result)
		}
		lib.vm.Charge(L, 4)
	}
	return 0
}

func (lib tableLibrary) insert(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	end := table.Len() + 1
	at := end
	if L.GetTop() == 3 {
		at = lib.vm.integer(L, 2)
	} else if L.GetTop() != 2 {
		L.RaiseError("wrong number of arguments to 'insert'")
	}
	if at >= 1 && at < end {
		lib.vm.Charge(L, (end-at)/32)
		lib.vm.admit(L, table, lua.LNumber(end), lua.LTrue)
		table.Insert(at, L.Get(-1))
		if lib.vm.journal.watches(table) {
			lib.vm.journal.shifted(table, insertion{table, at, L.Get(-1)})
		}
	} else {
		lib.vm.storeLast(L, table, lua.LNumber(at), L.Get(-1))
	}
	return 0
}

func (lib tableLibrary) remove(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	last := table.Len()
	at := lib.vm.optional(L, 2, last)
	if at < 1 || at > last {
		return 0
	}
	lib.vm.Charge(L, (last-at)/32)
	lib.vm.Stored = true
	value := table.Remove(at)
	if lib.vm.journal.watches(table) {
		lib.vm.journal.shifted(table, removal{table, at, value})
	}
	return Return(L, value)
}

func (lib tableLibrary) join(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	separator := ""
	if L.Get(2) != lua.LNil {
		separator = lib.vm.String(L, 2)
	}
	var pieces []string
	size := 0
	for i, to := lib.vm.optional(L, 3, 1), lib.vm.optional(L, 4, table.Len()); i <= to && size <= MaxString; i++ {
		value := table.RawGet(lua.LNumber(i))
		if !lua.LVCanConvToString(value) {
			L.RaiseError("invalid value (%s) at index %d in table for 'concat'", typeName(value), i)
		}
		pieces = append(pieces, lib.vm.Text(value))
		size += len(pieces[len(pieces)-1]) + len(separator)
		lib.vm.Charge(L, 2)
	}
	lib.vm.reserve(L, size)
	return Return(L, lua.LString(strings.Join(pieces, separator)))
}

// sort is stable, so that equal entries come out the same under every version of Go.
func (lib tableLibrary) sort(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	less := L.OptFunction(2, nil)
	lib.vm.Charge(L, table.Len()) // for the copy, which stays while a comparison sorts again
	values := make([]lua.LValue, table.Len())
	for i := range values {
		values[i] = table.RawGetInt(i + 1)
	}
	sort.SliceStable(values, func(i, j int) bool {
		lib.vm.Charge(L, 3)
		if less == nil {
			return L.LessThan(values[i], values[j])
		}
		return lua.LVAsBool(callOne(L, less, values[i], values[j]))
	})
	lib.vm.Stored = true
	for i, value := range values {
		if lib.vm.journal.watches(table) {
			lib.vm.journal.storing(table, Number(i+1), value)
		}
		table.RawSetInt(i+1, value)
	}
	return 0
}
