package repl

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
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

// An annotator writes what a record holds besides its moves: notes, marks, tags and the story.
type annotator struct {
	fight   *table.Fight
	out     *screen.Screen
	edit    editFunc
	mistake *review.Choice // the one that the screen is about, whose move takes notes and marks; or nil
}

// noteEdit matches "remove", "remove 2", "replace 2 TEXT" and "replace: TEXT".
// Any other note that happens to start with those words is just a note.
var noteEdit = regexp.MustCompile(`(?is)^(?:remove(?:\s+(\d+))?|replace(?:\s+(\d+)\s|:)\s*(\S.*))$`)

// noted returns the line that takes notes: before the first move, they belong to the whole fight.
func (a annotator) noted() *replays.Node {
	n := a.fight.Line()
	if n.Number == 0 && len(n.Notes()) == 0 && n.Branch() == nil {
		return a.fight.Record().Root
	}
	return n
}

// discussed returns the line that the note command is about.
func (a annotator) discussed() *replays.Node {
	if a.mistake != nil {
		return a.mistake.Line
	}
	return a.noted()
}

func (a annotator) note(args string) error {
	n := a.discussed()
	parts := noteEdit.FindStringSubmatch(args)
	if parts == nil && args != "" {
		return a.addNote(strings.TrimPrefix(args, "-- "))
	}
	if parts != nil {
		if err := a.changeNotes(n, parts[1]+parts[2], parts[3]); err != nil {
			return err
		}
	}
	a.showNotes(n, 0)
	return nil
}

func (a annotator) addNote(text string) error {
	n := a.discussed()
	before := len(n.Intro) + len(n.Comments)
	if err := a.edit(func(e *edit.Editor) error { return e.Note(n, text) }); err != nil {
		return err
	}
	a.showNotes(n, before)
	return nil
}

// showNotes lists a line's notes with their numbers, from an index on.
func (a annotator) showNotes(n *replays.Node, from int) {
	if a.mistake != nil {
		a.out.Indented("", screen.Plain, n.Label())
	}
	number := 0
	for _, notes := range [][]string{n.Intro, n.Comments} {
		skipped := min(len(notes), max(0, from-number))
		number += skipped
		for _, text := range notes[skipped:] {
			number++
			a.out.Indented(fmt.Sprintf("  %d # ", number), screen.Note, text)
		}
	}
	if number == 0 {
		a.out.Line(screen.Plain, "There are no notes here.")
	}
}

// changeNotes puts text in place of the note with a number, or with "" of all. No text removes it.
func (a annotator) changeNotes(n *replays.Node, numberText, text string) error {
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
	return a.edit(func(e *edit.Editor) error { return e.ReplaceNotes(n, from, to, lines) })
}

// mark reads a mark, or "none", and before or after it whose action gets it.
func (a annotator) mark(args string) error {
	mark := ""
	var who []string
	for _, word := range strings.Fields(args) {
		switch {
		case !notation.IsGlyph(word) && !removesMark(word):
			who = append(who, word)
		case mark != "":
			return fmt.Errorf("got both %s and %s, want one mark", mark, word)
		default:
			mark = word
		}
	}
	return a.setMark(pathOf(strings.Join(who, " ")), mark)
}

func removesMark(word string) bool { return notation.Exact(word, []string{"none", "remove"}) >= 0 }

func (a annotator) setMark(who, mark string) error {
	n := a.fight.Line()
	if a.mistake != nil {
		n = a.mistake.Line
	}
	if !n.IsMove {
		return errors.New("a mark goes on a move: step to one first")
	}
	if !notation.IsGlyph(mark) && !removesMark(mark) {
		return errors.New("want mark [NAME] and one of ! ? !! ?? !? ?!, or none")
	}
	clauses := n.Clauses()
	i, err := a.markedClause(clauses, who)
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
	if err := a.edit(func(e *edit.Editor) error { return markLine(e, n, mark, indexes) }); err != nil {
		return err
	}
	a.out.Indented("", screen.Plain, n.Label())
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
func (a annotator) markedClause(clauses []notation.Clause, who string) (int, error) {
	if number, err := strconv.Atoi(who); err == nil && number >= 1 && number <= len(clauses) {
		return number - 1, nil
	}
	if who == "" && a.mistake != nil && clauseOf(a.mistake) >= 0 {
		return clauseOf(a.mistake), nil
	}
	p := a.fight.Position()
	var actors []string
	for i, clause := range clauses {
		actors = append(actors, clause.Args[0].Text)
		for seat := range p.Seats() {
			isMeant := who == "" && !a.fight.PlaysItself(seat) || notation.Same(who, p.Alias(seat))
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

func (a annotator) tag(args string) error {
	if args == "" {
		for _, tag := range a.fight.Record().Tags {
			a.out.Indented("", screen.Plain, tag.String())
		}
		return nil
	}
	key, value := splitName(args)
	if value == "" {
		if err := checkTagKey(key); err != nil {
			return err
		}
		key = replays.TagKey(key)
		tag := notation.Tag{Key: key, Value: a.fight.Record().Tag(key)}
		a.out.Line(screen.Plain, `%s (tag %s "" removes it)`, tag, key)
		return nil
	}
	if quoted, err := notation.Parse("[Tag " + value + "]"); err == nil && !quoted.HasComment {
		value = quoted.Tag.Value
	}
	return a.setTag(key, value)
}

// setTag sets a tag, or with no value removes it.
func (a annotator) setTag(key, value string) error {
	if err := checkTagKey(key); err != nil {
		return err
	}
	key = replays.TagKey(key)
	if _, err := engine.ParseBestOf(value); err != nil && value != "" && notation.Same(key, series.Tag) {
		return err
	}
	if err := a.edit(func(e *edit.Editor) error { return e.SetTag(key, value) }); err != nil {
		return err
	}
	if key == "Rules" {
		value = a.fight.Record().Tag(key) // It is in canonical form now.
	}
	a.out.Indented("", screen.Plain, notation.Tag{Key: key, Value: value}.String())
	if slices.Contains([]string{"NPC", "Seed", "Dice"}, key) {
		a.out.Line(screen.Quiet, "That takes effect when the record is next opened.")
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
