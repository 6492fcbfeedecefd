package repl

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// This file plays the fights of a record as a match. All that is known of a match is in the record.

// matchCommand makes the record a best of N, or with "off" no match. Alone it says how the match stands.
func matchCommand(s *session, args string) error {
	switch {
	case args == "" && s.view().standing().BestOf == 0:
		return errors.New(`this is no match: "match 3" plays a best of three`)
	case args == "":
		s.view().showMatchLength()
		return nil
	case notation.Same(args, "off"):
		if err := s.setMatchLength(""); err != nil {
			return err
		}
		s.out.Line(screen.Plain, "This is no match now. Its fights stay.")
		return nil
	}
	length, err := engine.ParseBestOf(args)
	if err != nil {
		return err
	}
	if series.As(s.record(), length).Later > 0 && length != series.Length(s.record()) {
		return fmt.Errorf(`the fights so far count, and %s is past a best of %d: choose a longer match, or "new"`,
			series.As(s.record(), 0).Score(), length)
	}
	if err := s.setMatchLength(strconv.Itoa(int(length))); err != nil {
		return err
	}
	s.view().showMatchLength()
	s.asked = ""
	return s.playMatchOn()
}

func (s *session) setMatchLength(value string) error {
	return s.edit(func(e *edit.Editor) error { return e.SetTag(series.Tag, value) })
}

// matchGoesOn reports whether a fight of a match has ended, and another must follow.
func (s *session) matchGoesOn() bool {
	if !engine.IsOver(s.position()) || series.Length(s.record()) == 0 || s.fight.LookingBack() {
		return false
	}
	return !s.view().standing().Over()
}

// playMatchOn starts the next fight of a match that only scripts play. A saved record that is being read has its own.
func (s *session) playMatchOn() error {
	isCopy := s.client.ReadsAhead && s.reading != nil && s.reading.wasSaved
	if isCopy || s.client.Side != "" || s.ctx.Err() != nil || !s.matchGoesOn() {
		return nil
	}
	for seat := range s.position().Seats() {
		if !s.fight.PlaysItself(seat) {
			return nil
		}
	}
	return s.nextFight()
}

// nextFight starts the match's next fight. What lasts for only one fight is set up again as it was.
func (s *session) nextFight() error {
	now := s.view().standing()
	clauses := []notation.Clause{notation.Say(engine.NextFight)}
	for _, n := range now.Last().Lines()[1:] {
		if n.IsMove {
			break
		}
		for _, c := range n.Clauses() {
			if slices.ContainsFunc(s.record().Game.PerFight, c.Args[0].Is) {
				clauses = append(clauses, c)
			}
		}
	}
	for _, c := range clauses {
		if err := s.read(replays.Origin{Text: notation.Print(c)}); err != nil {
			return err
		}
	}
	return s.resume()
}
