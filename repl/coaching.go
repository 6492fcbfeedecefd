package repl

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

// This file says when a side gets analysis, and how much. The table stands still meanwhile.

// coachTag is "on" where the game master lets players who oppose each other have hints.
const coachTag = "Coach"

// The limits on a side's analysis.
const (
	playersCoachWork = 0.5             // in seconds of one ordinary core
	playersDiceWork  = 1e8             // in the units of odds.Distribution
	playersFaces     = 300_000         // that the odds of its moves may try
	playersPatience  = 3 * time.Second // for a record so long that even the least work on each move is too much
)

var errPlayersWork = errors.New("that is past the limit on a player's analysis: the game master can ask for it")

func coachCommand(s *session, args string) error {
	switch {
	case notation.Same(args, "on"):
		if err := s.edit(func(e *edit.Editor) error { return e.SetTag(coachTag, "on") }); err != nil {
			return err
		}
	case notation.Same(args, "off"):
		if err := s.edit(func(e *edit.Editor) error { return e.SetTag(coachTag, "") }); err != nil {
			return err
		}
	case args != "":
		return fmt.Errorf("got %q, want coach on or coach off", args)
	}
	if s.coachIsOn() {
		s.out.Line(screen.Plain, "The coach is on: players may ask for hint and review at any time.")
	} else {
		s.out.Line(screen.Plain, "The coach is off: players who oppose each other get hint and review at the end.")
	}
	return nil
}

func (s *session) coachIsOn() bool { return notation.Same(s.fight.Record().Tag(coachTag), "on") }

// coached adapts a command that tells how to play.
func coached(run handler) handler {
	return func(s *session, args string) error {
		if s.client.Side == "" {
			return run(s, args)
		}
		played := series.Of(s.fight.Record())
		hasEnded := engine.IsOver(s.fight.Record().Final()) && (played.BestOf == 0 || played.Over())
		if s.fight.PeopleOppose() && !hasEnded && !s.coachIsOn() {
			return errors.New(`against another person that waits for the end, unless the game master says "coach on"`)
		}
		outer := s.ctx
		limited, stop := context.WithTimeout(outer, playersPatience)
		defer stop()
		s.ctx = limited
		defer func() { s.ctx = outer }()
		err := run(s, args)
		if errors.Is(err, context.DeadlineExceeded) {
			return errPlayersWork
		}
		return err
	}
}

func (a analyst) coach(seed uint64, progress *screen.Progress) review.Coach {
	c := review.Coach{Seed: seed, Progress: progress.Set}
	if a.side != "" {
		c.MostWork = playersCoachWork
	}
	return c
}

// isMuchWork reports whether the odds of some dice are too much for a side.
func isMuchWork(dice string) bool {
	expression, err := odds.Parse(dice)
	if err != nil {
		return false
	}
	distribution, err := expression.Distribution()
	return err == nil && distribution.Work > playersDiceWork
}

// playersMeter returns a meter that stops the odds of moves at a side's limit.
func playersMeter() func(faces int) error {
	tried := 0
	return func(faces int) error {
		tried += faces
		if tried > playersFaces {
			return errPlayersWork
		}
		return nil
	}
}
