package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
	"github.com/bout/bout/replays/series"
)

// reviewFlags are the flags of the review command.
type reviewFlags struct {
	flags
	write, clear, all bool
}

func (a *app) reviewCommand() *cobra.Command {
	var f reviewFlags
	c := &cobra.Command{
		Use:               "review FILE",
		Short:             "Judge each decision and each roll of a record",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			if f.clear && (f.write || f.json || f.all) {
				return usagef("--clear makes no review, so it goes with none of --write, --all and --json")
			}
			opened, err := a.open(args[0], &f.flags)
			if err != nil {
				return err
			}
			if (f.write || f.clear) && opened.File == nil {
				return fmt.Errorf(`%s is no file of yours, so its marks cannot be changed: `+
					`copy it with "bout fmt" first`, args[0])
			}
			if f.clear {
				return a.clearReview(opened)
			}
			return a.review(ctx, opened, &f)
		}),
	}
	c.Flags().BoolVarP(&f.write, "write", "w", false, "write the marks into the record")
	c.Flags().BoolVar(&f.clear, "clear", false, "take the marks of any review out of the record")
	c.Flags().BoolVar(&f.all, "all", false, "list every move, and not only those that mattered")
	return f.add(c, "json", "game", "seed")
}

func (a *app) review(ctx context.Context, opened replays.Opened, f *reviewFlags) error {
	progress := screen.NewProgress(a.Err, "reviewing")
	result, err := review.Of(ctx, f.coach(progress), opened.Record)
	progress.Clear()
	if err != nil {
		return err
	}
	changed := false
	if f.write {
		result.Write(opened.Record, func(*replays.Node) { changed = true })
	}
	if changed {
		if err := opened.File.Save(opened.Record); err != nil {
			return err
		}
	}
	if f.json {
		return report.JSON(screen.Guard(a.Out), result)
	}
	report.Review(a.out, result, f.all)
	report.Series(a.out, series.Of(opened.Record))
	return nil
}

func (a *app) clearReview(opened replays.Opened) error {
	lines := review.Erase(opened.Record, func(*replays.Node) {})
	if lines > 0 {
		if err := opened.File.Save(opened.Record); err != nil {
			return err
		}
	}
	a.out.Line(screen.Plain, "The review's marks are taken out of %s.", notation.Plural(lines, "move"))
	return nil
}
