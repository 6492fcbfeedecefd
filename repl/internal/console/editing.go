package console

import (
	"slices"
	"unicode"

	"github.com/chzyer/readline"
)

// An editing does the keys on which readline differs from bash. Its Delete ends the input on an empty line,
// its words are ASCII only, its Ctrl-W in the first word erases the whole line, and its Ctrl-Z waits for ever
// where nothing stops the program.
type editing struct {
	view    *view
	suspend func()
	key     rune // the key in hand, or noKey if it is readline's
	cursor  int  // before that key
	killed  []rune
}

// filter sees each key before readline does. In place of its own it passes a key that only moves the cursor.
func (e *editing) filter(key rune) (rune, bool) {
	e.key = noKey
	switch key {
	case keyDelete, keyWordLeft, keyWordRight, keyKillWordLeft, keyKillWordRight,
		readline.CharCtrlW, readline.CharCtrlU, readline.CharKill, readline.CharCtrlY, readline.CharCtrlZ:
		e.key = key
		e.cursor = e.view.cursorIndex()
		if key == readline.CharCtrlZ {
			e.suspend()
		}
		return readline.CharLineStart, true
	}
	return key, true
}

// OnChange implements readline.Listener.
func (e *editing) OnChange(line []rune, _ int, passed rune) (edited []rune, cursor int, changed bool) {
	if passed != readline.CharLineStart || e.key == noKey {
		return nil, 0, false
	}
	at := min(e.cursor, len(line))
	switch e.key {
	case readline.CharCtrlZ:
		return line, at, true
	case keyDelete:
		return slices.Delete(line, at, min(at+1, len(line))), at, true
	case keyWordLeft:
		return line, wordStart(line, at, isInWord), true
	case keyWordRight:
		return line, wordEnd(line, at), true
	case keyKillWordLeft:
		return e.kill(line, wordStart(line, at, isInWord), at)
	case keyKillWordRight:
		return e.kill(line, at, wordEnd(line, at))
	case readline.CharCtrlW:
		return e.kill(line, wordStart(line, at, func(r rune) bool { return !unicode.IsSpace(r) }), at)
	case readline.CharCtrlU:
		return e.kill(line, 0, at)
	case readline.CharKill:
		return e.kill(line, at, len(line))
	default: // Ctrl-Y
		return slices.Insert(line, at, e.killed...), at + len(e.killed), true
	}
}

func (e *editing) kill(line []rune, from, to int) (edited []rune, cursor int, changed bool) {
	if from < to {
		e.killed = slices.Clone(line[from:to])
	}
	return slices.Delete(line, from, to), from, true
}

func isInWord(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

func wordStart(line []rune, at int, inWord func(rune) bool) int {
	for at > 0 && !inWord(line[at-1]) {
		at--
	}
	for at > 0 && inWord(line[at-1]) {
		at--
	}
	return at
}

func wordEnd(line []rune, at int) int {
	for at < len(line) && !isInWord(line[at]) {
		at++
	}
	for at < len(line) && isInWord(line[at]) {
		at++
	}
	return at
}
