package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// This file holds what the shell's Tab key offers.

// completing offers names, and falls back on files where none fits.
func completing(lists ...func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
		for _, list := range lists {
			names = append(names, list()...)
		}
		names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) })
		return names, cobra.ShellCompDirectiveDefault
	}
}

func partyNames() []string {
	names, _ := party.Names() // What cannot be listed is not offered.
	return names
}

func recordNames() []string { return append(replays.Examples(), "last") }

func scriptNames() []string { return scripts.Names("") }

var (
	completeRecords = completing(recordNames)
	completeTargets = completing(games.Names, recordNames)
)
