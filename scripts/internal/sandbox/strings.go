package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) stringFunctions() []Function {
	return []Function{
		{"byte", vm.bytes}, {"char", vm.char}, {"find", vm.find}, {"format", vm.format}, {"gfind", vm.gmatch}, {"gmatch", vm.gmatch},
		{"gsub", vm.gsub}, {"match", vm.match}, {"rep", vm.repeat}, {"sub", vm.sub},
		{"len", func(L *lua.LState) int { return Return(L, lua.LNumber(len(vm.String(L, 1)))) }},
		{"lower", vm.transform(func(text []byte) { shiftCase(text, 'A', 'a') })},
		{"upper", vm.transform(func(text []byte) { shiftCase(text, 'a', 'A') })},
		{"reverse", vm.transform(slices.Reverse)},
		{"dump", func(L *lua.LState) int {
			L.RaiseError("string.dump is not available: scripts run in a sandbox")
			return 0
		}},
	}
}

// concat does what a..b..c does.
func (vm *VM) concat(L *lua.LState) int {
	right := L.Get(-1)
	for i := L.GetTop() - 1; i >= 1; i-- {
		left := L.Get(i)
		if lua.LVCanConvToString(left) && lua.LVCanConvToString(right) {
			a, b := vm.Text(left), vm.Text(right)
			vm.reserve(L, len(a)+len(b)+2*bytesPerInstruction)
			right = lua.LString(a + b)
			continue
		}
		method := L.GetMetaField(left, "__concat")
		if method == lua.LNil {
			method = L.GetMetaField(right, "__concat")
		}
		if method == lua.LNil && lua.LVCanConvToString(left) {
			refuseOperand(L, "concatenate", i, right)
		} else if method == lua.LNil {
			refuseOperand(L, "concatenate", i-1, left)
		}
		right = callOne(L, method, left, right)
	}
	return Return(L, right)
}

func (vm *VM) transform(change func([]byte)) lua.LGFunction {
	return func(L *lua.LState) int {
		text := vm.String(L, 1)
		vm.Charge(L, len(text)/8)
		changed := []byte(text)
		change(changed)
		return Return(L, lua.LString(changed))
	}
}

func shiftCase(text []byte, from, to byte) {
	for i, b := range text {
		if b >= from && b < from+26 {
			text[i] = b - from + to
		}
	}
}

// fromEnd turns a negative position into one from the start.
func fromEnd(position int, text string) int {
	if position < 0 {
		return max(0, len(text)+position+1)
	}
	return position
}

func span(text string, from, to int) string {
	from, to = max(1, fromEnd(from, text)), min(len(text), fromEnd(to, text))
	if from > to {
		return ""
	}
	return text[from-1 : to]
}

func (vm *VM) sub(L *lua.LState) int {
	return Return(L, lua.LString(span(vm.String(L, 1), vm.integer(L, 2), vm.optional(L, 3, -1))))
}

func (vm *VM) bytes(L *lua.LState) int {
	from := vm.optional(L, 2, 1)
	text := span(vm.String(L, 1), from, vm.optional(L, 3, from))
	if len(text) > maxResults {
		L.RaiseError("string slice too long: the limit is %d results", maxResults)
	}
	vm.Charge(L, len(text))
	for i := range len(text) {
		L.Push(lua.LNumber(text[i]))
	}
	return len(text)
}

func (vm *VM) char(L *lua.LState) int {
	text := make([]byte, L.GetTop())
	for i := range text {
		code := vm.integer(L, i+1)
		if text[i] = byte(code); code < 0 || code > 255 {
			L.ArgError(i+1, "invalid value")
		}
	}
	return Return(L, lua.LString(text))
}

func (vm *VM) repeat(L *lua.LState) int {
	text, times := vm.String(L, 1), max(0, vm.integer(L, 2))
	vm.reserve(L, len(text)*times)
	return Return(L, lua.LString(strings.Repeat(text, times)))
}
