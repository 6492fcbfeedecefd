package main

import (
	"context"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/odds"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

// negative matches the start of a negative expression, such as -2+d6 or -d4.
var negative = regexp.MustCompile(`(?i)^-+[\d(]|^-+d[\d%]`)

// opposedDice matches "2d6 vs d8", which has no cards and so is no move.
var opposedDice = regexp.MustCompile(`(?i)^(\d*d\d[\d+-]*) +vs\.? +(\d*d\d[\d+-]*)$`)

// shieldExpressions keeps an expression with a minus sign in front from being read as a flag.
func shieldExpressions(args []string) []string {
	shielded := append([]string{}, args...)
	for i, arg := range args {
		if args[0] == "odds" && negative.MatchString(arg) && args[i-1] != "--at" && args[i-1] != "--game" {
			shielded[i] = " " + arg
		}
	}
	return shielded
}

func (a *app) oddsCommand() *cobra.Command {
	var f flags
	var from string
	c := &cobra.Command{
		Use:   "odds EXPRESSION",
		Short: "Give the exact odds of dice, or of a move",
		Example: examples(
			"bout odds '9d6-7d6 >= 7'",
			"bout odds 'P1 HS d10 vs P2 FS d12'",
			"bout odds --from hallway 'hit @cutter'",
		),
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			return a.odds(ctx, from, args, &f)
		}),
	}
	c.Flags().StringVar(&from, "from", "", "take the position from this `FILE`")
	return f.add(c, "json", "at", "game", "rule")
}

func (a *app) odds(ctx context.Context, from string, args []string, f *flags) error {
	if !f.json || !screen.IsTerminal(a.Out) { // JSON is printed as it is found, and a bar would break into it.
		ctx = report.OddsProgress(ctx, a.Err)
	}
	text := strings.TrimSpace(strings.Join(args, " "))
	switch {
	case text == "" && from == "":
		return usagef("want dice such as 3d6+2, or a move")
	case opposedDice.MatchString(text):
		return usagef("to compare dice, write: bout odds '%s'", opposedDice.ReplaceAllString(text, "$1 > $2"))
	case text == "" || !report.IsDice(text):
		return a.oddsOfMove(ctx, from, text, f)
	case f.json:
		return report.DiceJSON(ctx, a.Out, text)
	default:
		return report.Dice(ctx, a.out, text)
	}
}

func (a *app) oddsOfMove(ctx context.Context, from, text string, f *flags) error {
	r := replays.New(games.Default())
	if from != "" {
		opened, err := a.open(from, f)
		if err != nil {
			return err
		}
		r = opened.Record
	}
	r, err := f.setupAt(r)
	if err != nil {
		return err
	}
	p := r.Final()
	if from == "" {
		p = odds.AtNamedDice(p, text)
	}
	tables, err := odds.Ask(ctx, p, p.Next().Seat, text)
	if err != nil {
		return err
	}
	if f.json {
		return report.ForecastsJSON(screen.Guard(a.Out), tables)
	}
	report.Forecasts(a.out, report.Aliased(p, tables))
	return nil
}
