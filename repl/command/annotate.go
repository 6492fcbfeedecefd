package command

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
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

// markCommand reads a mark, or "none", and before or after it whose action gets it.
func markCommand(call *Call) error {
	mark := ""
	var who []string
	for _, word := range strings.Fields(call.Args) {
		switch {
		case !notation.IsGlyph(word) && !removesMark(word):
			who = append(who, word)
		case mark != "":
			return fmt.Errorf("got both %s and %s, want one mark", mark, word)
		default:
			mark = word
		}
	}
	return SetMark(call, PathOf(strings.Join(who, " ")), mark)
}

func removesMark(word string) bool { return notation.Exact(word, []string{"none", "remove"}) >= 0 }

func SetMark(call *Call, who, mark string) error {
	n := call.Fight().Line()
	if mistake := mistakeOnScreen(call); mistake != nil {
		n = mistake.Line
	}
	if !n.IsMove {
		return errors.New("a mark goes on a move: step to one first")
	}
	if !notation.IsGlyph(mark) && !removesMark(mark) {
		return errors.New("want mark [NAME] and one of ! ? !! ?? !? ?!, or none")
	}
	clauses := n.Clauses()
	i, err := markedClause(call, clauses, who)
	if err != nil {
		return err
	}
	indexes := []int{i}
	if removesMark(mark) {
		mark = ""
	}
	if mark == "" && who == "" {
		for i := range clauses {
			indexes = append(indexes, i)
		}
	}
	if err := call.Edit(func(e *edit.Editor) error { return markLine(e, n, mark, indexes) }); err != nil {
		return err
	}
	call.Out.Indented("", screen.Plain, n.Label())
	return nil
}

// markLine marks clauses of any line, and leaves the editor where it stands.
func markLine(e *edit.Editor, n *replays.Node, mark string, indexes []int) error {
	here := *e.Place()
	if here.Line != n {
		e.Go(n, true)
		defer e.Go(here.Line, here.Browsing)
	}
	return e.Mark(mark, indexes...)
}

// clauseOf returns the index of a mistake among the clauses of its line, or -1 if it is not written out.
func clauseOf(mistake *review.Choice) int {
	leadIn, _ := notation.Parse(mistake.LeadIn) // It is a part of a verified line.
	for i, clause := range mistake.Line.Clauses() {
		if i >= len(leadIn.Clauses) && clause.Args[0].Text == mistake.Position.Name(mistake.Seat) {
			return i
		}
	}
	return -1
}

// markedClause finds a clause by its number or its actor.
// With neither, it is the mistake on the screen, or else the first that a person played.
func markedClause(call *Call, clauses []notation.Clause, who string) (int, error) {
	if number, err := strconv.Atoi(who); err == nil && number >= 1 && number <= len(clauses) {
		return number - 1, nil
	}
	if mistake := mistakeOnScreen(call); who == "" && mistake != nil && clauseOf(mistake) >= 0 {
		return clauseOf(mistake), nil
	}
	p := call.Position()
	var actors []string
	for i, clause := range clauses {
		actors = append(actors, clause.Args[0].Text)
		for seat := range p.Seats() {
			isMeant := who == "" && !call.Fight().PlaysItself(seat) || notation.Same(who, p.Alias(seat))
			if isMeant && p.Name(seat) == actors[i] {
				return i, nil
			}
		}
	}
	if who == "" {
		return 0, nil
	}
	i, err := notation.Find(notation.Name(who), "actor in this move called", actors)
	if err != nil {
		return 0, errors.New(err.Error())
	}
	return i, nil
}

var tagKey = regexp.MustCompile(`^[\pL\pN_-]+$`)

func tagCommand(call *Call) error {
	if call.Args == "" {
		for _, tag := range call.Record().Tags {
			call.Out.Indented("", screen.Plain, tag.String())
		}
		return nil
	}
	key, value := splitName(call.Args)
	if value == "" {
		if err := checkTagKey(key); err != nil {
			return err
		}
		key = replays.TagKey(key)
		tag := notation.Tag{Key: key, Value: call.Record().Tag(key)}
		call.Out.Line(screen.Plain, `%s (tag %s "" removes it)`, tag, key)
		return nil
	}
	if quoted, err := notation.Parse("[Tag " + value + "]"); err == nil && !quoted.HasComment {
		value = quoted.Tag.Value
	}
	return SetTag(call, key, value)
}

// SetTag sets a tag, or with no value removes it.
func SetTag(call *Call, key, value string) error {
	if err := checkTagKey(key); err != nil {
		return err
	}
	key = replays.TagKey(key)
	if _, err := engine.ParseBestOf(value); err != nil && value != "" && notation.Same(key, series.Tag) {
		return err
	}
	if err := call.Edit(func(e *edit.Editor) error { return e.SetTag(key, value) }); err != nil {
		return err
	}
	if key == "Rules" {
		value = call.Record().Tag(key) // It is in canonical form now.
	}
	call.Out.Indented("", screen.Plain, notation.Tag{Key: key, Value: value}.String())
	if slices.Contains([]string{"NPC", "Seed", "Dice"}, key) {
		call.Out.Line(screen.Quiet, "That takes effect when the record is next opened.")
	}
	return nil
}

func checkTagKey(key string) error {
	line, err := notation.Parse("[" + key + ` ""]`)
	if err != nil || !tagKey.MatchString(key) || line.Tag.Key != key {
		return fmt.Errorf("got %q, want a tag's name: letters, digits, _ and -", key)
	}
	if key := replays.TagKey(key); key == "Game" || key == "Format" || key == "Result" {
		return fmt.Errorf("the %s tag follows from the record, and cannot be set", key)
	}
	return nil
}
