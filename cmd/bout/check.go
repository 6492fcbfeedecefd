package main

import (
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

func (a *app) checkCommand() *cobra.Command {
	var f flags
	return f.add(&cobra.Command{
		Use:               "check FILE...",
		Short:             "Verify every line of every record",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeRecords,
		RunE: a.do(a.eachFile(func(in *replays.Input) error {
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

func (a *app) check(in *replays.Input) error {
	reader := replays.NewReader(in.Name, in)
	var records, bad int
	for err := reader.CheckWith(series.CheckTag); err != io.EOF; err = reader.CheckWith(series.CheckTag) {
		if err != nil && filepath.Ext(in.Name) == ".lua" {
			return fmt.Errorf("%s is a script, and check is for records. To try a script, let it play, "+
				"as in: bout sim duel --npc P2=%s", in.Name, in.Name)
		}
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
