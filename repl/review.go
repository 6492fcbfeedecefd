package repl

import (
	"errors"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

func (s *session) review(args string) error {
	mode := strings.ToLower(strings.TrimLeft(args, "-"))
	switch mode {
	case "", "all":
		_, err := s.showReview(mode == "all")
		return err
	case "write", "w", "clear":
		if s.client.Side != "" {
			return errors.New("only the game master may change the marks")
		}
		if mode == "clear" {
			return s.clearReview()
		}
		return s.writeReview()
	}
	return errors.New(`want review, "review all" for every move, "review write" to put the marks into the record, ` +
		`or "review clear" to take them out`)
}

func (s *session) showReview(all bool) (*review.Report, error) {
	s.commit()
	progress := screen.NewProgress(s.streams.Err, "reviewing")
	result, err := review.Review(s.ctx, s.record(), progress.Set)
	progress.Clear()
	if err != nil {
		return nil, err
	}
	report.Review(s.out, result, all)
	return result, nil
}

func (s *session) writeReview() error {
	result, err := s.showReview(false)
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
