package command

import (
	"errors"
	"fmt"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/foresight"
	"github.com/bout/bout/replays/review"
)

// This file says when a side gets analysis, and how much. The table stands still meanwhile.

// The limits on a side's analysis.
const (
	playersCoachWork   = 0.5     // in seconds of one ordinary core
	playersDiceWork    = 1e8     // in the units of odds.Distribution
	playersFaces       = 300_000 // that the odds of its moves may try
	playersReviewLimit = 4.0     // for a record so long that even the least work on each move is too much
)

var errPlayersWork = errors.New("that is past the limit on a player's analysis: the game master can ask for it")

func coachCommand(call *Call) error {
	switch {
	case notation.Same(call.Args, "on"):
		if err := call.Edit(func(e *edit.Editor) error { return e.SetTag(table.CoachTag, "on") }); err != nil {
			return err
		}
	case notation.Same(call.Args, "off"):
		if err := call.Edit(func(e *edit.Editor) error { return e.SetTag(table.CoachTag, "") }); err != nil {
			return err
		}
	case call.Args != "":
		return fmt.Errorf("got %q, want coach on or coach off", call.Args)
	}
	if notation.Same(call.Record().Tag(table.CoachTag), "on") {
		call.Out.Line(screen.Plain, "The coach is on: players may ask for hint and review at any time.")
	} else {
		call.Out.Line(screen.Plain, "The coach is off: players who oppose each other get hint and review at the end.")
	}
	return nil
}

// coached runs a command that tells how to play, if the client may be told.
func coached(call *Call, run func(*Call) error) error {
	if !call.Table.MayBeCoached(call.Who) {
		return errors.New(`against another person that waits for the end, unless the game master says "coach on"`)
	}
	err := run(call)
	if errors.Is(err, review.ErrTooLong) {
		return errPlayersWork
	}
	return err
}

func coachFor(call *Call, seed uint64, progress *screen.Progress) coach.Coach {
	c := coach.Coach{Seed: seed, Progress: progress.Set, Workers: call.Turns.Workers()}
	if call.Who.IsMaster() {
		c.Cache = expert.CacheFolder()
	} else {
		c.MostWork = playersCoachWork
		c.ReviewLimit = playersReviewLimit
	}
	return c
}

// sourceFor returns the record and the director that the coach may go by for a client.
// A side must not learn what a director will do, and a figure that left the director out would be wrong.
func sourceFor(call *Call) (foresight.Source, error) {
	whole := call.Table.SeenBy(table.Client{})
	source := foresight.Source{Record: whole.Record(), Seated: whole.Director()}
	if call.Who.IsMaster() {
		return source, nil
	}
	if director, err := source.Director(); director != nil || err != nil {
		return foresight.Source{}, fmt.Errorf("%w, which only the game master may do", foresight.ErrUnforeseen)
	}
	return foresight.Source{Record: call.Record()}, nil
}

// settingFor returns the setting at the fight's place, as a client may know it.
func settingFor(call *Call) (coach.Setting, error) {
	source, err := sourceFor(call)
	if err != nil {
		return coach.Setting{}, err
	}
	return source.At(call.Fight().Line())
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
