package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner walks along one line.
type scanner struct {
	text string
	at   int

	curlyClosers []int // the offsets of the line's closing curly quotes, found once when first needed
	counted      bool  // curlyClosers has been filled in
}

// endOfLine stands for the character after the last.
const endOfLine = -1

// caseBit is the bit that a small ASCII letter has and its capital lacks, so b|caseBit == 'd' takes "d" and "D".
const caseBit = 0x20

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
	text := s.text
	at := s.at
	if at < len(text) && text[at] == ' ' {
		at++
	}
	s.at = at
	if at >= len(text) {
		return endOfLine
	}
	if b := text[at]; b > ' ' && b < utf8.RuneSelf {
		return rune(b)
	}
	return s.nextUnusual()
}

// nextUnusual is the slow path of next: several spaces, a tab, or a character outside ASCII.
func (s *scanner) nextUnusual() rune {
	for {
		r, size := s.peek()
		if !isSpace(r) {
			return r
		}
		s.at += size
	}
}

// advance consumes one character.
func (s *scanner) advance() {
	for s.at++; s.at < len(s.text) && !utf8.RuneStart(s.text[s.at]); {
		s.at++
	}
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
		return r|caseBit >= 'a' && r|caseBit <= 'z' || isDigit(r) || r == '_' || r == '-' || r == '\''
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '\u200C' || r == '\u200D'
}

func isValueRune(r rune) bool { return isNameRune(r) || r == '+' || r == ',' || r == '.' }

// run consumes the characters that fit and returns them made plain.
func (s *scanner) run(fits func(rune) bool) string {
	start := s.at
	ascii := true
	for r, size := s.peek(); fits(r); r, size = s.peek() {
		s.at += size
		ascii = ascii && size == 1
	}
	if ascii {
		return s.text[start:s.at]
	}
	return strings.Map(plain, s.text[start:s.at])
}

// asciiName is isNameRune as a table, for the bytes of ASCII.
var asciiName = func() (is [256]bool) {
	for b := range rune(utf8.RuneSelf) {
		is[b] = isNameRune(b)
	}
	return is
}()

// nameRun is run(isNameRune), made quick for ASCII.
func (s *scanner) nameRun() string {
	text := s.text
	end := s.at
	for end < len(text) && asciiName[text[end]] {
		end++
	}
	if end < len(text) && text[end] >= utf8.RuneSelf {
		return s.run(isNameRune)
	}
	name := text[s.at:end]
	s.at = end
	return name
}

// digitRun is run(isDigit), made quick for ASCII.
func (s *scanner) digitRun() string {
	end := s.at + leadingDigits(s.text[s.at:])
	if end < len(s.text) && s.text[end] >= utf8.RuneSelf {
		return s.run(isDigit)
	}
	digits := s.text[s.at:end]
	s.at = end
	return digits
}

// quoted consumes a string in double quotes. Curly quotes close it only if one
// opened it or no straight one follows, so that they can also be its text.
func (s *scanner) quoted() (string, error) {
	start := s.at
	s.advance()
	straight := s.text[start] == '"' && strings.Contains(s.text[s.at:], `"`)
	if straight {
		end := strings.IndexAny(s.text[s.at:], `"\`)
		if s.text[s.at+end] == '"' && utf8.ValidString(s.text[s.at:s.at+end]) {
			s.at += end + 1
			return s.text[start+1 : s.at-1], nil
		}
	}
	var text strings.Builder
	for nested := 0; s.at < len(s.text); {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		s.at += size
		switch {
		case r == utf8.RuneError && size == 1: // A script can make such text, and a record with it would not open.
			return "", Errorf(Invalid, s.at-size, "this byte is not UTF-8")
		case r == '\\' && s.at < len(s.text) && (s.text[s.at] == '"' || s.text[s.at] == '\\'):
			r = rune(s.text[s.at])
			s.at++
		case r == '\\' && !straight && s.peekIs('"'):
			r = '"'
			s.advance()
		case !straight && r == '“' && s.hasCurlyClosers(nested+2):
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

// hasCurlyClosers reports whether at least n closing curly quotes follow.
func (s *scanner) hasCurlyClosers(n int) bool {
	if !s.counted {
		s.counted = true
		for at, r := range s.text {
			if r == '”' {
				s.curlyClosers = append(s.curlyClosers, at)
			}
		}
	}
	return len(s.curlyClosers) >= n && s.curlyClosers[len(s.curlyClosers)-n] >= s.at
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
