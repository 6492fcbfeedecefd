package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// stringLibrary is the functions of "string", each charged for its work. Those that take a pattern are in search.go.
type stringLibrary struct{ vm *VM }

func (lib stringLibrary) functions() []Function {
	return []Function{
		{"byte", lib.bytes}, {"char", lib.char}, {"find", lib.find}, {"format", lib.format},
		{"gfind", lib.gmatch}, {"gmatch", lib.gmatch}, {"gsub", lib.gsub}, {"match", lib.match},
		{"rep", lib.repeat}, {"sub", lib.sub},
		{"len", func(L *lua.LState) int { return Return(L, lua.LNumber(len(lib.vm.String(L, 1)))) }},
		{"lower", lib.transform(func(text []byte) { shiftCase(text, 'A', 'a') })},
		{"upper", lib.transform(func(text []byte) { shiftCase(text, 'a', 'A') })},
		{"reverse", lib.transform(slices.Reverse)},
		{"dump", func(L *lua.LState) int {
			L.RaiseError("string.dump is not available: scripts run in a sandbox")
			return 0
		}},
	}
}

func (lib stringLibrary) transform(change func([]byte)) lua.LGFunction {
	return func(L *lua.LState) int {
		text := lib.vm.String(L, 1)
		lib.vm.Charge(L, len(text)/8)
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
	from = max(1, fromEnd(from, text))
	to = min(len(text), fromEnd(to, text))
	if from > to {
		return ""
	}
	return text[from-1 : to]
}

func (lib stringLibrary) sub(L *lua.LState) int {
	text := lib.vm.String(L, 1)
	return Return(L, lib.vm.part(L, text, span(text, lib.vm.integer(L, 2), lib.vm.optional(L, 3, -1))))
}

func (lib stringLibrary) bytes(L *lua.LState) int {
	from := lib.vm.optional(L, 2, 1)
	text := span(lib.vm.String(L, 1), from, lib.vm.optional(L, 3, from))
	if len(text) > maxResults {
		L.RaiseError("string slice too long: the limit is %d results", maxResults)
	}
	lib.vm.Charge(L, len(text))
	for i := range len(text) {
		L.Push(lua.LNumber(text[i]))
	}
	return len(text)
}

func (lib stringLibrary) char(L *lua.LState) int {
	text := make([]byte, L.GetTop())
	for i := range text {
		code := lib.vm.integer(L, i+1)
		text[i] = byte(code)
		if code < 0 || code > 255 {
			L.ArgError(i+1, "invalid value")
		}
	}
	return Return(L, lua.LString(text))
}

func (lib stringLibrary) repeat(L *lua.LState) int {
	text := lib.vm.String(L, 1)
	times := max(0, lib.vm.integer(L, 2))
	lib.vm.reserve(L, len(text)*times)
	return Return(L, lua.LString(strings.Repeat(text, times)))
}
