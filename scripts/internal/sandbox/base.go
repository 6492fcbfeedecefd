package sandbox

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is the most values that unpack and string.byte return.
const maxResults = 8000

// baseLibrary is the functions that are globals themselves, such as pcall and pairs.
type baseLibrary struct {
	vm                  *VM
	nextValue, nthValue lua.LValue // the iterators that pairs and ipairs return, made once
}

// provideBase adds the base library to a VM's globals.
func provideBase(vm *VM) {
	lib := &baseLibrary{vm: vm}
	lib.nextValue = vm.NewFunction(lib.next)
	lib.nthValue = vm.NewFunction(lib.nth)
	for _, f := range []Function{
		{"assert", lib.assert}, {"error", lib.throw}, {"getmetatable", getMetatable}, {"ipairs", lib.ipairs},
		{"next", lib.next}, {"pairs", lib.pairs}, {"pcall", lib.pcall}, {"print", lib.print},
		{"rawequal", rawEqual}, {"rawget", lib.rawGet}, {"rawset", lib.rawSet}, {"select", lib.selectArgs},
		{"setmetatable", lib.setMetatable}, {"tonumber", lib.toNumber}, {"tostring", lib.toString},
		{"type", typeOf}, {"unpack", lib.unpack}, {"xpcall", lib.xpcall},
		{"require", packageLibrary{vm}.require}, {"module", packageLibrary{vm}.module},
	} {
		vm.Provide(f.Name, vm.NewFunction(f.Do))
	}
	vm.Provide("_VERSION", lua.LString("Lua 5.1"))
}

// Return pushes a function's results.
func Return(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}

// need returns its first argument. If that is nil, it raises an error about the global that the second names.
func need(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		L.RaiseError("%s is not available: scripts run in a sandbox", L.Get(2))
	}
	return Return(L, L.Get(1))
}

func (lib *baseLibrary) assert(L *lua.LState) int {
	if lua.LVAsBool(L.CheckAny(1)) {
		return L.GetTop()
	}
	message := L.Get(2)
	if message == lua.LNil {
		message = lua.LString("assertion failed!")
	}
	L.Error(lib.vm.withPlace(L, message, 1), 0)
	return 0
}

func (lib *baseLibrary) throw(L *lua.LState) int {
	L.Error(lib.vm.withPlace(L, L.Get(1), lib.vm.optional(L, 2, 1)), 0)
	return 0
}

// withPlace puts before a message the line that a level of the stack has reached. Helpers are not levels.
func (vm *VM) withPlace(L *lua.LState, message lua.LValue, level int) lua.LValue {
	if level <= 0 || !lua.LVCanConvToString(message) {
		return message
	}
	for i := 1; i <= level; i++ {
		frame, ok := L.GetStack(i)
		if !ok {
			break
		}
		vm.Charge(L, i/16)
		function, _ := L.GetInfo("f", frame, lua.LNil) // It fails only on an unknown letter.
		if vm.isHelper(function) {
			level++
		}
	}
	text := vm.Text(message)
	if place := L.Where(level); place != "" && !strings.HasPrefix(place, "[G]") {
		text = place + " " + text
	}
	return lua.LString(text)
}

func (lib *baseLibrary) pcall(L *lua.LState) int {
	return Return(L, lib.try(L, L.CheckAny(1), argumentsFrom(L, 2))...)
}

func (lib *baseLibrary) xpcall(L *lua.LState) int {
	handler := L.CheckAny(2)
	results := lib.try(L, L.Get(1), nil)
	if results[0] == lua.LFalse {
		results[1] = append(lib.try(L, handler, results[1:]), lua.LNil)[1]
	}
	return Return(L, results...)
}

// try returns what pcall does. An overrun of a budget is raised again, so that no script can catch it.
func (lib *baseLibrary) try(L *lua.LState, function lua.LValue, args []lua.LValue) []lua.LValue {
	results, failure := lib.vm.protect(function, []lua.LValue{lua.LTrue}, args)
	if failure == nil {
		return results
	}
	if lib.vm.tripped != nil {
		lib.vm.innerTrace = lib.vm.trace
		L.Error(failure.Object, 0)
	}
	const newStateCost = 200 // The Lua state that failed is thrown away.
	lib.vm.Charge(L, newStateCost)
	return []lua.LValue{lua.LFalse, errorValue(failure)}
}

func (lib *baseLibrary) selectArgs(L *lua.LState) int {
	count := L.GetTop() - 1
	lib.vm.Charge(L, count/4)
	if L.Get(1) == lua.LString("#") {
		return Return(L, lua.LNumber(count))
	}
	n := lib.vm.integer(L, 1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		L.ArgError(1, "index out of range")
	}
	return max(0, count-n+1)
}

