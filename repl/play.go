package repl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// This file holds the commands that say who plays, and that take moves back.

func undoCommand(s *session) error {
	s.leaveVariations()
	return s.send(table.Undo{})
}

func redoCommand(s *session) error {
	s.leaveVariations()
	return s.send(table.Redo{})
}

func secretCommand(s *session) error { return s.submit(table.SecretRound{}) }

func playCommand(s *session) error {
	s.asked = ""
	return s.submit(table.PlayOn{})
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
	seat := table.Seat{Role: scripts.Role{Name: name, Script: script}, PlayOn: !s.fight.Browsing()}
	updates, err := s.fight.Submit(s.ctx, s.client, table.SeatWithVoice{Seat: seat, Quiet: quiet}, s.label)
	if _, scriptFailed := errors.AsType[*table.ScriptError](err); err == nil || scriptFailed {
		s.casting().showSeated(name)
	}
	s.show(updates)
	if err != nil {
		return err
	}
	return s.unblock()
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
	return s.send(table.Direct{Script: script})
}

// fixCommand corrects the past.
func fixCommand(s *session, args string) error {
	amendment, err := amend.Read(s.record(), s.fight.Line().End(), args)
	if err != nil {
		return err
	}
	s.leaveVariations()
	return s.submit(table.Fix(amendment))
}

// anyOpponent are the words with which vs leaves the choice of a script to the game.
var anyOpponent = []string{"cpu", "computer", "bot", "ai"}

// versusCommand gives the second side to a script.
func versusCommand(s *session, script string) error {
	p := s.position()
	sides := engine.Sides(p)
	if len(sides) != 2 {
		return fmt.Errorf("vs needs two sides, and this fight has %d: npc NAME SCRIPT seats a script", len(sides))
	}
	word, rest := cutWord(script)
	if word == "" || slices.Contains(anyOpponent, word) {
		for seat := range p.Seats() {
			seated := s.fight.ScriptOf(seat)
			if p.Side(seat) == sides[1] && seated != nil {
				s.out.Line(screen.Plain, `The script %s already plays %s. "vs SCRIPT" seats another.`,
					seated.Label(), p.Alias(seat))
				return nil
			}
		}
		script = strings.TrimSpace(cmp.Or(s.record().Game.Opponent, "default") + " " + rest)
	}
	return npcCommand(s, notation.Quote(p.SideName(sides[1]))+" "+script)
}
