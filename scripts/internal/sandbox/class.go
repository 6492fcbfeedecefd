package sandbox

import "strings"

// This file matches one character against one item of a pattern.

// itemLength returns the length of the character, class or set that starts a pattern.
func (m *matcher) itemLength(pattern string) int {
	if pattern == "%" {
		m.L.RaiseError("malformed pattern (ends with '%%')")
	} else if pattern[0] == '%' {
		return 2
	} else if pattern[0] != '[' {
		return 1
	}
	first := 1
	if len(pattern) > 1 && pattern[1] == '^' {
		first++
	}
	for i := first; i < len(pattern); i++ {
		if pattern[i] == '%' {
			i++
		} else if pattern[i] == ']' && i > first {
			m.vm.Charge(m.L, i/8)
			return i + 1
		}
	}
	m.L.RaiseError("malformed pattern (missing ']')")
	return 0
}

func (m *matcher) fits(at int, item string) bool {
	if at >= len(m.text) {
		return false
	}
	m.vm.Charge(m.L, 1+len(item)/8)
	switch b := m.text[at]; item[0] {
	case '.':
		return true
	case '%':
		return inClass(item[1], b)
	case '[':
		return inSet(item, b)
	default:
		return item[0] == b
	}
}

// inSet reports whether a set such as "[^a-z%d]" holds a byte.
func inSet(set string, b byte) bool {
	members, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for members != "" {
		holds := members[0] == b
		length := 1
		if members[0] == '%' && len(members) > 1 {
			holds = inClass(members[1], b)
			length = len("%d")
		} else if len(members) > 2 && members[1] == '-' {
			holds = members[0] <= b && b <= members[2]
			length = len("a-z")
		}
		if holds {
			return !negated
		}
		members = members[length:]
	}
	return negated
}

// inClass reports whether the class written as % and a letter holds a byte.
func inClass(letter, b byte) bool {
	const caseBit = 0x20 // makes a capital a small letter
	lower := b >= 'a' && b <= 'z'
	upper := b >= 'A' && b <= 'Z'
	digit := b >= '0' && b <= '9'
	var holds bool
	switch letter | caseBit {
	case 'a':
		holds = lower || upper
	case 'c':
		holds = b < ' ' || b == 0x7F
	case 'd':
		holds = digit
	case 'l':
		holds = lower
	case 'p':
		holds = b > ' ' && b < 0x7F && !lower && !upper && !digit
	case 's':
		holds = b == ' ' || b >= '\t' && b <= '\r'
	case 'u':
		holds = upper
	case 'w':
		holds = lower || upper || digit
	case 'x':
		holds = digit || b|caseBit >= 'a' && b|caseBit <= 'f'
	case 'z':
		holds = b == 0
	default:
		return letter == b
	}
	return holds == (letter >= 'a') // A capital stands for everything outside the class.
}
