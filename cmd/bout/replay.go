package main

import (
	"github.com/spf13/cobra"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
)

func (a *app) replayCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use:   "replay FILE",
		Short: "Step through a record and annotate it, or print it when piped",
		Example: examples(
			"bout replay last",
			"bout replay first-duel --at 3 --json",
		),
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: a.do(func(args []string) error {
			return a.replay(args, &f)
		}),
	}, "at", "json", "game", "npc", "seed")
}

// replay opens the prompt on a terminal, and otherwise prints the record.
func (a *app) replay(args []string, f *flags) error {
	if !f.json && args[0] != "-" && screen.IsTerminal(a.In) && screen.IsTerminal(a.Out) {
		options, err := f.promptOptions(command.Options{Replay: true}, args)
		if err != nil {
			return err
		}
		return repl.Run(options, a.Streams)
	}
	opened, err := a.open(args[0], f)
	if err != nil {
		return err
	}
	at, err := f.node(opened.Record)
	if err != nil {
		return err
	}
	if f.json {
		return report.JSON(screen.Guard(a.Out), engine.Snapshot(opened.Game, opened.At(at).Position))
	}
	return report.Narrate(a.out, opened.Record, at)
}
