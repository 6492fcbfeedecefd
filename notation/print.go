package notation

import (
	"strconv"
	"strings"
)

// Print returns clauses as one line in the canonical form.
func Print(clauses ...Clause) string {
	var text []byte
	for i, c := range clauses {
		switch {
		case i > 0 && c.Joined:
			text = append(text, " vs "...)
		case i > 0:
			text = append(text, "; "...)
		}
		for j, arg := range c.Args {
			if j > 0 {
				text = append(text, ' ')
			}
			text = arg.appendTo(text)
			if j == c.Verb {
				text = append(text, c.Glyph...)
			}
		}
	}
	return string(text)
}

// String returns the argument in the canonical form.
func (a Arg) String() string { return string(a.appendTo(nil)) }

func (a Arg) appendTo(text []byte) []byte {
	switch a.Kind {
	case Target:
		return append(append(text, '@'), Quote(a.Text)...)
	case Dice:
		if a.N > 0 {
			text = strconv.AppendInt(text, int64(a.N), 10)
		}
		text = strconv.AppendInt(append(text, 'd'), int64(a.Sides), 10)
		if a.Faces != nil {
			text = a.appendRolled(append(text, ' '))
		}
		return text
	case Faces:
		return a.appendRolled(text)
	case Pair:
		text = append(text, Quote(a.Text)...)
		text = append(text, '=')
		return append(text, quoteUnless(isBare(a.Value, isValueRune), a.Value)...)
	case Count:
		return strconv.AppendInt(append(text, 'x'), int64(a.N), 10)
	case Number:
		return strconv.AppendInt(text, int64(a.N), 10)
	}
	return append(text, Quote(a.Text)...)
}

func (a Arg) appendRolled(text []byte) []byte {
	if a.Total == 0 {
		return appendFaces(text, a.Faces)
	}
	text = strconv.AppendInt(append(text, "(="...), int64(a.Total), 10)
	return append(text, ')')
}

// PrintFaces returns faces as "(3,4)".
func PrintFaces(faces []int) string { return string(appendFaces(nil, faces)) }

func appendFaces(text []byte, faces []int) []byte {
	text = append(text, '(')
	for i, face := range faces {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(face), 10)
	}
	return append(text, ')')
}

// Quote returns a name as it must be written: in quotes unless it reads back bare.
func Quote(name string) string {
	bare := isBare(name, isNameRune) && kindOf(name) == Word && !isVersus(name) &&
		name[0] != '-' && name[len(name)-1] != '-'
	return quoteUnless(bare, name)
}

func isBare(text string, fits func(rune) bool) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !fits(r) || plain(r) != r })
}

func quoteUnless(bare bool, text string) string {
	if bare {
		return text
	}
	return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`) + `"`
}

// String returns the tag as a line.
func (t Tag) String() string { return "[" + t.Key + " " + quoteUnless(false, t.Value) + "]" }
