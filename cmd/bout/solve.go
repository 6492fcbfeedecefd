package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/playtest"
)

func (a *app) solveCommand() *cobra.Command {
	var f flags
	var vary []string
	c := f.add(&cobra.Command{
		Use:   "solve GAME|FILE",
		Short: "Solve the duel: the winning chance and the best mix at every pair of dice",
		Example: examples(
			"bout solve duel --rule knockdown=12",
			"bout solve roster",
			"bout solve sweep --vary SW.own=0..2",
		),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeTargets,
		RunE:              a.do(func(args []string) error { return a.solve(args[0], &f, vary) }),
	}, "rule", "json", "at", "game")
	c.Flags().StringArrayVar(&vary, "vary", nil,
		"compare the values of a house rule or of NAME.KEY, as `WHAT=A,B,C` or a range such as 1..3; repeatable")
	return c
}

// solve solves a game, or the deck that is in force at a place in a record.
func (a *app) solve(name string, f *flags, vary []string) error {
	found, err := a.resolve(name, f)
	if err != nil {
		return err
	}
	if found.IsGame && (f.at.given || f.game.given) {
		return usagef("--at and --game pick a place in a file, and %s is a game", found.Game.Name)
	}
	r, err := f.setupAt(found.Record)
	if err != nil {
		return err
	}
	if !r.Game.IsSolved() {
		return fmt.Errorf(`%s has too many positions to solve: "bout sim" and "hint" estimate it`, r.Game.Name)
	}
	p := engine.OnGrid(r.Final()).Opening()
	switch {
	case vary != nil:
		return a.solveVariants(r, vary, f.json)
	case found.IsGame && f.json:
		return report.SolutionJSON(a.Out, p)
	case found.IsGame:
		report.Solution(a.out, p)
	case f.json:
		return report.DeckJSON(a.Out, p, r.Game.Cap)
	default:
		report.Deck(a.out, p, r.Game.Cap)
	}
	return nil
}

func (a *app) solveVariants(r *replays.Record, vary []string, asJSON bool) error {
	setups, err := playtest.ToSolve(r).Vary(vary)
	if err != nil {
		return err
	}
	var variants []report.Variant
	for _, setup := range setups {
		opening := engine.OnGrid(setup.Record.Final()).Opening()
		variants = append(variants, report.Variant{Label: setup.Label, Opening: opening})
	}
	if asJSON {
		return report.VariantsJSON(a.Out, variants, r.Game.Cap)
	}
	report.Variants(a.out, variants, r.Game.Cap)
	return nil
}
