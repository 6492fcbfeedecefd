package replays

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
)

// Label returns a line as a file shows it, without comments.
func (n *Node) Label() string {
	if n.IsMove {
		return strconv.Itoa(n.Number) + ". " + n.Text
	}
	return n.Text
}

// Bytes returns the record in its canonical form. It refuses a record that is
// past a limit, and so could not be read back.
func (r *Record) Bytes() ([]byte, error) {
	var w writer
	w.line(0, notation.Tag{Key: "Game", Value: r.Game.Name}.String())
	w.line(0, notation.Tag{Key: "Format", Value: currentFormat}.String())
	for _, tag := range r.Tags {
		w.line(0, tag.String())
	}
	if len(r.Root.Comments) > 0 || r.Root.Next() != nil && len(r.Scripts) == 0 {
		w.line(0, "")
	}
	w.comments(0, r.Root.Comments)
	w.scripts(r.Scripts)
	if len(r.Scripts) > 0 && r.Root.Next() != nil {
		w.line(0, "")
	}
	w.sequence(0, r.Root.Next())
	return w.text.Bytes(), w.err
}

// A writer builds the text of a record, and keeps the first error that it meets.
type writer struct {
	text  bytes.Buffer
	lines int
	err   error
}

// indent is written once for each level of variation.
const indent = "  "

func (w *writer) line(level int, text string) {
	if len(indent)*level+len(text) > notation.MaxLineBytes {
		level = 0 // The indent is only for the eye.
	}
	w.lines++
	if w.err == nil && w.lines > notation.MaxRecordLines {
		w.err = errLongRecord()
	} else if w.err == nil && len(text) > notation.MaxLineBytes {
		w.err = fmt.Errorf("a line would be longer than the limit of %d KiB", notation.MaxLineBytes>>10)
	}
	w.text.WriteString(strings.Repeat(indent, level))
	w.text.WriteString(text)
	w.text.WriteByte('\n')
}

func comment(text string) string {
	if text == "" || len("# ")+len(text) > notation.MaxLineBytes {
		return "#" + text
	}
	return "# " + text
}

func (w *writer) comments(level int, comments []string) {
	for _, text := range comments {
		w.line(level, comment(text))
	}
}

// sequence writes a line and those that follow it, each with its variations.
func (w *writer) sequence(level int, first *Node) {
	for n := first; n != nil; n = n.Next() {
		text := n.Label()
		notes := n.Notes()
		if n == first && level > 0 {
			w.comments(level, n.Intro)
			notes = n.Comments
		}
		if len(notes) > 0 && !n.below && len(text)+len("  # ")+len(notes[0]) <= notation.MaxLineBytes {
			text += "  " + comment(notes[0])
			notes = notes[1:]
		}
		w.line(level, text)
		w.comments(level, notes)
		for _, other := range n.Alternatives() {
			if level == notation.MaxDepth {
				w.err = errDeep()
				return
			}
			w.line(level, "(")
			w.sequence(level+1, other)
			w.line(level, ")")
		}
	}
}

func errLongRecord() error {
	return notation.Errorf(notation.Invalid, 0,
		"the record is longer than the limit of %d lines", notation.MaxRecordLines)
}

func errDeep() error {
	return notation.Errorf(notation.Invalid, 0, "variations are nested deeper than the limit of %d", notation.MaxDepth)
}
