package sandbox

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

func (vm *VM) parseNumber(L *lua.LState, value lua.LValue) (float64, bool) {
	if n, ok := value.(lua.LNumber); ok {
		return float64(n), true
	}
	written, _ := value.(lua.LString)
	vm.Charge(L, len(written))
	return readNumber(string(written))
}

// readNumber reads a decimal or hexadecimal number.
func readNumber(text string) (float64, bool) {
	text = strings.Trim(text, " \t\n\v\f\r")
	if decimal.MatchString(text) {
		n, _ := strconv.ParseFloat(text, 64) // Out of range is infinite, as in Lua.
		return n, true
	}
	n, err := strconv.ParseFloat(text+"p0", 64) // Only hexadecimal takes that exponent.
	return n, err == nil && !strings.Contains(text, "_")
}

func (vm *VM) number(L *lua.LState, arg int) float64 {
	n, ok := vm.parseNumber(L, L.Get(arg))
	if !ok {
		L.TypeError(arg, lua.LTNumber)
	}
	return n
}

// integer clamps, so that sums of arguments cannot overflow and every machine agrees.
func (vm *VM) integer(L *lua.LState, arg int) int {
	n := vm.number(L, arg)
	if math.IsNaN(n) {
		return 0
	}
	return int(min(max(n, -math.MaxInt32), math.MaxInt32))
}

func (vm *VM) optional(L *lua.LState, arg, fallback int) int {
	if L.Get(arg) == lua.LNil {
		return fallback
	}
	return vm.integer(L, arg)
}

// String returns an argument that must be a string or a number.
func (vm *VM) String(L *lua.LState, arg int) string {
	if !lua.LVCanConvToString(L.Get(arg)) {
		L.TypeError(arg, lua.LTString)
	}
	return vm.Text(L.Get(arg))
}

// Table returns an argument that must be a table or a View.
func (vm *VM) Table(L *lua.LState, arg int) *lua.LTable {
	if view, ok := ViewOf(L.Get(arg)); ok {
		return view.filled(vm)
	}
	return L.CheckTable(arg)
}
