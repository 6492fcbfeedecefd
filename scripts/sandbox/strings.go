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
		method, culprit := L.GetMetaField(left, "__concat"), left
		if method == lua.LNil {
			method = L.GetMetaField(right, "__concat")
		}
		if lua.LVCanConvToString(left) {
			culprit = right
		}
		if method == lua.LNil {
			L.RaiseError("attempt to concatenate a %s value", typeName(culprit))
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

func (vm *VM) find(L *lua.LState) int  { return vm.search(L, true) }
func (vm *VM) match(L *lua.LState) int { return vm.search(L, false) }

func (vm *VM) search(L *lua.LState, wantPlace bool) int {
	m := vm.matcher(L)
	from := min(max(1, fromEnd(vm.optional(L, 3, 1), m.text))-1, len(m.text))
	if wantPlace && (lua.LVAsBool(L.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-")) {
		i := strings.Index(m.text[from:], m.pattern)
		if i < 0 {
			vm.Charge(L, (len(m.text)-from)/16)
			return Return(L, lua.LNil)
		}
		vm.Charge(L, (i+len(m.pattern))/16)
		return Return(L, lua.LNumber(from+i+1), lua.LNumber(from+i+len(m.pattern)))
	}
	m.readAnchor()
	start, end := m.search(from)
	if start < 0 {
		return Return(L, lua.LNil)
	} else if !wantPlace {
		return Return(L, m.captured(start, end)...)
	}
	return Return(L, lua.LNumber(start+1), lua.LNumber(end)) + Return(L, m.captured(start, end)[:len(m.captures)]...)
}

func (vm *VM) gmatch(L *lua.LState) int {
	m, from := vm.matcher(L), 0
	return Return(L, vm.NewFunction(func(L *lua.LState) int {
		m.L = L
		start, end := m.search(from)
		if start < 0 {
			return 0
		}
		from = max(end, start+1)
		return Return(L, m.captured(start, end)...)
	}))
}

func (vm *VM) gsub(L *lua.LState) int {
	m := vm.matcher(L)
	m.readAnchor()
	var out strings.Builder
	write := func(text string) {
		if vm.Charge(L, 1+len(text)/16); out.Len()+len(text) > MaxString {
			vm.reserve(L, out.Len()+len(text))
		}
		out.WriteString(text)
	}
	count, from, copied := 0, 0, 0
	for most := vm.optional(L, 4, len(m.text)+1); count < most && (count == 0 || !m.anchored); count++ {
		start, end := m.search(from)
		if start < 0 {
			break
		}
		write(m.text[copied:start])
		vm.replace(L, m.text[start:end], m.captured(start, end), write)
		from, copied = max(end, start+1), end
	}
	write(m.text[copied:])
	return Return(L, lua.LString(out.String()), lua.LNumber(count))
}

// replace writes what gsub's third argument makes of one match.
func (vm *VM) replace(L *lua.LState, whole string, captures []lua.LValue, write func(string)) {
	var value lua.LValue
	switch with := L.Get(3); typeName(with) {
	case "function":
		value = callOne(L, with, captures...)
	case "table":
		value = L.GetTable(with, captures[0])
	default:
		vm.expand(L, vm.String(L, 3), whole, captures, write)
		return
	}
	if lua.LVIsFalse(value) {
		value = lua.LString(whole)
	} else if !lua.LVCanConvToString(value) {
		L.RaiseError("invalid replacement value (a %s)", typeName(value))
	}
	write(vm.Text(value))
}

func (vm *VM) expand(L *lua.LState, template, whole string, captures []lua.LValue, write func(string)) {
	for {
		before, after, _ := strings.Cut(template, "%")
		if write(before); after == "" {
			return
		}
		switch n := int(after[0]) - '0'; {
		case n == 0:
			write(whole)
		case n < 0 || n > 9:
			write(after[:1])
		case n > len(captures):
			L.RaiseError("invalid capture index")
		default:
			write(vm.Text(captures[n-1]))
		}
		template = after[1:]
	}
}
