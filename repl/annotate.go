package repl

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// noteEdit matches "remove", "remove 2", "replace 2 TEXT" and "replace: TEXT".
// Any other note that happens to start with those words is just a note.
var noteEdit = regexp.MustCompile(`(?is)^(?:(remove)(?:\s+(\d+))?|(replace)(?:\s+(\d+)\s|:)\s*(\S.*))$`)

// noted returns the line that takes notes: before the first move, they belong to the whole fight.
func (s *session) noted() *replays.Node {
	if s.at.Number == 0 && len(s.at.Notes()) == 0 && s.at.Branch() == nil {
		return s.record.Root
	}
	return s.at
}

func (s *session) note(args string) error {
	n := s.noted()
	if args != "" {
		if err := s.editNotes(n, args); err != nil {
			return err
		}
		s.size, s.suspect, s.wanted = s.size+len(n.Comments), s.suspect || len(args) > notation.MaxLineBytes/2, true
	}
	for i, text := range n.Notes() {
		s.out.Indented(fmt.Sprintf("  %d # ", i+1), screen.Note, text)
	}
	if len(n.Notes()) == 0 {
		s.out.Line(screen.Plain, "There are no notes here.")
	}
	return nil
}

func (s *session) editNotes(n *replays.Node, args string) error {
	edit := noteEdit.FindStringSubmatch(args)
	if edit == nil {
		s.touch(n)
		n.Comments = append(n.Comments, replays.CommentLines(strings.TrimPrefix(args, "-- "))...)
		return nil
	}
	var replacement []string
	if edit[3] != "" {
		replacement = replays.CommentLines(edit[5])
	}
	number, err := strconv.Atoi(edit[2] + edit[4])
	if numbered := edit[2]+edit[4] != ""; !numbered {
		s.touch(n)
		n.Intro, n.Comments = nil, replacement
		return nil
	} else if err != nil || number < 1 || number > len(n.Notes()) {
		return fmt.Errorf("there is no note %s: this move has %s", edit[2]+edit[4], notation.Plural(len(n.Notes()), "note"))
	}
	s.touch(n)
	if intro := len(n.Intro); number <= intro {
		n.Intro = slices.Replace(n.Intro, number-1, number, replacement...)
	} else {
		n.Comments = slices.Replace(n.Comments, number-intro-1, number-intro, replacement...)
	}
	return nil
}

// mark reads a mark, or "none", and before or after it whose action gets it.
func (s *session) mark(args string) error {
	if !s.at.IsMove {
		return errors.New("a mark goes on a move: step to one first")
	}
	glyph, who, given := "", []string(nil), false
	for _, word := range strings.Fields(args) {
		if notation.IsGlyph(word) {
			glyph, given = word, true
		} else if notation.Exact(word, []string{"none", "remove"}) >= 0 {
			given = true
		} else {
			who = append(who, word)
		}
	}
	if !given {
		return errors.New("want mark [NAME] and one of ! ? !! ?? !? ?!, or none")
	}
	clauses := s.at.Clauses()
	i, err := s.markedClause(clauses, pathOf(strings.Join(who, " ")))
	if err != nil {
		return err
	}
	for j := range clauses {
		if j == i || glyph == "" && who == nil {
			s.record.Mark(&clauses[j], glyph)
		}
	}
	s.touch(s.at)
	s.at.Text, s.wanted = notation.Print(clauses...), true
	s.out.Indented("", screen.Plain, s.at.Label())
	return nil
}

// markedClause finds a clause by its number or its actor. With neither, it is the first that a person played.
func (s *session) markedClause(clauses []notation.Clause, who string) (int, error) {
	if number, err := strconv.Atoi(who); err == nil && number >= 1 && number <= len(clauses) {
		return number - 1, nil
	}
	var actors []string
	for i, clause := range clauses {
		actors = append(actors, clause.Args[0].Text)
		for seat := range s.live.Seats() {
			if s.live.Name(seat) == actors[i] && (who == "" && !s.playsItself(s.live, seat) || notation.Same(who, s.live.Alias(seat))) {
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

func (s *session) tag(args string) error {
	key, value := splitName(args)
	if args == "" {
		for _, tag := range s.record.Tags {
			s.out.Indented("", screen.Plain, tag.String())
		}
		return nil
	}
	if line, err := notation.Parse("[" + key + ` ""]`); err != nil || !tagKey.MatchString(key) || line.Tag.Key != key {
		return fmt.Errorf("got %q, want a tag's name: letters, digits, _ and -", key)
	}
	if line, err := notation.Parse("[Tag " + value + "]"); err == nil && !line.HasComment {
		value = line.Tag.Value
	}
	switch key = replays.TagKey(key); {
	case key == "Game" || key == "Format" || key == "Result":
		return fmt.Errorf("the %s tag follows from the record, and cannot be set", key)
	case value == "" && !strings.Contains(args, `"`):
		s.out.Line(screen.Plain, `%s (tag %s "" removes it)`, notation.Tag{Key: key, Value: s.record.Tag(key)}, key)
		return nil
	}
	if err := s.setTag(key, value); err != nil {
		return err
	}
	s.wanted = s.wanted || s.record.HasMoves()
	s.out.Indented("", screen.Plain, notation.Tag{Key: key, Value: s.record.Tag(key)}.String())
	return nil
}

// setTag sets a tag, unless the record would no longer replay.
func (s *session) setTag(key, value string) error {
	old := s.record.Tags
	s.touchTags()
	if key != "Rules" {
		s.record.SetTag(key, value)
	} else if s.record.SetTag(key, ""); value != "" {
		if err := s.record.AddRules(value); err != nil {
			s.record.Tags = old
			return errors.New(err.Error())
		}
	}
	if err := s.record.Verify(); err != nil {
		s.record.Tags = old
		return fmt.Errorf("the record would not replay: %v", err)
	}
	s.jump(s.at)
	s.seatNames, s.told, s.suspect = nil, telling{}, s.suspect || len(value) > notation.MaxLineBytes/4
	return nil
}
