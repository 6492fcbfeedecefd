package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This file holds the string functions that take a pattern.

func (lib stringLibrary) find(L *lua.LState) int { return lib.search(L, true) }

func (lib stringLibrary) match(L *lua.LState) int { return lib.search(L, false) }

func (lib stringLibrary) search(L *lua.LState, wantPlace bool) int {
	m := lib.matcher(L)
	from := min(max(1, fromEnd(lib.vm.optional(L, 3, 1), m.text))-1, len(m.text))
	if wantPlace && (lua.LVAsBool(L.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-")) {
		i := strings.Index(m.text[from:], m.pattern)
		if i < 0 {
			lib.vm.Charge(L, (len(m.text)-from)/16)
			return Return(L, lua.LNil)
		}
		lib.vm.Charge(L, (i+len(m.pattern))/16)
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

func (lib stringLibrary) gmatch(L *lua.LState) int {
	m := lib.matcher(L)
	from := 0
	made := lib.vm.forgettings
	return Return(L, lib.vm.newClosure(func(L *lua.LState) int {
		if made != lib.vm.forgettings {
			lib.vm.Stored = true // It is left from the script's first run, and its place in the text is state.
		}
		m.L = L
		start, end := m.search(from)
		if start < 0 {
			return 0
		}
		from = max(end, start+1)
		return Return(L, m.captured(start, end)...)
	}, L.Get(1), L.Get(2)))
}

func (lib stringLibrary) gsub(L *lua.LState) int {
	m := lib.matcher(L)
	m.readAnchor()
	var out strings.Builder
	write := func(text string) {
		lib.vm.Charge(L, 1+len(text)/16)
		if out.Len()+len(text) > MaxString {
			lib.vm.reserve(L, out.Len()+len(text))
		}
		out.WriteString(text)
	}
	count := 0
	from := 0   // where the next search starts
	copied := 0 // how much of the text has been written or replaced
	for most := lib.vm.optional(L, 4, len(m.text)+1); count < most && (count == 0 || !m.anchored); count++ {
		start, end := m.search(from)
		if start < 0 {
			break
		}
		write(m.text[copied:start])
		lib.replace(L, m.text[start:end], m.captured(start, end), write)
		from = max(end, start+1)
		copied = end
	}
	write(m.text[copied:])
	return Return(L, lua.LString(out.String()), lua.LNumber(count))
}

// replace writes what gsub's third argument makes of one match.
func (lib stringLibrary) replace(L *lua.LState, whole string, captures []lua.LValue, write func(string)) {
	var value lua.LValue
	switch with := L.Get(3); typeName(with) {
	case "function":
		value = callOne(L, with, captures...)
	case "table":
		value = L.GetTable(with, captures[0])
	default:
		lib.expand(L, lib.vm.String(L, 3), whole, captures, write)
		return
	}
	if lua.LVIsFalse(value) {
		value = lua.LString(whole)
	} else if !lua.LVCanConvToString(value) {
		L.RaiseError("invalid replacement value (a %s)", typeName(value))
	}
	write(lib.vm.Text(value))
}

func (lib stringLibrary) expand(L *lua.LState, template, whole string, captures []lua.LValue, write func(string)) {
	for {
		before, after, _ := strings.Cut(template, "%")
		write(before)
		if after == "" {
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
			write(lib.vm.Text(captures[n-1]))
		}
		template = after[1:]
	}
}
