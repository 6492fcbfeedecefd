package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
)

func (a *app) fmtCommand() *cobra.Command {
	var f flags
	var write bool
	c := &cobra.Command{
		Use:               "fmt FILE...",
		Short:             "Print records in the canonical form",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: a.do(a.eachFile(func(in *replays.Input) error {
			switch {
			case write && in.Path == "":
				return fmt.Errorf("%s is no file of yours, so it cannot be rewritten: leave out -w", in.Name)
			case f.game.given:
				return a.formatOne(in, f.game.value, write)
			case !write:
				return replays.Format(screen.Guard(a.Out), in.Name, in)
			}
			in.Close()
			return replays.FormatFile(in.Path)
		})),
	}
	c.Flags().BoolVarP(&write, "write", "w", false, "rewrite the files in place")
	return f.add(c, "game")
}

func (a *app) formatOne(in *replays.Input, number int, write bool) error {
	opened, err := in.Load(number)
	if err != nil {
		return err
	} else if write {
		return opened.File.Save(opened.Record)
	}
	text, err := opened.Bytes()
	if err == nil {
		_, err = screen.Guard(a.Out).Write(text)
	}
	return err
}
