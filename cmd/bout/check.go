package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
	"github.com/bout/bout/scripts"
)

func (a *app) checkCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use:               "check FILE...",
		Short:             "Verify every line of every record, or that a Lua script loads",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: a.do(a.eachFile(func(in *replays.Input) error {
			if filepath.Ext(in.Name) == ".lua" {
				return a.checkScript(in.Name)
			}
			if !f.game.given {
				return a.check(in)
			}
			opened, err := in.Load(f.game.value)
			if err != nil {
				return err
			}
			if err := series.CheckTag(opened.Record); err != nil {
				return fmt.Errorf("%s: record %d: %w", in.Name, f.game.value, err)
			}
			a.out.Line(screen.Plain, "%s: record %d is ok", in.Name, f.game.value)
			return nil
		})),
	}, "game")
}

func (a *app) checkScript(path string) error {
	script, err := scripts.Read(path)
	if err != nil {
		return err
	}
	if err := script.CheckAlone(games.All()); err != nil {
		return err
	}
	a.out.Line(screen.Plain, "%s: loads", path)
	return nil
}

func (a *app) check(in *replays.Input) error {
	reader := replays.NewReader(in.Name, in)
	var records, bad int
	for err := reader.CheckWith(series.CheckTag); err != io.EOF; err = reader.CheckWith(series.CheckTag) {
		records++
		if err != nil {
			bad++
			a.errs.Error(err)
			a.errs.Flush()
		}
	}
	switch {
	case records == 0:
		return fmt.Errorf("%s: %w", in.Name, replays.ErrEmpty)
	case bad == 0:
		a.out.Line(screen.Plain, "%s: ok, %s", in.Name, notation.Plural(records, "record"))
		return nil
	case records > 1:
		a.errs.Line(screen.Plain, "%s: %d bad of %d records", in.Name, bad, records)
	}
	return errReported
}
