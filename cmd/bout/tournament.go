package main

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/playtest"
)

func (a *app) tournamentCommand() *cobra.Command {
	f := simFlags{seatsAll: true}
	c := &cobra.Command{
		Use:   "tournament GAME or FILE SCRIPT...",
		Short: "Play every script against every other, both ways round",
		Example: examples(
			"bout tournament duel expert reader turtle mine.lua",
		),
		Args:              cobra.MinimumNArgs(3),
		ValidArgsFunction: completing(games.Names, recordNames, scriptNames),
		RunE: a.doUntilInterrupted(func(ctx context.Context, args []string) error {
			return a.tournament(ctx, args, &f)
		}),
	}
	c.Flags().StringVar(&f.save, "save", "", "write the fights to this new `FILE`, in order")
	return f.add(c, 500, "fights for each pair, each way round")
}

func (a *app) tournament(ctx context.Context, args []string, f *simFlags) error {
	setup, plan, err := a.prepare(args[0], f)
	if err != nil {
		return err
	}
	if f.npcs != nil {
		a.errs.Line(screen.Plain, "--npc has no effect here: the scripts of a tournament play every seat.")
		a.errs.Flush()
	}
	names := args[1:]
	study, progress := a.study(plan, f, "fighting")
	study.Plan.Progress = func(done int) { study.Progress(done, len(names)*(len(names)-1)*plan.Fights) }
	standings, err := holdTournament(ctx, setup, study, names, f.save)
	progress.clear()
	if standings == nil {
		return err
	}
	result := report.Tournament{Names: names, Standings: standings, Seed: plan.Seed, BestOf: plan.BestOf}
	if f.json {
		err = errors.Join(err, report.JSON(screen.Guard(a.Out), result.Fields()))
	} else {
		result.Show(a.out)
	}
	if err == nil && slices.ContainsFunc(standings, func(s sim.Standing) bool { return s.Forfeits > 0 }) {
		return errReported
	}
	return err
}

// holdTournament plays a tournament, and writes its fights to a new file unless the path is empty.
func holdTournament(
	ctx context.Context, setup *playtest.Setup, study playtest.Study, names []string, path string,
) (standings []sim.Standing, err error) {
	err = replays.Create(path, func(w io.Writer) (err error) {
		if w != nil {
			study.Plan = setup.Saving(study.Plan, w)
			study.Plan.Write = nil // A tournament describes its own fights.
		}
		standings, err = setup.Tournament(ctx, study, names)
		return err
	})
	return standings, err
}
