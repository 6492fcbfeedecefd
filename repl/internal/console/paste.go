package console

import (
	"strings"
	"unicode"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// isCommandKey reports whether a character is a key that edits, and so is no part of any text.
func isCommandKey(r rune) bool {
	return (r < ' ' || r == '\x7f') && r != '\t' && r != '\r' && r != '\n'
}

// plainPrefix returns text up to its first editing key.
func plainPrefix(text string) string {
	if i := strings.IndexFunc(text, isCommandKey); i >= 0 {
		return text[:i]
	}
	return text
}

// hasSeveralLines reports whether anything follows the first line end, and there is more than Enters.
func hasSeveralLines(text string) bool {
	_, rest, _ := strings.Cut(lineEnds.Replace(text), "\n")
	return rest != "" && strings.TrimSpace(text) != ""
}

// looksLikeRecord tells a paste from typing among lines that came while a command ran, when their timing is lost.
// Nobody types tags, titles or a page of moves without seeing the prompt.
func looksLikeRecord(text string) bool {
	const mostTypedAhead = 8
	count := 0
	for line := range strings.Lines(lineEnds.Replace(text)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") || strings.HasPrefix(line, "#") {
			return true
		}
		if line != "" {
			count++
		}
	}
	return count > mostTypedAhead
}

// asText makes a pasted fragment fit for the line being edited, so that nothing in it acts as a key.
func asText(fragment string) string {
	var text strings.Builder
	for {
		before, _, found := strings.Cut(fragment, escape)
		text.WriteString(before)
		if !found {
			break
		}
		fragment = fragment[len(before):]
		_, size := decodeEscape(fragment)
		fragment = fragment[max(size, 1):]
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case unicode.IsControl(r) || keyDelete <= r && r <= keyKillWordRight:
			return -1
		}
		return r
	}, text.String())
}
