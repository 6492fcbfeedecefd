package repl

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// A turn is a line being played on a copy of the position.
type turn struct {
	engine.Hand
	position engine.Position
	log      engine.Log
	said     []engine.Speech
}

func (s *session) newTurn(p engine.Position) *turn {
	t := &turn{position: p}
	t.Hand = engine.Hand{Log: &t.log, Writing: true, Rolls: s.point.Rolls, Speaker: s.speaker()}
	t.Roll = func(p engine.Position, step engine.Step) ([]int, error) { return s.faces(p, step, t.Rolls) }
	t.Secret = func(seat int) (engine.Action, error) { return s.otherSecret(t, seat) }
	t.Begin(p)
	return t
}

// speaker returns the first seat that a person plays among those that are due.
func (s *session) speaker() int {
	waiting := engine.Waiting(s.live)
	if i := slices.IndexFunc(waiting, func(seat int) bool { return !s.playsItself(s.live, seat) }); i >= 0 {
		return waiting[i]
	}
	return s.live.Next().Seat
}

// move plays a typed line of statements, whole or not at all, and lets scripts answer.
func (s *session) move(line notation.Line) error {
	clauses := line.Clauses
	t := s.newTurn(s.live.CopyTo(nil))
	err := t.Play(t.position, clauses)
	for s.closed > 0 && notation.HasFault(err, notation.Stray) {
		// The prompt has closed that window already.
		stray, _ := errors.AsType[*notation.Error](err)
		i := slices.IndexFunc(clauses, func(c notation.Clause) bool { return stray.At <= c.End })
		if clauses, s.closed = slices.Concat(clauses[:i], clauses[i+1:]), s.closed-1; len(clauses) == 0 {
			return s.keepComment(line)
		}
		t = s.newTurn(s.live.CopyTo(nil))
		err = t.Play(t.position, clauses)
	}
	if err != nil {
		if t.Actions > 0 {
			s.players = nil // A script may have been asked about a move that never was.
		}
		return err
	}
	if s.closed = 0; t.Moves > 0 && s.at.Number == 0 {
		s.warnOfEmptyRoles()
	}
	s.keep(t, false)
	if line.HasComment {
		s.comment(line.Comment)
	}
	if t.Moves == 0 {
		return nil // More set-up may follow.
	}
	return s.advance(false)
}

// keep puts a turn into the record and tells it.
func (s *session) keep(t *turn, joins bool) {
	s.changing()
	s.browsing, s.asked, s.handedOver = false, "", ""
	if len(t.Written) > 0 {
		s.write(t, joins && s.open != nil)
	}
	s.live = t.position
	s.speak(t.said)
	s.out.Events("  ", t.log.Events)
}

func (s *session) write(t *turn, joins bool) {
	text := notation.Print(t.Written...)
	if joins = joins && len(s.open.Text)+len(text) < notation.MaxLineBytes/2; joins {
		s.open.Extend(t.Written)
	} else {
		s.seal()
		s.touch(s.at)
		s.base, s.open = s.point, s.at.Append(text, t.Moves > 0)
		s.open.Intro, s.intro = s.intro, nil
		s.size += 1 + 2*min(1, len(s.at.Children)-1)
		s.suspect = s.suspect || len(text) > notation.MaxLineBytes/2 || len(s.at.Children) > 1 && s.open.Nesting() > notation.MaxDepth
	}
	s.at, s.point, s.wanted, s.dirty = s.open, s.base.Copy(), true, true
	if err := s.point.Play(s.at, nil); err != nil {
		panic(fmt.Errorf("%q does not read back: %w", s.at.Text, err))
	}
	if s.at.StartsFight() {
		s.players = nil
	}
}

// seal ends the open line. If the record had that line already, it follows that one and keeps no twin.
func (s *session) seal() {
	n := s.open
	if s.open = nil; n == nil || n != s.at || len(n.Parent.Children) == 1 || len(s.outer) > 0 {
		return
	}
	siblings := n.Parent.Children[:len(n.Parent.Children)-1]
	i := slices.IndexFunc(siblings, func(other *replays.Node) bool {
		return replays.Unmarked(other.Clauses()) == replays.Unmarked(n.Clauses())
	})
	if i < 0 {
		s.out.Line(screen.Quiet, `This starts a variation. "lines" lists the others, and "promote" makes it the main line.`)
		return
	}
	n.Parent.Children, s.at = siblings, siblings[i]
	s.touch(s.at)
	if n.Text != replays.Unmarked(n.Clauses()) {
		s.at.Text = n.Text
	}
	for _, comment := range n.Comments {
		if !slices.Contains(s.at.Comments, comment) {
			s.at.Comments = append(s.at.Comments, comment)
		}
	}
}

func (s *session) speak(said []engine.Speech) {
	for _, speech := range said {
		s.comment(speech.Text)
		s.out.Indented("  ", screen.Note, speech.Text)
	}
}

// comment adds a comment to the current line.
func (s *session) comment(text string) {
	lines := replays.CommentLines(text)
	s.touch(s.at)
	s.at.Comments = append(s.at.Comments, lines...)
	s.size, s.suspect = s.size+len(lines), s.suspect || len(text) > notation.MaxLineBytes/2
}
