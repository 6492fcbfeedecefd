package main

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/bout/bout/repl/front/train"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/library"
)

func (a *app) trainCommand() *cobra.Command {
	const longestWait = 24 * 60 * 60 // seconds; a far larger number would overflow a Duration
	count := number{value: 20, least: 1}
	wait := number{value: 2}
	var filter library.Filter
	var all bool
	c := &cobra.Command{
		Use:   "train [FILE or FOLDER...]",
		Short: "Try again the positions in which you made mistakes",
		Example: examples(
			"bout train",
			"bout train --player Ann --of duel",
			"bout train last",
		),
		ValidArgsFunction: completeRecords,
	}
	addFilter(c, &filter)
	c.Flags().VarP(&count, "count", "n", "the most positions in one sitting")
	c.Flags().Var(&wait, "wait", "the seconds after which no more slow reviews are begun")
	c.Flags().BoolVar(&all, "all", false, "also set the positions that are not due yet")
	c.RunE = a.do(func(sources []string) error {
		for _, source := range sources {
			if source == "-" {
				return usagef("train reads its answers from standard input, so the records must be in files")
			}
		}
		return train.Run(train.Options{
			Records:  a.trainingRecords(library.Expand(sources), filter),
			Player:   filter.Player,
			Filtered: !filter.IsZero(),
			Count:    count.value,
			All:      all,
			Patience: time.Duration(min(wait.value, longestWait)) * time.Second,
		}, a.Streams)
	})
	return c
}

// skipNotice names a file once, with the first line of what is wrong with it.
func skipNotice(name string, err error) string {
	cause, _, _ := strings.Cut(err.Error(), "\n")
	if strings.Contains(cause, name) {
		return "skipped: " + cause
	}
	return "skipped: " + name + ": " + cause
}

// trainingRecords returns a walk that names what it cannot read.
func (a *app) trainingRecords(sources []string, filter library.Filter) train.RecordWalk {
	skip := func(name string, err error) {
		a.errs.Verbatim(screen.Harm, skipNotice(name, err))
		a.errs.Flush()
	}
	return func(ctx context.Context, visit func(library.Item) error) (library.Census, error) {
		return played(ctx, sources, filter, library.Visitor{Visit: visit, Skip: skip})
	}
}
