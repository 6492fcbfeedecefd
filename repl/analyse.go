package repl

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/export"
)

// An analyst runs the slow commands that judge a fight: odds, hint, review and export.
type analyst struct {
	ctx        context.Context
	fight      *table.Fight
	out, aside *screen.Screen
	progress   io.Writer // where progress bars are drawn
	side       string    // whom the client plays; "" for the game master
	edit       editFunc
	commit     func() error // saves, and shows what has been printed, before a long wait
}

func (a analyst) odds(args string) error {
	ctx := report.OddsProgress(a.ctx, a.progress)
	if args != "" && report.IsDice(args) {
		if a.side != "" && isMuchWork(args) {
			return errPlayersWork
		}
		return report.Dice(ctx, a.out, args)
	}
	if a.side != "" {
		ctx = odds.WithMeter(ctx, playersMeter())
	}
	seat, err := a.seatFor("")
	if err != nil {
		return err
	}
	tables, err := odds.Ask(ctx, odds.AtNamedDice(a.fight.Position(), args), seat, args)
	report.Forecasts(a.out, report.Aliased(a.fight.Position(), tables))
	return err
}

// seatFor returns the seat that a command names. With no name, it is the one that the client should decide for next.
func (a analyst) seatFor(name string) (int, error) {
	p := a.fight.Position()
	if name != "" {
		return findSeat(p, name)
	}
	if a.side == "" {
		return a.fight.Speaker(), nil
	}
	own, err := a.fight.SeatsOf(a.side)
	if err != nil {
		return 0, err
	}
	due := slices.IndexFunc(own, func(seat int) bool { return len(p.Legal(seat, nil)) > 0 })
	return own[max(0, due)], nil
}

func (a analyst) hint(args string) error {
	name, seed, err := cutSeed(args)
	if err != nil {
		return err
	}
	p := a.fight.Position()
	seat, err := a.seatFor(pathOf(name))
	if err != nil {
		return err
	}
	if !p.Next().Need.IsChoice() || len(p.Legal(seat, nil)) == 0 {
		return fmt.Errorf("there is nothing to advise on. %s", p.Question())
	}
	progress := screen.NewProgress(a.progress, "solving")
	counsel, err := a.coach(seed, progress).Hint(a.ctx, p, seat)
	progress.Clear()
	if err == nil {
		report.Counsel(a.out, p.Alias(seat), counsel)
	}
	return err
}

func (a analyst) export(args string) error {
	path, asStory, force := cutExportFlags(args)
	format, err := export.Format(filepath.Ext(path))
	if err != nil {
		return fmt.Errorf("want export FILE, where the name ends in .%s", strings.Join(export.Formats, ", ."))
	}
	if asStory && format != "md" {
		return fmt.Errorf("--story is only for .md, and this is .%s", format)
	}
	a.commit()
	progress := screen.NewProgress(a.progress, "reviewing")
	defer progress.Clear()
	writing := screen.NewProgress(a.progress, "writing")
	defer writing.Clear()
	a.edit(func(e *edit.Editor) error {
		e.StampResult(false)
		return nil
	})
	err = export.ToFile(path, force, func(w io.Writer) error {
		options := export.Options{Progress: progress.Set, LinesWritten: writing.Set, Story: asStory}
		options.NoChart = func() { a.aside.Line(screen.Quiet, report.NoChart) }
		return export.Write(a.ctx, w, a.fight.Record(), format, options)
	})
	if err == nil {
		a.out.Line(screen.Plain, "Wrote %s", path)
	}
	return err
}

// cutExportFlags reads the arguments of export: a path, with --story and --force before or after it.
func cutExportFlags(args string) (path string, asStory, force bool) {
	cut := func(flag string) bool {
		rest, before := strings.CutPrefix(args, flag+" ")
		rest, after := strings.CutSuffix(rest, " "+flag)
		args = strings.TrimSpace(rest)
		return before || after
	}
	asStory = cut("--story")
	force = cut("--force")
	asStory = cut("--story") || asStory // --force may have stood outside it.
	return pathOf(args), asStory, force
}
