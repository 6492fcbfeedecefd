package console

import (
	"strings"

	"github.com/chzyer/readline"
)

const (
	escape     = "\x1b"
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// The keys that have no control character. They pass through readline as Unicode's noncharacters.
const (
	noKey     rune = 0
	keyDelete rune = 0xFDD0 + iota
	keyWordLeft
	keyWordRight
	keyKillWordLeft
	keyKillWordRight
)

// decodeEscape reads the escape sequence that text starts with. The key is noKey for an unknown one,
// and the size is 0 if the sequence is not complete yet.
func decodeEscape(text string) (key rune, size int) {
	if len(text) < 2 {
		return noKey, 0
	}
	switch text[1] {
	case '[', 'O':
		return decodeSequence(text)
	case ']', 'P', '_', '^':
		return noKey, reportSize(text)
	case '\x1b':
		return decodeAlt(text)
	case 'b', 'B':
		return keyWordLeft, 2
	case 'f', 'F':
		return keyWordRight, 2
	case 'd', 'D':
		return keyKillWordRight, 2
	case readline.CharBackspace, readline.CharCtrlH:
		return keyKillWordLeft, 2
	}
	if text[1] < ' ' || text[1] > '~' {
		return noKey, 1 // Escape was pressed alone, and the next key counts.
	}
	return noKey, 2
}

// decodeAlt reads two escapes in a row, which is how rxvt and PuTTY send Alt with an arrow.
func decodeAlt(text string) (key rune, size int) {
	if len(text) < 3 {
		return noKey, 0
	}
	if text[2] != '[' && text[2] != 'O' {
		return noKey, 1
	}
	key, size = decodeSequence(text[1:])
	switch {
	case size == 0:
		return noKey, 0
	case key == readline.CharBackward:
		return keyWordLeft, size + 1
	case key == readline.CharForward:
		return keyWordRight, size + 1
	}
	return noKey, 1
}

// decodeSequence reads ESC [ or ESC O, then parameters, then a final byte.
func decodeSequence(text string) (key rune, size int) {
	start := 2
	if strings.HasPrefix(text, "\x1b[[") { // a function key of the Linux console
		start++
	}
	for i := start; i < len(text); i++ {
		b := text[i]
		if b < ' ' || b > '~' {
			return noKey, i // The sequence was broken off.
		}
		endsRxvtKey := b == '$' && strings.Trim(text[start:i], "0123456789") == ""
		if b >= '@' || endsRxvtKey {
			return keyOf(text[2:i], b), i + 1
		}
	}
	return noKey, 0
}

func keyOf(parameters string, final byte) rune {
	number, modifier, _ := strings.Cut(parameters, ";")
	if strings.IndexByte("~^$@", final) >= 0 {
		return numberedKey(number, modifier == "5" || final == '^')
	}
	if strings.Trim(parameters, "0123456789;") != "" {
		return noKey
	}
	if modifier == "" {
		modifier = number
	}
	byWord := modifier != "" && modifier != "1" && modifier != "2" // 2 is Shift alone.
	switch {
	case final == 'A':
		return readline.CharPrev
	case final == 'B':
		return readline.CharNext
	case final == 'c' && parameters == "", final == 'C' && byWord:
		return keyWordRight
	case final == 'd' && parameters == "", final == 'D' && byWord:
		return keyWordLeft
	case final == 'C':
		return readline.CharForward
	case final == 'D':
		return readline.CharBackward
	case final == 'H':
		return readline.CharLineStart
	case final == 'F':
		return readline.CharLineEnd
	}
	return noKey
}

func numberedKey(number string, withCtrl bool) rune {
	switch {
	case number == "1" || number == "7":
		return readline.CharLineStart
	case number == "4" || number == "8":
		return readline.CharLineEnd
	case number == "3" && withCtrl:
		return keyKillWordRight
	case number == "3":
		return keyDelete
	}
	return noKey
}

// reportSize measures a string that the terminal sends, such as its colours. It ends with BEL or ESC \.
func reportSize(text string) int {
	for i := 2; i < len(text); i++ {
		switch {
		case text[i] == '\a':
			return i + 1
		case strings.HasPrefix(text[i:], "\x1b\\"):
			return i + 2
		case text[i:] == escape:
			return 0
		case text[i] < ' ':
			return i
		}
	}
	return 0
}
