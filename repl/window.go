package repl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
)

// moveWhenDue plays a line, even if it closes a window after which something
// must happen unasked, such as a goon striking back. That is played first. A
// person is not hurried past a window that opens on the way.
func (s *session) moveWhenDue(line notation.Line) error {
	mark, outer := s.out.Pending(), s.current
	err := s.move(line)
	if !s.waitsOnAutomatic(line, err) {
		return err
	}
	for waits := true; waits; waits = s.waitsOnAutomatic(line, err) {
		closer, _ := s.live.Closer(s.speaker())
		if err := s.closeWindow(closer); err != nil {
			return err
		}
		if _, open := s.live.Closer(s.speaker()); open && s.interactive && s.scripted == 0 {
			s.out.Line(screen.Quiet, "That came first. Answer it, and then type your move again.")
			return nil
		}
		err = s.move(line)
	}
	if notation.HasFault(err, notation.Illegal) && outer == nil {
		s.seal()
		s.dropChange()
		s.out.Retract(mark)
	}
	return err
}

// waitsOnAutomatic reports whether a line failed after closing a window, at a point where the move is not a person's.
func (s *session) waitsOnAutomatic(line notation.Line, err error) bool {
	if !notation.HasFault(err, notation.Illegal) {
		return false
	}
	if _, open := s.live.Closer(s.speaker()); !open {
		return false
	}
	if seat, err := engine.FindSeat(s.live, line.Clauses[0].Args[0]); err == nil && s.playsItself(s.live, seat) {
		return false // The line is itself a try at that move.
	}
	p, h := s.live.CopyTo(nil), engine.DryHand()
	h.Play(p, line.Clauses)
	if h.Actions == 0 || h.Moves > 0 || p.Next().Need != engine.Choice {
		return false
	}
	return slices.ContainsFunc(engine.Waiting(p), func(seat int) bool { return s.playsItself(p, seat) || p.Forced(seat) })
}

// try plays a line on a copy, and reports whether its first effect was one that it spells out.
func (s *session) try(line notation.Line) (explicit bool, err error) {
	implied := false
	h := engine.DryHand()
	h.Watch = func(engine.Position, engine.Action) { implied = implied || h.Moves == 0 }
	err = h.Play(s.live.CopyTo(nil), line.Clauses)
	return h.Moves > 0 && !implied, err
}

// nextLineSupplies reports whether piped input is about to give the move that would otherwise be made unasked.
func (s *session) nextLineSupplies() bool {
	if s.scripted > 0 {
		return false
	}
	text, ok := s.input.peek()
	if !ok {
		return s.transcribing
	}
	line, err := notation.Parse(text)
	if _, _, isCommand := s.commandOf(text); isCommand {
		return false
	} else if err != nil || line.Kind != notation.Statements {
		return s.transcribing || len(s.outer) > 0
	}
	explicit, err := s.try(line)
	return explicit && !line.Clauses[0].Args[0].Is("gm") || s.transcribing && (err == nil || err == engine.ErrDry)
}
