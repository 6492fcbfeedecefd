package edit

import (
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Comment adds text to the current line, as a file's comment or a script's dialogue does.
func (e *Editor) Comment(text string) error {
	return e.addComments(e.place.Line, replays.CommentLines(text))
}

// CommentBelow adds a comment that was written on a line of its own.
func (e *Editor) CommentBelow(text string) error {
	lines := replays.CommentLines(text)
	e.touch(e.place.Line)
	for _, line := range lines {
		e.place.Line.CommentBelow(line)
	}
	return e.admit(lines)
}

// Note adds a note to a line.
func (e *Editor) Note(n *replays.Node, text string) error {
	e.substantial = true
	return e.addComments(n, replays.CommentLines(text))
}

func (e *Editor) addComments(n *replays.Node, lines []string) error {
	e.touch(n)
	n.Comments = append(n.Comments, lines...)
	return e.admit(lines)
}

// admit checks the limits after comments were added.
func (e *Editor) admit(comments []string) error {
	for _, text := range comments {
		if err := checkLength("#" + text); err != nil {
			return err
		}
	}
	return e.grow(len(comments))
}

// ReplaceNotes puts lines in place of n.Notes()[from:to].
func (e *Editor) ReplaceNotes(n *replays.Node, from, to int, lines []string) error {
	e.touch(n)
	e.substantial = true
	notes := slices.Replace(n.Notes(), from, to, lines...)
	intro := len(n.Intro)
	if to <= intro {
		intro += len(lines) - (to - from)
	} else {
		intro = min(intro, from)
	}
	n.Intro = notes[:intro:intro]
	n.Comments = notes[intro:]
	return e.admit(lines)
}

// Mark gives marks to the clauses of the current line with the given indexes; "" takes them away.
func (e *Editor) Mark(glyph string, indexes ...int) error {
	n := e.place.Line
	clauses := n.Clauses()
	for _, i := range indexes {
		e.record.Mark(&clauses[i], glyph)
	}
	e.touch(n)
	e.substantial = true
	n.Text = notation.Print(clauses...)
	return checkLength(n.Label())
}

// Annotate lets write change the marks and notes of any lines. It must call touch before it changes one.
func (e *Editor) Annotate(write func(r *replays.Record, touch func(*replays.Node))) error {
	write(e.record, e.touch)
	e.substantial = true
	return e.measure()
}
