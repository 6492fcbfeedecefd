package sandbox

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const maxResults = 8000

func (vm *VM) openBase() {
	vm.iterate.next, vm.iterate.nth = vm.NewFunction(vm.next), vm.NewFunction(vm.nth)
	for _, f := range []Function{
		{"assert", vm.assert}, {"error", vm.throw},
		{"getmetatable", getMetatable}, {"ipairs", vm.ipairs}, {"next", vm.next},
		{"pairs", vm.pairs}, {"pcall", vm.pcall}, {"print", vm.print}, {"rawequal", rawEqual}, {"rawget", vm.rawGet},
		{"rawset", vm.rawSet}, {"select", vm.selectArgs}, {"setmetatable", vm.setMetatable}, {"tonumber", vm.toNumber},
		{"tostring", vm.toString}, {"type", typeOf}, {"unpack", vm.unpack}, {"xpcall", vm.xpcall},
	} {
		vm.Provide(f.Name, vm.NewFunction(f.Do))
	}
	vm.Provide("require", vm.NewFunction(vm.require))
	vm.Provide("_VERSION", lua.LString("Lua 5.1"))
}

// Return pushes a function's results.
func Return(L *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}

func need(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		L.RaiseError("%s is not available: scripts run in a sandbox", L.Get(2))
	}
	return Return(L, L.Get(1))
}

func (vm *VM) assert(L *lua.LState) int {
	if lua.LVAsBool(L.CheckAny(1)) {
		return L.GetTop()
	}
	message := L.Get(2)
	if message == lua.LNil {
		message = lua.LString("assertion failed!")
	}
	L.Error(vm.withPlace(L, message, 1), 0)
	return 0
}

func (vm *VM) throw(L *lua.LState) int {
	L.Error(vm.withPlace(L, L.Get(1), vm.optional(L, 2, 1)), 0)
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
		if slices.Contains(vm.helpers, function) {
			level++
		}
	}
	text := vm.Text(message)
	if place := L.Where(level); place != "" && !strings.HasPrefix(place, "[G]") {
		text = place + " " + text
	}
	return lua.LString(text)
}

func (vm *VM) pcall(L *lua.LState) int {
	return Return(L, vm.try(L, L.CheckAny(1), argumentsFrom(L, 2))...)
}

func (vm *VM) xpcall(L *lua.LState) int {
	handler, results := L.CheckAny(2), vm.try(L, L.Get(1), nil)
	if results[0] == lua.LFalse {
		results[1] = append(vm.try(L, handler, results[1:]), lua.LNil)[1]
	}
	return Return(L, results...)
}

func (vm *VM) try(L *lua.LState, function lua.LValue, args []lua.LValue) []lua.LValue {
	results, failure := vm.protect(function, []lua.LValue{lua.LTrue}, args)
	if failure == nil {
		return results
	}
	if vm.tripped != nil {
		vm.innerTrace = vm.trace
		L.Error(failure.Object, 0)
	}
	vm.Charge(L, 200) // for the new Lua state
	return []lua.LValue{lua.LFalse, errorValue(failure)}
}

func (vm *VM) selectArgs(L *lua.LState) int {
	count := L.GetTop() - 1
	if vm.Charge(L, count/4); L.Get(1) == lua.LString("#") {
		return Return(L, lua.LNumber(count))
	}
	n := vm.integer(L, 1)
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

func (vm *VM) setMetatable(L *lua.LState) int {
	table, ok := L.Get(1).(*lua.LTable)
	if _, isView := ViewOf(L.Get(1)); !ok || isView {
		L.ArgError(1, "only a script's own tables take a metatable")
	}
	if L.CheckTypes(2, lua.LTNil, lua.LTTable); L.GetMetaField(table, "__metatable") != lua.LNil {
		L.RaiseError("cannot change a protected metatable")
	}
	if vm.journal.watches(table) {
		vm.journal.writing(metatable{table}, L.Get(2))
	}
	table.Metatable = L.Get(2)
	vm.Stored = true
	return Return(L, table)
}

// Text returns a value as tostring does when it has no __tostring.
func (vm *VM) Text(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LNumber:
		return formatNumber(float64(v), "%.14g")
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	if vm.Drew, vm.Stored = true, true; vm.Env.ids == nil {
		vm.Env.ids = map[lua.LValue]int{}
	}
	if vm.Env.ids[value] == 0 {
		vm.Env.ids[value] = len(vm.Env.ids) + 1
	}
	return fmt.Sprintf("%s: %08d", typeName(value), vm.Env.ids[value])
}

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

func (vm *VM) toString(L *lua.LState) int { return Return(L, vm.shown(L, L.CheckAny(1))) }

func (vm *VM) print(L *lua.LState) int {
	const perLine, perByte = 2000, 20 // so that a loop cannot flood the screen
	pieces := make([]string, L.GetTop())
	for i := range pieces {
		pieces[i] = vm.Text(vm.shown(L, L.Get(i+1)))
		vm.Charge(L, perByte*len(pieces[i]))
	}
	vm.Drew = true
	if vm.Charge(L, perLine); vm.Print != nil {
		vm.Print(strings.Join(pieces, "\t"))
		vm.Excuse()
	}
	return 0
}
