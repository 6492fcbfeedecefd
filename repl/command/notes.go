package command

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// noteEdit matches "remove", "remove 2", "replace 2 TEXT" and "replace: TEXT".
// Any other note that happens to start with those words is just a note.
var noteEdit = regexp.MustCompile(`(?is)^(?:remove(?:\s+(\d+))?|replace(?:\s+(\d+)\s|:)\s*(\S.*))$`)

// discussed returns the line that the note command is about.
func discussed(call *Call) *replays.Node {
	if mistake := mistakeOnScreen(call); mistake != nil {
		return mistake.Line
	}
	return call.Fight().Noted()
}

func noteCommand(call *Call) error {
	n := discussed(call)
	if word, text := cutWord(call.Args); strings.TrimSuffix(word, ":") == "private" && text != "" {
		return AddNote(call, narration.Passage{Text: text, IsPrivate: true}.Comment())
	}
	parts := noteEdit.FindStringSubmatch(call.Args)
	if parts == nil && call.Args != "" {
		return AddNote(call, strings.TrimPrefix(call.Args, "-- "))
	}
	if parts != nil {
		if err := changeNotes(call, n, parts[1]+parts[2], parts[3]); err != nil {
			return err
		}
	}
	showNotes(call, n, 0)
	return nil
}

// AddNote adds a comment to the line under discussion, and shows it.
func AddNote(call *Call, text string) error {
	n := discussed(call)
	before := len(n.Intro) + len(n.Comments)
	if err := call.Edit(func(e *edit.Editor) error { return e.Note(n, text) }); err != nil {
		return err
	}
	showNotes(call, n, before)
	return nil
}

// showNotes lists a line's notes with their numbers, from an index on.
func showNotes(call *Call, n *replays.Node, from int) {
	if mistakeOnScreen(call) != nil {
		call.Out.Indented("", screen.Plain, n.Label())
	}
	number := 0
	for _, notes := range [][]string{n.Intro, n.Comments} {
		skipped := min(len(notes), max(0, from-number))
		number += skipped
		for _, text := range notes[skipped:] {
			number++
			call.Out.Indented(fmt.Sprintf("  %d # ", number), screen.Note, text)
		}
	}
	if number == 0 {
		call.Out.Line(screen.Plain, "There are no notes here.")
	}
}

// changeNotes puts text in place of the note with a number, or with "" of all. No text removes it.
func changeNotes(call *Call, n *replays.Node, numberText, text string) error {
	var lines []string
	if text != "" {
		lines = replays.CommentLines(text)
	}
	from := 0
	to := len(n.Notes())
	if numberText != "" {
		number, err := strconv.Atoi(numberText)
		if err != nil || number < 1 || number > to {
			return fmt.Errorf("there is no note %s: this move has %s", numberText, notation.Plural(to, "note"))
		}
		from = number - 1
		to = number
	}
	return call.Edit(func(e *edit.Editor) error { return e.ReplaceNotes(n, from, to, lines) })
}
