package command

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/pflag"

	"github.com/bout/bout/repl/report"
)

const listUsage = "list takes files or folders, --player NAME, --event TEXT, --of GAME, --date DATE, " +
	"--notes WORDS, --won, --lost, -n N and --all"

func listCommand(call *Call) error {
	query, err := parseList(call.Args)
	if err != nil {
		return err
	}
	listing, err := query.Find(call.Ctx)
	if err != nil && len(listing.Saved) == 0 {
		return err
	}
	query.Show(call.Out, listing)
	query.ShowDoubts(call.Aside)
	if err != nil {
		call.Aside.Error(err)
	}
	return nil
}

func parseList(args string) (*report.ListQuery, error) {
	query := new(report.ListQuery)
	set := pflag.NewFlagSet("list", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	query.AddFlags(set)
	query.Filter.AddFlags(set)
	report.RefuseRepeats(set)
	var words []string
	for _, word := range splitWords(args) {
		if word != "" {
			words = append(words, PathOf(word))
		}
	}
	err := set.Parse(words)
	if errors.Is(err, pflag.ErrHelp) || slices.Contains(set.Args(), "-") { // The prompt is reading standard input.
		return nil, errors.New(listUsage)
	} else if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, listUsage)
	}
	query.Sources = set.Args()
	return query, nil
}
