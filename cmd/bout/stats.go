package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/replays/stats"
)

func (a *app) statsCommand() *cobra.Command {
	var f flags
	var options stats.Options
	var filter library.Filter
	var all bool
	reviews := number{value: 3}
	c := &cobra.Command{
		Use:   "stats [FILE or FOLDER...]",
		Short: "Show standings, ratings and one player's habits over many fights",
		Example: examples(
			"bout stats",
			"bout stats club/ --date 2026",
			"bout stats --player Ann",
		),
		ValidArgsFunction: completeRecords,
	}
	addFilter(c, &filter)
	c.RunE = a.doUntilInterrupted(func(ctx context.Context, args []string) error {
		options.Reviews = reviews.value
		roster := library.NewRoster(filter)
		result, err := a.stats(ctx, library.Expand(args), filter, roster, options)
		if err != nil {
			return err
		}
		if f.json {
			return report.JSON(screen.Guard(a.Out), result)
		}
		report.Stats{Report: result, Filter: filter, All: all, Unknown: roster.Unknown()}.Show(a.out)
		return nil
	})
	c.Flags().Var(&reviews, "reviews", "review the player's latest `N` fights of shonen and brawl")
	c.Flags().BoolVar(&all, "all", false, "show every row, and not only the commonest")
	return f.add(c, "json")
}

// stats adds up the records. It fails if files were named and nothing in them could be read.
func (a *app) stats(
	ctx context.Context, sources []string, filter library.Filter, roster *library.Roster, options stats.Options,
) (*stats.Report, error) {
	progress := screen.NewProgress(a.Err, "reviewing")
	defer progress.Clear()
	options.Player = filter.Player
	if len(filter.With) == 0 {
		filter.Player = "" // The tally finds one player anyway, and so a record is not replayed twice for them.
	}
	options.Progress = progress.Set
	tally := stats.NewTally(options)
	var read, skipped int
	visit := func(item library.Item) {
		read++
		roster.Add(item.Record)
		if filter.Matches(item.Record) {
			tally.Add(item)
		}
	}
	skip := func(_ library.Item, err error) {
		skipped++
		a.errs.Error(fmt.Errorf("skipped: %w", err))
		a.errs.Flush()
	}
	whole := func(item library.Item) library.Item { return item } // Summarize reads faster than Walk.
	if err := library.Summarize(ctx, sources, library.Filter{}, whole, visit, skip); err != nil {
		return nil, err
	}
	if len(sources) > 0 && read == 0 && skipped > 0 {
		return nil, errReported
	}
	return tally.Report(ctx)
}
