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
	var savedIn encodingName
	c := &cobra.Command{
		Use:               "fmt FILE...",
		Short:             "Print records in the canonical form",
		Example:           examples("bout fmt -w fight.bout", "bout fmt -w --encoding windows-1251 fight.bout bot.lua"),
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: a.do(a.eachFile(func(in *replays.Input) error {
			switch {
			case write && in.Path == "":
				return fmt.Errorf("%s is no file of yours, so it cannot be rewritten: leave out -w", in.Name)
			case savedIn.Encoding != nil && write:
				in.Close()
				return replays.ConvertFile(in.Path, savedIn.Encoding)
			case savedIn.Encoding != nil:
				return replays.Convert(screen.Guard(a.Out), in.Name, in, savedIn.Encoding)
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
	c.Flags().Var(&savedIn, "encoding", "convert records, scripts or other text to UTF-8 from this, such as windows-1252")
	f.add(c, "game")
	c.MarkFlagsMutuallyExclusive("encoding", "game")
	return c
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
