package console

import "github.com/mattn/go-runewidth"

// A completer answers Tab for readline.
type completer struct {
	complete func(beforeCursor string) (word string, candidates []string)
	noMenu   bool // the terminal cannot draw one
}

// menuWidth is the width that readline is told. It divides by zero if a candidate is wider than that.
func menuWidth() int {
	const narrowest = 20
	return max(screenWidth(), narrowest)
}

// Do implements readline.AutoCompleter, which wants the rest of each candidate.
func (c completer) Do(line []rune, cursor int) (rests [][]rune, typed int) {
	word, candidates := c.complete(string(line[:cursor]))
	typed = len([]rune(word))
	room := menuWidth() - 3
	for _, candidate := range candidates {
		runes := []rune(candidate)
		if len(runes) >= typed && runewidth.StringWidth(candidate) < room {
			rests = append(rests, runes[typed:])
		}
	}
	if c.noMenu && len(rests) > 1 {
		return nil, 0
	}
	return rests, typed
}
