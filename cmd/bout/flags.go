package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/library"
	"github.com/bout/bout/scripts"
)

// flags are those that mean the same in every command that has them.
type flags struct {
	game        recordChoice
	at          number
	seed        seed
	rules, npcs []string
	json        bool
	party       string
}

// add gives a command the named flags.
func (f *flags) add(c *cobra.Command, names ...string) *cobra.Command {
	f.game.least = 1
	for _, name := range names {
		switch set := c.Flags(); name {
		case "game":
			set.Var(&f.game, name, "which record of a file that holds several")
		case "at":
			set.Var(&f.at, name, "the position after move N; 0 is the start")
		case "seed":
			set.Var(&f.seed, name, "makes the dice and the scripts repeatable")
		case "rule":
			set.StringArrayVar(&f.rules, name, nil, "a house rule, as `key=value`; repeatable")
		case "npc":
			set.StringArrayVar(&f.npcs, name, nil, "a script for a fighter or a team, as `NAME=SCRIPT`; repeatable")
		case "party":
			set.StringVar(&f.party, name, "", "a saved party's `NAME` or file, in place of the first team")
			c.RegisterFlagCompletionFunc(name, completing(partyNames))
		case "json":
			set.BoolVar(&f.json, name, false, "print JSON")
		}
	}
	return c
}

func (f *flags) houseRules() string { return strings.Join(f.rules, " ") }

func (f *flags) roles() (roles []scripts.Role, err error) {
	for _, text := range f.npcs {
		if name, script, _ := strings.Cut(text, "="); name == "" || script == "" {
			return nil, usagef("got --npc %q, want NAME=SCRIPT, as in P2=random", text)
		}
		role, err := scripts.ParseEarlyRole(text)
		if err != nil {
			return nil, err
		}
		roles = append(roles, role)
	}
	return roles, nil
}

// node returns the line that --at names, or the last.
func (f *flags) node(r *replays.Record) (*replays.Node, error) {
	if !f.at.given {
		return r.Root.End(), nil
	}
	return r.Root.End().Move(f.at.value)
}

// recordNumber returns which record of a file --game picks, from 1.
func (f *flags) recordNumber() int { return max(1, f.game.value) }

// addFilter gives a command the flags that choose among records.
func addFilter(c *cobra.Command, filter *library.Filter) {
	filter.AddFlags(c.Flags())
	c.RegisterFlagCompletionFunc("of", cobra.FixedCompletions(games.Names(), cobra.ShellCompDirectiveNoFileComp))
}

// coach returns the coach that --seed asks for. Without it, the coach still says the same each time.
func (f *flags) coach(progress *screen.Progress) coach.Coach {
	c := coach.Coach{Progress: progress.Set, Cache: expert.CacheFolder()}
	if f.seed.value != nil {
		c.Seed = *f.seed.value
	}
	return c
}
