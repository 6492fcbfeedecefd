package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/foresight"
)

func (a *app) hintCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use:   "hint GAME or FILE [FIGHTER]",
		Short: "Give the best choices at a position, with their winning chances",
		Example: examples(
			"bout hint last",
			"bout hint one-on-one --at 4 --json",
		),
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: completeTargets,
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			return a.hint(ctx, args, &f)
		}),
	}, "at", "json", "game", "rule", "seed", "party")
}

func (a *app) hint(ctx context.Context, args []string, f *flags) error {
	r, err := a.openSetup(args[0], f)
	if err != nil {
		return err
	}
	r, err = f.setupAt(r)
	if err != nil {
		return err
	}
	p := r.Final()
	seat, err := seatToAdvise(p, args[1:])
	if err != nil {
		return err
	}
	setting, err := foresight.Source{Record: r}.At(r.Root.End())
	if err != nil {
		return err
	}
	progress := screen.NewProgress(a.Err, "thinking")
	counsel, err := f.coach(progress).Hint(ctx, setting, p, seat)
	progress.Clear()
	if err != nil {
		return err
	}
	if f.json {
		return report.JSON(screen.Guard(a.Out), report.CounselFields(p, seat, counsel))
	}
	report.Counsel(a.out, p, seat, counsel)
	return nil
}

// seatToAdvise returns the fighter who is named, or else the first who is due.
func seatToAdvise(p engine.Position, named []string) (seat int, err error) {
	step := p.Next()
	switch {
	case step.Need == engine.Over:
		return 0, errors.New("this fight is over: choose an earlier position with --at N (0 is its start)")
	case !step.Need.IsChoice():
		return 0, fmt.Errorf("there is nothing to advise on. %s", p.Question())
	case len(named) == 0:
		return step.Seat, nil
	}
	seat, err = engine.FindSeat(p, notation.Name(named[0]))
	if err == nil && len(p.Legal(seat, nil)) == 0 {
		err = fmt.Errorf("%s has nothing to decide. %s", p.Name(seat), p.Question())
	}
	return seat, err
}
