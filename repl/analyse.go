package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/export"
	"github.com/bout/bout/replays/review"
)

func (s *session) roll(args string) error { return report.Roll(s.out, cmp.Or(args, "d6"), s.loose.Die) }

func (s *session) odds(args string) error {
	if args != "" && report.IsDice(args) {
		return report.Dice(s.ctx, s.out, args)
	}
	tables, err := odds.Ask(s.ctx, odds.AtNamedDice(s.live, args), s.speaker(), args)
	report.Forecasts(s.out, tables)
	return err
}

func (s *session) hint(name string) (err error) {
	p, seat := s.live, s.speaker()
	if name != "" {
		if seat, err = engine.FindSeat(p, notation.Name(pathOf(name))); err != nil {
			return errors.New(err.Error())
		}
	}
	if !p.Next().Need.IsChoice() || len(p.Legal(seat, nil)) == 0 {
		return fmt.Errorf("there is nothing to advise on. %s", p.Question())
	}
	advice, exact := review.Hint(s.ctx, p, seat)
	if s.ctx.Err() == nil {
		report.Hint(s.out, p.Alias(seat), advice, exact)
	}
	return s.ctx.Err()
}

func (s *session) review(args string) error {
	write := args == "write" || args == "-w"
	if args != "" && args != "all" && !write {
		return errors.New(`want review, "review all" for every move, or "review write" to put the marks into the record`)
	}
	s.commit()
	progress := screen.NewProgress(s.streams.Err, "reviewing")
	result, err := review.Review(s.ctx, s.record, progress.Set)
	if progress.Clear(); err != nil {
		return err
	}
	if report.Review(s.out, result, args == "all"); write {
		result.Write(s.record, s.touch)
		s.wanted, s.suspect = true, true
		s.out.Line(screen.Plain, "The marks are in the record.")
	}
	return nil
}

func (s *session) export(args string) error {
	path := pathOf(args)
	format, err := export.Format(filepath.Ext(path))
	if err != nil {
		return fmt.Errorf("want export FILE, where the name ends in .%s", strings.Join(export.Formats, ", ."))
	}
	s.commit()
	progress := screen.NewProgress(s.streams.Err, "reviewing")
	defer progress.Clear()
	s.record.UpdateResult()
	err = export.ToFile(path, func(w io.Writer) error {
		return export.Write(s.ctx, w, s.record, format, export.Options{Progress: progress.Set})
	})
	if err == nil {
		s.out.Line(screen.Plain, "Wrote %s", path)
	}
	return err
}

func (s *session) list(string) error {
	listing, err := report.List()
	listing.Show(s.out)
	return err
}
