package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/library"
)

func (a *app) listCommand() *cobra.Command {
	var f flags
	var query report.ListQuery
	c := &cobra.Command{
		Use:   "list [FILE or FOLDER...]",
		Short: "List the saved fights and parties, and the bundled examples, scenarios and scripts",
		Example: examples(
			"bout list --player Ann --date 2026-03",
			"bout list club/ --event \"spring cup\" --notes comeback",
		),
		ValidArgsFunction: completeRecords,
	}
	addFilter(c, &query.Filter)
	query.AddFlags(c.Flags())
	c.RunE = a.doUntilInterrupted(func(ctx context.Context, args []string) error {
		query.Sources = library.Expand(args)
		listing, err := query.Find(ctx)
		query.ShowDoubts(a.errs)
		if err != nil && len(listing.Saved) == 0 {
			return err
		}
		if f.json {
			return cmp.Or(report.JSON(screen.Guard(a.Out), listing), err)
		}
		query.Show(a.out, listing)
		return err
	})
	return f.add(c, "json")
}
