package main

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/scripts"
)

// A number is a flag with a least value, which knows whether it was given.
type number struct {
	value, least int
	given        bool
}

func (n *number) Type() string { return "N" }

func (n *number) String() string {
	if n.value == 0 {
		return ""
	}
	return strconv.Itoa(n.value)
}

// grouped matches a number with its thousands set apart, and not a list such as 1,5.
var grouped = regexp.MustCompile(`^\d{1,3}([,_]\d{3})+$`)

func (n *number) Set(text string) error {
	if grouped.MatchString(text) {
		text = strings.NewReplacer("_", "", ",", "").Replace(text)
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < n.least {
		return errors.New("want a whole number from " + strconv.Itoa(n.least))
	}
	n.value, n.given = value, true
	return nil
}

// A seed is the flag --seed.
type seed struct{ value *uint64 }

func (s *seed) Type() string   { return "N" }
func (s *seed) String() string { return "" }

func (s *seed) Set(text string) error {
	value, err := strconv.ParseUint(text, 10, 64)
	if signed, signedErr := strconv.ParseInt(text, 10, 64); signedErr == nil {
		value = uint64(signed)
	} else if err != nil {
		return errors.New("want a whole number")
	}
	s.value = &value
	return nil
}

func (s *seed) orRandom() uint64 {
	if s.value == nil {
		return uint64(rand.Uint32())
	}
	return *s.value
}

// flags are those that mean the same in every command that has them.
type flags struct {
	game, at    number
	seed        seed
	rules, npcs []string
	json        bool
	party       string
}

// add gives a command the named flags.
func (f *flags) add(c *cobra.Command, names ...string) *cobra.Command {
	f.game = number{least: 1}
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

// open reads the record that --game names, or the first.
func (a *app) open(name string, f *flags) (replays.Opened, error) {
	opened, err := replays.Open(name, f.recordNumber(), a.In)
	if err == nil {
		a.noteMoreRecords(name, opened, f)
	}
	return opened, err
}

// noteMoreRecords says so if the first of several records was taken for want of --game.
func (a *app) noteMoreRecords(name string, opened replays.Opened, f *flags) {
	if opened.More && !f.game.given {
		a.errs.Line(screen.Quiet, "%s holds more records, and this is the first. --game N picks another.", name)
	}
}

// completing offers names, and falls back on files where none fits.
func completing(lists ...func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (names []string, _ cobra.ShellCompDirective) {
		for _, list := range lists {
			names = append(names, list()...)
		}
		return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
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
