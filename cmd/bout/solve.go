package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/report"
)

func (a *app) solveCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use:   "solve GAME|FILE",
		Short: "Solve the duel: the winning chance and the best mix at every pair of dice",
		Example: examples(
			"bout solve duel --rule knockdown=12",
			"bout solve sweep",
		),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeTargets,
		RunE:              a.do(func(args []string) error { return a.solve(args[0], &f) }),
	}, "rule", "json", "at", "game")
}

// solve solves a game, or the deck that is in force at a place in a record.
func (a *app) solve(name string, f *flags) error {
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
