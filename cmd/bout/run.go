package main

import (
	"github.com/spf13/cobra"

	"github.com/bout/bout/repl"
	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/scripts"
)

func (a *app) runCommand() *cobra.Command {
	var f flags
	var verbose, noRecord bool
	c := &cobra.Command{
		Use:   "run SCRIPT [ARG...]",
		Short: "Run a Lua script that drives fights",
		Args:  cobra.MinimumNArgs(1),
		RunE: a.do(func(args []string) error {
			load := func(name string) (*scripts.Script, error) { return scripts.Load(nil, name) }
			if args[0] == "-" {
				load = func(string) (*scripts.Script, error) { return scripts.ReadFrom("stdin", a.In) }
			}
			script, err := load(args[0])
			if err != nil {
				return err
			}
			options := command.Options{Seed: f.seed.value, NoRecord: noRecord}
			return repl.RunScript(script, args[1:], verbose, options, a.Streams)
		}),
	}
	c.Flags().BoolVar(&verbose, "verbose", false, "tell the fights as they are played")
	c.Flags().BoolVar(&noRecord, "no-record", false, "record nothing")
	return f.add(c, "seed")
}
