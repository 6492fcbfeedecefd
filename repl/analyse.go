package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/review"
)

func (s *session) roll(args string) error { return report.Roll(s.out, cmp.Or(args, "d6"), s.loose.Die) }

func (s *session) odds(args string) error {
	ctx := report.OddsProgress(s.ctx, s.streams.Err)
	if args != "" && report.IsDice(args) {
		return report.Dice(ctx, s.out, args)
	}
	seat, err := s.seatFor("")
	if err != nil {
		return err
	}
	tables, err := odds.Ask(ctx, odds.AtNamedDice(s.position(), args), seat, args)
	report.Forecasts(s.out, report.Aliased(s.position(), tables))
	return err
}

// seatFor returns the seat that a command names. With no name, it is the one that the client should decide for next.
func (s *session) seatFor(name string) (int, error) {
	p := s.position()
	if name != "" {
		seat, err := engine.FindSeat(p, notation.Name(name))
		if err != nil {
			return 0, errors.New(err.Error()) // Its place is not within the line.
		}
		return seat, nil
	}
	if s.client.Side == "" {
		return s.fight.Speaker(), nil
	}
	own, err := s.fight.SeatsOf(s.client.Side)
	if err != nil {
		return 0, err
	}
	due := slices.IndexFunc(own, func(seat int) bool { return len(p.Legal(seat, nil)) > 0 })
	return own[max(0, due)], nil
}

func (s *session) hint(args string) error {
	name, seed, err := cutSeed(args)
	if err != nil {
		return err
	}
	p := s.position()
	seat, err := s.seatFor(pathOf(name))
	if err != nil {
		return err
	}
	if !p.Next().Need.IsChoice() || len(p.Legal(seat, nil)) == 0 {
		return fmt.Errorf("there is nothing to advise on. %s", p.Question())
	}
	progress := screen.NewProgress(s.streams.Err, "solving")
	counsel, err := review.Coach{Seed: seed, Progress: progress.Set}.Hint(s.ctx, p, seat)
	progress.Clear()
	if err == nil {
		report.Counsel(s.out, p.Alias(seat), counsel)
	}
	return err
}

func (s *session) export(args string) error {
	path, asStory := cutStory(args)
	format, err := export.Format(filepath.Ext(path))
	if err != nil {
		return fmt.Errorf("want export FILE, where the name ends in .%s", strings.Join(export.Formats, ", ."))
	}
	if asStory && format != "md" {
		return fmt.Errorf("--story is only for .md, and this is .%s", format)
	}
	s.commit()
	progress := screen.NewProgress(s.streams.Err, "reviewing")
	defer progress.Clear()
	writing := screen.NewProgress(s.streams.Err, "writing")
	defer writing.Clear()
	s.edit(func(e *edit.Editor) error {
		e.StampResult(false)
		return nil
	})
	err = export.ToFile(path, func(w io.Writer) error {
		options := export.Options{Progress: progress.Set, LinesWritten: writing.Set, Story: asStory}
		options.NoChart = func() { s.aside().Line(screen.Quiet, report.NoChart) }
		return export.Write(s.ctx, w, s.record(), format, options)
	})
	if err == nil {
		s.out.Line(screen.Plain, "Wrote %s", path)
	}
	return err
}
