package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A matcher matches Lua patterns by backtracking, as Lua's own does, and pays for each step. That of gopher-lua
// cannot be stopped, and its worst case is too far above honest use to charge beforehand.
type matcher struct {
	vm            *VM
	L             *lua.LState
	text, pattern string
	anchored      bool
	captures      []capture
	depth         int
}

type capture struct{ start, end int }

const (
	noMatch      = -1
	unfinished   = -1 // as a capture's end
	positionOnly = -2
	maxCaptures  = 32
	maxBacktrack = 5000
)

func (lib stringLibrary) matcher(L *lua.LState) *matcher {
	m := &matcher{vm: lib.vm, L: L, text: lib.vm.String(L, 1), pattern: lib.vm.String(L, 2)}
	lib.vm.Charge(L, 4+len(m.pattern)/16)
	return m
}

func (m *matcher) readAnchor() { m.pattern, m.anchored = strings.CutPrefix(m.pattern, "^") }

// search returns the first match at or after an offset, or noMatch.
func (m *matcher) search(from int) (start, end int) {
	for start = from; start <= len(m.text) && (start == from || !m.anchored); start++ {
		m.captures = m.captures[:0]
		m.depth = 0
		end = m.match(start, m.pattern)
		if end != noMatch {
			return start, end
		}
	}
	return noMatch, noMatch
}

// captured returns the captures of a match, or the whole of it if there are none.
func (m *matcher) captured(start, end int) (values []lua.LValue) {
	for _, c := range m.captures {
		switch c.end {
		case unfinished:
			m.L.RaiseError("unfinished capture")
		case positionOnly:
			values = append(values, lua.LNumber(c.start+1))
		default:
			values = append(values, m.vm.part(m.L, m.text, m.text[c.start:c.end]))
		}
	}
	if values == nil {
		values = append(values, m.vm.part(m.L, m.text, m.text[start:end]))
	}
	return values
}

// match returns where a match of the pattern at an offset ends, or noMatch.
func (m *matcher) match(at int, pattern string) int {
	m.depth++
	if m.depth > maxBacktrack {
		m.L.RaiseError("pattern too complex: past the budget of %d items", maxBacktrack)
	}
	m.vm.Charge(m.L, 1)
	end := m.matchFirst(at, pattern)
	m.depth--
	return end
}

// matchFirst matches the first item of a pattern in each way that it can, and leaves the rest to match.
func (m *matcher) matchFirst(at int, pattern string) int {
	switch {
	case pattern == "", pattern == "$" && at == len(m.text):
		return at
	case pattern == "$":
		return noMatch
	case strings.HasPrefix(pattern, "()"):
		return m.open(capture{at, positionOnly}, pattern[2:])
	case pattern[0] == '(':
		return m.open(capture{at, unfinished}, pattern[1:])
	case pattern[0] == ')':
		return m.close(at, pattern[1:])
	case strings.HasPrefix(pattern, "%b"):
		return m.balanced(at, pattern[2:])
	case strings.HasPrefix(pattern, "%f"):
		return m.frontier(at, pattern[2:])
	case len(pattern) > 1 && pattern[0] == '%' && inClass('d', pattern[1]):
		return m.backReference(at, int(pattern[1])-'1', pattern[2:])
	}
	item := pattern[:m.itemLength(pattern)]
	rest := pattern[len(item):]
	least, most := 1, 1 // repeats of the item
	if rest != "" && strings.Contains("?*+-", rest[:1]) {
		if rest[0] == '-' {
			return m.matchLazily(at, item, rest[1:])
		}
		if rest[0] != '+' {
			least = 0
		}
		if rest[0] != '?' {
			most = len(m.text)
		}
		rest = rest[1:]
	}
	count := 0
	for count < most && m.fits(at+count, item) {
		count++
	}
	for ; count >= least; count-- {
		if end := m.match(at+count, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

// matchLazily matches an item with "-": as few times as lets the rest match.
func (m *matcher) matchLazily(at int, item, rest string) int {
	for ; ; at++ {
		if end := m.match(at, rest); end != noMatch || !m.fits(at, item) {
			return end
		}
	}
}

func (m *matcher) open(c capture, rest string) int {
	if len(m.captures) == maxCaptures {
		m.L.RaiseError("too many captures")
	}
	m.captures = append(m.captures, c)
	end := m.match(c.start, rest)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(at int, rest string) int {
	i := len(m.captures) - 1
	for i >= 0 && m.captures[i].end != unfinished {
		i--
	}
	if i < 0 {
		m.L.RaiseError("invalid pattern capture")
	}
	m.captures[i].end = at
	end := m.match(at, rest)
	if end == noMatch {
		m.captures[i].end = unfinished
	}
	return end
}

// backReference matches %1 to %9: the text of capture i, from 0, once more.
func (m *matcher) backReference(at, i int, rest string) int {
	if i < 0 || i >= len(m.captures) || m.captures[i].end < 0 {
		m.L.RaiseError("invalid capture index")
	}
	earlier := m.text[m.captures[i].start:m.captures[i].end]
	m.vm.Charge(m.L, len(earlier)/bytesPerInstruction)
	if !strings.HasPrefix(m.text[at:], earlier) {
		return noMatch
	}
	return m.match(at+len(earlier), rest)
}

// balanced matches %bxy, where rest starts at the x.
func (m *matcher) balanced(at int, rest string) int {
	if len(rest) < 2 {
		m.L.RaiseError("unbalanced pattern")
	}
	for i, depth := at, 0; i < len(m.text); i++ {
		m.vm.Charge(m.L, 1)
		if depth > 0 && m.text[i] == rest[1] {
			depth--
			if depth == 0 {
				return m.match(i+1, rest[2:])
			}
		} else if m.text[i] == rest[0] {
			depth++
		} else if depth == 0 {
			break
		}
	}
	return noMatch
}

// frontier matches %f[set], where rest starts at the set.
func (m *matcher) frontier(at int, rest string) int {
	if !strings.HasPrefix(rest, "[") {
		m.L.RaiseError("missing '[' after '%%f' in pattern")
	}
	set := rest[:m.itemLength(rest)]
	var before, after byte
	if at > 0 {
		before = m.text[at-1]
	}
	if at < len(m.text) {
		after = m.text[at]
	}
	if inSet(set, before) || !inSet(set, after) {
		return noMatch
	}
	return m.match(at, rest[len(set):])
}
