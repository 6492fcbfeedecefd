package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/scripts"
)

const directorUsage = "the `SCRIPT` that brings reinforcements, rulings and narration after each move, or off"

// promptOptions returns the options that play and replay share.
func (f *flags) promptOptions(options repl.Options, args []string) (_ repl.Options, err error) {
	if len(args) > 0 {
		options.Target = args[0]
	}
	if f.at.given {
		options.At = &f.at.value
	}
	options.Number, options.Seed, options.Rules = f.game.value, f.seed.value, f.houseRules()
	options.Party = f.party
	options.Roles, err = f.roles()
	return options, err
}

// namesPlayers reports whether play's arguments are a game and its players, as in "duel Ann Bob".
func namesPlayers(args []string) bool {
	isSetting := func(word string) bool { return strings.Contains(word, "=") }
	if len(args) < 2 || slices.ContainsFunc(args, isSetting) {
		return false
	}
	_, err := games.Find(args[0])
	return err == nil
}

func (a *app) playCommand() *cobra.Command {
	var f flags
	var options repl.Options
	// The second of two arguments may be whose dice: --dice manual heroes.
	namesRoller := func(args []string) bool { return options.Dice == "manual" && len(args) == 2 }
	c := &cobra.Command{
		Use: "play [GAME or FILE]", Short: "Play a game or a scenario, or resume a record",
		Example: "  bout play duel Ann Bob\n  bout play duel --npc P2=reader\n  bout play hallway\n  bout play last",
		Args: func(c *cobra.Command, args []string) error {
			if namesRoller(args) || namesPlayers(args) {
				return nil
			}
			return cobra.MaximumNArgs(1)(c, args)
		},
		ValidArgsFunction: completeTargets,
		RunE: a.do(func(args []string) error {
			if namesRoller(args) {
				options.Dice += " " + notation.Quote(args[1])
			} else if namesPlayers(args) {
				isVersus := func(word string) bool { return notation.Same(word, "vs") }
				options.Names = slices.DeleteFunc(slices.Clone(args[1:]), isVersus)
			}
			if dice := options.Dice; dice != "" && dice != "auto" && !strings.HasPrefix(dice, "manual") {
				return usagef("got --dice %q, want auto or manual", dice)
			} else if options.NoRecord && options.RecordTo != "" {
				return usagef("--record and --no-record cannot go together")
			}
			options, err := f.promptOptions(options, args)
			if err != nil {
				return err
			}
			return repl.Run(options, a.Streams)
		}),
	}
	c.Flags().StringVar(&options.Dice, "dice", "", "`auto|manual`: whether bout rolls, or asks for the dice on the table; manual=NAME asks only for a fighter's or a team's")
	c.Flags().StringVar(&options.RecordTo, "record", "", "record to this `FILE` and not in the data folder")
	c.Flags().StringVar(&options.Director, "director", "", directorUsage)
	c.Flags().BoolVar(&options.NoRecord, "no-record", false, "record nothing")
	c.Flags().BoolVar(&options.Tutor, "tutor", false, "against a script, warn of a bad move and offer to take it back")
	c.Flags().BoolVar(&options.JSON, "json", false, "read requests and write replies as lines of JSON, for programs")
	return f.add(c, "npc", "seed", "rule", "game", "party")
}

func (a *app) replayCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use: "replay FILE", Short: "Step through a record and annotate it, or print it when piped",
		Example: "  bout replay last\n  bout replay first-duel --at 3 --json",
		Args:    cobra.ExactArgs(1), ValidArgsFunction: completeRecords,
		RunE: a.do(func(args []string) error {
			if !f.json && args[0] != "-" && screen.IsTerminal(a.In) && screen.IsTerminal(a.Out) {
				options, err := f.promptOptions(repl.Options{Replay: true}, args)
				if err != nil {
					return err
				}
				return repl.Run(options, a.Streams)
			}
			opened, err := a.open(args[0], &f)
			if err != nil {
				return err
			}
			at, err := f.node(opened.Record)
			if err != nil {
				return err
			} else if f.json {
				return report.JSON(screen.Guard(a.Out), engine.Snapshot(opened.Game, opened.At(at).Position))
			}
			return report.Narrate(a.out, opened.Record, at)
		}),
	}, "at", "json", "game", "npc", "seed")
}

func (a *app) runCommand() *cobra.Command {
	var f flags
	var verbose, noRecord bool
	c := &cobra.Command{
		Use: "run SCRIPT [ARG...]", Short: "Run a Lua script that drives fights",
		Args: cobra.MinimumNArgs(1),
		RunE: a.do(func(args []string) error {
			load := scripts.Load
			if args[0] == "-" {
				load = func(string) (*scripts.Script, error) { return scripts.ReadFrom("stdin", a.In) }
			}
			script, err := load(args[0])
			if err != nil {
				return err
			}
			return repl.RunScript(script, args[1:], verbose, repl.Options{Seed: f.seed.value, NoRecord: noRecord}, a.Streams)
		}),
	}
	c.Flags().BoolVar(&verbose, "verbose", false, "tell the fights as they are played")
	c.Flags().BoolVar(&noRecord, "no-record", false, "record nothing")
	return f.add(c, "seed")
}
