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
		result, census, err := a.stats(ctx, library.Expand(args), filter, roster, options)
		if err != nil {
			return err
		}
		if f.json {
			return report.JSON(screen.Guard(a.Out), result)
		}
		report.Stats{Report: result, Filter: filter, Census: census, All: all, Unknown: roster.Unknown()}.Show(a.out)
		return nil
	})
	c.Flags().Var(&reviews, "reviews", "review the player's latest `N` fights of shonen and brawl")
	c.Flags().BoolVar(&all, "all", false, "show every row, and not only the commonest")
	return f.add(c, "json")
}

// stats adds up the records.
func (a *app) stats(
	ctx context.Context, sources []string, filter library.Filter, roster *library.Roster, options stats.Options,
) (*stats.Report, library.Census, error) {
	progress := screen.NewProgress(a.Err, "reviewing")
	defer progress.Clear()
	options.Player = filter.Player
	options.IsEvent = filter.Event != ""
	options.Progress = progress.Set
	tally := stats.NewTally(options)
	visit := func(item library.Item) error {
		tally.Add(item)
		return nil
	}
	skip := func(_ string, err error) {
		a.errs.Error(fmt.Errorf("skipped: %w", err))
		a.errs.Flush()
	}
	visitor := library.Visitor{Survey: roster.Add, Visit: visit, Skip: skip, Skims: true}
	census, err := played(ctx, sources, filter, visitor)
	if err != nil {
		return nil, census, err
	}
	result, err := tally.Report(ctx)
	return result, census, err
}

// played is library.Played, and fails if files were named and nothing in them could be read.
func played(ctx context.Context, sources []string, filter library.Filter, v library.Visitor) (library.Census, error) {
	census, err := library.Played(ctx, sources, filter, v)
	if err == nil && len(sources) > 0 && census.Read == 0 && census.Skipped > 0 {
		return census, errReported
	}
	return census, err
}
