package repl

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/scripts"
)

// paste performs lines that were pasted, as it would those of a file.
func (t *terminal) paste(text string) error {
	s := t.session
	isRecord := s.classifier().startsWithHeader(text)
	if isRecord && s.record().Root.Next() != nil { // Its title and comments are no part of the open record.
		s.reading = s.newReading()
		s.reading.follows = true
	}
	p := s.newPipe("paste", strings.NewReader(text))
	p.person = t
	// The lines were written without a sight of their results, so none may wait for the person to react.
	s.client.Attended = false
	err := p.run(false)
	s.client.Attended = true
	if err != nil {
		s.reading = nil
		if _, end := p.lines.nextStatement(); end != io.EOF && !errors.Is(err, errQuit) {
			t.unread.wasCut = true
		}
	}
	if !isRecord || errors.Is(err, errQuit) {
		return err
	}
	seatErr := s.perform("the paste's scripts", s.seatFromTag)
	if err != nil || seatErr != nil {
		return errors.Join(err, seatErr)
	}
	return s.perform(scriptsMoves, s.resume)
}

// seatFromTag seats the bundled scripts that the NPC tag names, as opening the record's file would.
func (s *session) seatFromTag() error {
	roles, _, _ := scripts.RolesIn(s.record().Scripts, s.record().NPCs(), s.record().Game)
	for _, role := range roles {
		sameName := func(r scripts.Role) bool { return notation.Same(r.Name, role.Name) }
		isSeated := slices.ContainsFunc(s.fight.Roles(), sameName)
		isAbsent := engine.Holders(s.position(), role.Name) == nil
		if isSeated || isAbsent && s.position().Next().Need != engine.Setup {
			continue
		}
		role.Name = engine.NameNow(s.position(), role.Name)
		if err := s.send(table.Seat{Role: role, FromStart: true}); err != nil {
			return err
		}
		if !engine.IsOver(s.position()) {
			s.casting().showSeated(role.Name)
		}
	}
	if !engine.IsOver(s.position()) {
		s.view().showIdleTags()
	}
	return nil
}

// An unreadPaste is what is left of a paste, such as one whose first lines have answered questions.
type unreadPaste struct {
	text   string
	taken  int  // lines so far
	secret bool // it answered a hidden question, so it may answer only those
	wasCut bool // lines of it have been left out, and that is yet to be said
}

// takeAnswer takes the next line that is more than a comment.
func (u *unreadPaste) takeAnswer() (line string, ok bool) {
	for u.text != "" {
		line, u.text, _ = strings.Cut(u.text, "\n")
		u.taken++
		if !isBlank(line) {
			return line, true
		}
	}
	return "", false
}

// takeAll returns the rest, or "". Blank lines stand for those that were taken, so that errors count from the top.
func (u *unreadPaste) takeAll() string {
	rest := *u
	*u = unreadPaste{}
	if strings.TrimSpace(rest.text) == "" {
		return ""
	}
	return strings.Repeat("\n", rest.taken) + rest.text
}

func (t *terminal) dropUnread() {
	wasCut := t.unread.wasCut
	if t.unread.takeAll() != "" || wasCut {
		t.session.out.Line(screen.Quiet, "The rest of the paste is left out.")
	}
}
