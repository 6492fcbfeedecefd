package notation

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner walks along one line.
type scanner struct {
	text string
	at   int
}

const endOfLine = -1

// plain maps what word processors and wide keyboards put in place of ASCII back to it.
func plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '“' || r == '”' || r == '„' || r == '‟':
		return '"'
	case r == '‘' || r == '’':
		return '\''
	case r >= '‐' && r <= '―' || r == '−':
		return '-'
	case r == '\uFEFF' || r == '\u200B' || unicode.IsSpace(r):
		return ' '
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}

// peek returns the next character, made plain, and its size in bytes.
func (s *scanner) peek() (rune, int) {
	if s.at >= len(s.text) {
		return endOfLine, 0
	}
	if b := s.text[s.at]; b < utf8.RuneSelf {
		return rune(b), 1
	}
	r, size := utf8.DecodeRuneInString(s.text[s.at:])
	return plain(r), size
}

// next skips spaces and returns the character after them.
func (s *scanner) next() rune {
	for {
		r, size := s.peek()
		if !isSpace(r) {
			return r
		}
		s.at += size
	}
}

func (s *scanner) advance() {
	_, size := s.peek()
	s.at += size
}

// accept consumes want if it comes next, spaces aside.
func (s *scanner) accept(want rune) bool {
	if s.next() != want {
		return false
	}
	s.advance()
	return true
}

func isSpace(r rune) bool { return r == ' ' || r == '\t' || r == '\f' || r == '\v' }
func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isNameRune(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || isDigit(r) || r == '_' || r == '-' || r == '\''
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '\u200C' || r == '\u200D'
}

func isValueRune(r rune) bool { return isNameRune(r) || r == '+' || r == ',' || r == '.' }

// run consumes the characters that fit and returns them made plain.
func (s *scanner) run(fits func(rune) bool) string {
	start, ascii := s.at, true
	for r, size := s.peek(); fits(r); r, size = s.peek() {
		s.at += size
		ascii = ascii && size == 1
	}
	if ascii {
		return s.text[start:s.at]
	}
	return strings.Map(plain, s.text[start:s.at])
}

// quoted consumes a string in double quotes. Curly quotes close it only if one
// opened it or no straight one follows, so that they can also be its text.
func (s *scanner) quoted() (string, error) {
	start := s.at
	s.advance()
	straight := s.text[start] == '"' && strings.Contains(s.text[s.at:], `"`)
	var text strings.Builder
	for nested := 0; s.at < len(s.text); {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		s.at += size
		switch {
		case r == '\\' && s.at < len(s.text) && (s.text[s.at] == '"' || s.text[s.at] == '\\'):
			r = rune(s.text[s.at])
			s.at++
		case r == '\\' && !straight && s.peekIs('"'):
			r = '"'
			s.advance()
		case !straight && r == '“' && strings.Count(s.text[s.at:], "”") > nested+1:
			nested++
		case r == '”' && nested > 0:
			nested--
		case r == '"' || !straight && plain(r) == '"':
			return text.String(), nil
		}
		text.WriteRune(r)
	}
	return "", Errorf(Invalid, start, "this quote is never closed")
}

func (s *scanner) peekIs(want rune) bool {
	r, _ := s.peek()
	return r == want
}

// name consumes a bare or quoted name.
func (s *scanner) name(want string, fits func(rune) bool) (string, error) {
	if s.next() == '"' {
		return s.quoted()
	}
	if text := s.run(fits); text != "" {
		return text, nil
	}
	return "", s.unexpected(want)
}

func (s *scanner) unexpected(want string) error {
	if s.next() == endOfLine {
		return Errorf(Invalid, s.at, "the line ends here, want %s", want)
	}
	r, _ := utf8.DecodeRuneInString(s.text[s.at:])
	return Errorf(Invalid, s.at, "got %q, want %s", r, want)
}

// classify tells dice, counts and numbers from other bare words.
func classify(text string) Arg {
	arg := Arg{Kind: Word, Text: text}
	if text == "" {
		return arg
	}
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	switch {
	case digits == len(text), text[0] == '-' && allDigits(text[1:]):
		arg.Kind, arg.N = Number, number(text)
	case text[digits]|0x20 == 'd' && allDigits(text[digits+1:]):
		arg.Kind, arg.N, arg.Sides = Dice, number(text[:digits]), number(text[digits+1:])
	case text[0]|0x20 == 'x' && allDigits(text[1:]):
		arg.Kind, arg.N = Count, number(text[1:])
	}
	return arg
}

func allDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(rune(text[i])) {
			return false
		}
	}
	return text != ""
}

// number converts digits. One too large for any rule comes out as the largest
// 32-bit number, which every range check then refuses.
func number(digits string) int {
	if digits == "" {
		return 0
	}
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}
