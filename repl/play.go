package repl

import (
	"errors"

	"github.com/bout/bout/repl/internal/live"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// This file holds the commands that say who plays, and how.

func undoCommand(s *session) error {
	s.leaveVariations()
	return s.send(live.Undo{})
}

func redoCommand(s *session) error {
	s.leaveVariations()
	return s.send(live.Redo{})
}

func secretCommand(s *session) error { return s.submit(live.SecretRound{}) }

func playCommand(s *session) error {
	s.asked = ""
	return s.submit(live.PlayOn{})
}

func npcCommand(s *session, args string) error {
	if args == "" {
		s.casting().showCast()
		return nil
	}
	name, word := splitName(args)
	if s.casting().namesDirector(name) && word != "" {
		return npcDirector(s, pathOf(word))
	}
	word, quiet := s.casting().cutQuiet(name, word)
	script, err := s.casting().scriptFor(word)
	if err != nil {
		return err
	}
	seat := live.Seat{Role: scripts.Role{Name: name, Script: script}, PlayOn: !s.fight.Browsing()}
	updates, err := s.fight.Submit(s.ctx, s.client, live.SeatWithVoice{Seat: seat, Quiet: quiet}, s.label)
	if _, scriptFailed := errors.AsType[*live.ScriptError](err); err == nil || scriptFailed {
		s.casting().showSeated()
	}
	s.show(updates)
	if err != nil {
		return err
	}
	return s.settle()
}

func npcDirector(s *session, name string) error {
	if err := s.seatDirector(name); err != nil {
		return err
	}
	if director := s.fight.Director(); director != nil {
		s.out.Line(screen.Plain, "The script %s directs.", director.Label())
	} else {
		s.out.Line(screen.Plain, "Nobody directs.")
	}
	return nil
}

func (s *session) seatDirector(name string) error {
	if name == "" {
		return nil
	}
	script, err := directing.Load(s.record(), name)
	if err != nil {
		return err
	}
	return s.send(live.Direct{Script: script})
}
