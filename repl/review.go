package repl

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

// cutSeed takes "--seed N", for the coach's dice, off the end of a command's arguments.
func cutSeed(args string) (rest string, seed uint64, err error) {
	rest, number, given := strings.Cut(args, "--seed")
	if !given {
		return args, 0, nil
	}
	seed, err = strconv.ParseUint(strings.TrimLeft(number, " ="), 10, 64)
	if err != nil {
		return "", 0, fmt.Errorf("got --seed%s, want a whole number at the end of the line", number)
	}
	return strings.TrimSpace(rest), seed, nil
}

func (s *session) review(args string) error {
	args, seed, err := cutSeed(args)
	if err != nil {
		return err
	}
	mode := strings.ToLower(strings.TrimLeft(args, "-"))
	switch mode {
	case "", "all":
		_, err := s.showReview(seed, mode == "all")
		return err
	case "write", "w", "clear":
		if s.client.Side != "" {
			return errors.New("only the game master may change the marks")
		}
		if mode == "clear" {
			return s.clearReview()
		}
		return s.writeReview(seed)
	}
	return errors.New(`want review, "review all" for every move, "review write" to put the marks into the record, ` +
		`or "review clear" to take them out`)
}

func (s *session) showReview(seed uint64, all bool) (*review.Report, error) {
	s.commit()
	progress := screen.NewProgress(s.streams.Err, "reviewing")
	result, err := review.Coach{Seed: seed, Progress: progress.Set}.Review(s.ctx, s.record())
	progress.Clear()
	if err != nil {
		return nil, err
	}
	report.Review(s.out, result, all)
	report.Series(s.out, series.Of(s.record()))
	return result, nil
}

func (s *session) writeReview(seed uint64) error {
	result, err := s.showReview(seed, false)
	if err != nil {
		return err
	}
	if err := s.edit(func(e *edit.Editor) error { return e.Annotate(result.Write) }); err != nil {
		return err
	}
	s.out.Line(screen.Plain, "The marks are in the record.")
	return nil
}

func (s *session) clearReview() error {
	lines := 0
	erase := func(r *replays.Record, touch func(*replays.Node)) { lines = review.Erase(r, touch) }
	if err := s.edit(func(e *edit.Editor) error { return e.Annotate(erase) }); err != nil {
		return err
	}
	s.out.Line(screen.Plain, "The review's marks are taken out of %s.", notation.Plural(lines, "move"))
	return nil
}
