package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/playtest"
)

func (a *app) solveCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use: "solve GAME|FILE", Short: "Solve the duel: the winning chance and the best mix at every pair of dice",
		Example: "  bout solve duel --rule knockdown=12\n  bout solve sweep",
		Args:    cobra.ExactArgs(1), ValidArgsFunction: completeTargets,
		RunE: a.do(func(args []string) error {
			game, err := games.Find(args[0])
			if err != nil {
				return a.solveRecord(args[0], &f)
			}
			if f.at.given || f.game.given {
				return usagef("--at and --game pick a place in a file, and %s is a game", game.Name)
			}
			p, err := solvable(replays.New(game), &f)
			if err != nil {
				return err
			}
			if f.json {
				return report.SolutionJSON(a.Out, p)
			}
			report.Solution(a.out, p)
			return nil
		}),
	}, "rule", "json", "at", "game")
}

// solveRecord solves the deck that is in force at a place in a record.
func (a *app) solveRecord(name string, f *flags) error {
	opened, err := a.open(name, f)
	if err != nil {
		return playtest.GameOrFile(name, err)
	}
	at, err := f.node(opened.Record)
	if err != nil {
		return err
	}
	p, err := solvable(opened.Record.Setup(at), f)
	if err != nil {
		return err
	}
	if f.json {
		return report.DeckJSON(a.Out, p, opened.Game.Cap)
	}
	report.Deck(a.out, p, opened.Game.Cap)
	return nil
}

// solvable returns the start of a new fight with the deck that r ends with, under the house rules of r and f.
func solvable(r *replays.Record, f *flags) (engine.Solvable, error) {
	if err := r.AddRules(f.houseRules()); err != nil {
		return nil, err
	}
	dealer, ok := r.Final().(engine.Dealer)
	if !ok {
		return nil, fmt.Errorf("%s has too many positions to solve: \"bout sim\" and \"hint\" estimate it", r.Game.Name)
	}
	return dealer.Opening(), nil
}
