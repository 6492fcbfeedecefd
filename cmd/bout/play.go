package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/replays/ladder"
)

const directorUsage = "the `SCRIPT` that brings reinforcements, rulings and narration after each move, or off"

const urlUsage = "the `URL` that links start with, behind a proxy or a tunnel"

// promptOptions returns the options that play and replay share.
func (f *flags) promptOptions(options command.Options, args []string) (_ command.Options, err error) {
	if len(args) > 0 {
		options.Target = args[0]
	}
	if f.at.given {
		options.At = &f.at.value
	}
	options.Number = f.game.value
	options.Seed = f.seed.value
	options.Rules = f.houseRules()
	options.Party = f.party
	options.Roles, err = f.roles()
	return options, err
}

// namesRoller reports whether the second of play's arguments says whose dice are manual, as in "--dice manual heroes".
func namesRoller(options command.Options, args []string) bool {
	return options.Dice == "manual" && len(args) == 2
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

// namesLadder reports whether play's arguments are the ladder of one game, as in "ladder brawl".
func namesLadder(args []string) bool { return len(args) == 2 && args[0] == ladder.Word }

func (a *app) playCommand() *cobra.Command {
	var f flags
	var options command.Options
	c := &cobra.Command{
		Use:   "play [GAME or FILE]",
		Short: "Play a game or a scenario, or resume a record",
		Example: examples(
			"bout play ladder",
			"bout play duel Ann Bob",
			"bout play duel --npc P2=reader",
			"bout play hallway",
			"bout play last",
		),
		Args: func(c *cobra.Command, args []string) error {
			if namesLadder(args) || namesRoller(options, args) || namesPlayers(args) {
				return nil
			}
			return cobra.MaximumNArgs(1)(c, args)
		},
		ValidArgsFunction: completeTargets,
		RunE: a.do(func(args []string) error {
			return a.play(args, options, &f)
		}),
	}
	c.Flags().StringVar(&options.Dice, "dice", "",
		"`auto|manual`: whether bout rolls, or asks for the dice on the table; "+
			"manual=NAME asks only for a fighter's or a team's")
	c.Flags().StringVar(&options.RecordTo, "record", "", "record to this `FILE` and not in the data folder")
	c.Flags().StringVar(&options.Director, "director", "", directorUsage)
	c.Flags().BoolVar(&options.NoRecord, "no-record", false, "record nothing")
	c.Flags().BoolVar(&options.Tutor, "tutor", false, "against a script, warn of a bad move and offer to take it back")
	c.Flags().BoolVar(&options.JSON, "json", false, "read requests and write replies as lines of JSON, for programs")
	c.Flags().StringVar(&options.Host, "host", "", "let other devices play and watch at this `ADDRESS`: lan, or HOST:PORT")
	c.Flags().StringVar(&options.URL, "url", "", urlUsage)
	return f.add(c, "npc", "seed", "rule", "game", "party")
}

func (a *app) play(args []string, options command.Options, f *flags) error {
	if namesLadder(args) {
		args = []string{strings.Join(args, " ")}
	} else if namesRoller(options, args) {
		options.Dice += " " + notation.Quote(args[1])
	} else if namesPlayers(args) {
		isVersus := func(word string) bool { return notation.Same(word, "vs") }
		options.Names = slices.DeleteFunc(slices.Clone(args[1:]), isVersus)
	}
	if dice := options.Dice; dice != "" && dice != "auto" && !strings.HasPrefix(dice, "manual") {
		return usagef("got --dice %q, want auto or manual", dice)
	}
	if options.NoRecord && options.RecordTo != "" {
		return usagef("--record and --no-record cannot go together")
	}
	options, err := f.promptOptions(options, args)
	if err != nil {
		return err
	}
	return repl.Run(options, a.Streams)
}
