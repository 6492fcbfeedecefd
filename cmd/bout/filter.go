package main

import (
	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/replays/library"
)

// addFilter gives a command the flags that choose among records. They fill in the filter that it returns.
func addFilter(c *cobra.Command) *library.Filter {
	filter := new(library.Filter)
	bindFilter(c, filter)
	return filter
}

// bindFilter is addFilter for a filter that exists already.
func bindFilter(c *cobra.Command, filter *library.Filter) {
	filter.AddFlags(c.Flags())
	c.RegisterFlagCompletionFunc("game", cobra.FixedCompletions(games.Names(), cobra.ShellCompDirectiveNoFileComp))
}