func rawEqual(L *lua.LState) int { return Return(L, lua.LBool(L.CheckAny(1) == L.CheckAny(2))) }

func typeName(value lua.LValue) string {
	if value.Type() == lua.LTUserData {
		return "table" // The only userdata is a View.
	}
	return value.Type().String()
}

func typeOf(L *lua.LState) int { return Return(L, lua.LString(typeName(L.CheckAny(1)))) }

// getMetatable shows only those of tables. The others are shared between scripts.
func getMetatable(L *lua.LState) int {
	if _, isView := ViewOf(L.CheckAny(1)); !isView && L.Get(1).Type() == lua.LTTable {
		return Return(L, L.GetMetatable(L.Get(1)))
	}
	return Return(L, lua.LNil)
}

// ownTable returns a first argument that may be given a metatable.
func ownTable(L *lua.LState) *lua.LTable {
	table, ok := L.Get(1).(*lua.LTable)
	if _, isView := ViewOf(L.Get(1)); !ok || isView {
		L.ArgError(1, "only a script's own tables take a metatable")
	}
	return table
}

func (lib *baseLibrary) setMetatable(L *lua.LState) int {
	table := ownTable(L)
	L.CheckTypes(2, lua.LTNil, lua.LTTable)
	if L.GetMetaField(table, "__metatable") != lua.LNil {
		L.RaiseError("cannot change a protected metatable")
	}
	lib.vm.setMetatable(table, L.Get(2))
	return Return(L, table)
}

func (vm *VM) setMetatable(table *lua.LTable, methods lua.LValue) {
	if vm.journal.watches(table) {
		vm.journal.writing(metatable{table}, methods)
	}
	table.Metatable = methods
	vm.Stored = true
}

// Text returns a value as tostring does when it has no __tostring.
func (vm *VM) Text(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		return formatNumber(float64(v))
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	// A table or a function shows a serial number in place of its address, so that a seeded run repeats.
	vm.Drew = true
	vm.Stored = true
	if vm.Env.ids == nil {
		vm.Env.ids = map[lua.LValue]int{}
	}
	if vm.Env.ids[value] == 0 {
		vm.Env.ids[value] = len(vm.Env.ids) + 1
	}
	return fmt.Sprintf("%s: %08d", typeName(value), vm.Env.ids[value])
}

// shown returns a value as tostring does.
func (vm *VM) shown(L *lua.LState, value lua.LValue) lua.LValue {
	if method := L.GetMetaField(value, "__tostring"); method != lua.LNil {
		return callOne(L, method, value)
	}
	vm.Charge(L, 4)
	return lua.LString(vm.Text(value))
}

func callOne(L *lua.LState, function lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(function)
	L.Call(Return(L, args...), 1)
	defer L.Pop(1)
	return L.Get(-1)
}

func (lib *baseLibrary) toString(L *lua.LState) int { return Return(L, lib.vm.shown(L, L.CheckAny(1))) }

func (lib *baseLibrary) rawGet(L *lua.LState) int {
	return Return(L, lib.vm.Table(L, 1).RawGet(L.CheckAny(2)))
}

func (lib *baseLibrary) rawSet(L *lua.LState) int {
	lib.vm.store(L, lib.vm.Table(L, 1), L.CheckAny(2), L.CheckAny(3))
	return Return(L, L.Get(1))
}

func (lib *baseLibrary) unpack(L *lua.LState) int {
	table := lib.vm.Table(L, 1)
	from, to := lib.vm.optional(L, 2, 1), lib.vm.optional(L, 3, table.Len())
	if to-from >= maxResults {
		L.RaiseError("too many results to unpack: the limit is %d", maxResults)
	}
	lib.vm.Charge(L, max(0, to-from))
	for i := from; i <= to; i++ {
		L.Push(table.RawGet(lua.LNumber(i)))
	}
	return max(0, to-from+1)
}

func (lib *baseLibrary) toNumber(L *lua.LState) int {
	n, ok := lib.vm.parseNumber(L, L.CheckAny(1))
	if base := lib.vm.optional(L, 2, 10); base < 2 || base > 36 {
		L.ArgError(2, "base out of range")
	} else if base != 10 {
		text := strings.ToLower(strings.TrimSpace(lib.vm.String(L, 1)))
		if base == 16 {
			text = strings.TrimPrefix(text, "0x")
		}
		whole, err := strconv.ParseInt(text, base, 64)
		n = float64(whole)
		ok = err == nil
	}
	if !ok {
		return Return(L, lua.LNil)
	}
	return Return(L, lua.LNumber(n))
}
