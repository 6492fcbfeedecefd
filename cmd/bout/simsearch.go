package main

import (
	"context"
	"errors"
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/playtest"
)

// This file holds the two searches of sim: --target and --builds.

func (a *app) searchTarget(ctx context.Context, setup *playtest.Setup, plan sim.Plan, f *simFlags) error {
	dial, err := setup.Dial(f.vary)
	if err != nil {
		return err
	}
	first, err := dial.At(0)
	if err != nil {
		return err
	}
	script, err := a.fillerScript([]*playtest.Setup{first}, f.filler)
	if err != nil {
		return err
	}
	dial.Seat = func(variant *playtest.Setup) (*playtest.Setup, error) { return filled(variant, script) }
	study, progress := a.study(plan, f, "searching")
	study.Side = f.side
	if middle, err := dial.At((len(dial.Values) - 1) / 2); err == nil && !f.fights.given { // Search reports an error.
		study.Plan.Fights = study.Affordable(ctx, middle, 1)
	}
	finding, stopped := dial.Search(ctx, study, f.target.share)
	progress.clear()
	if finding == nil {
		return stopped
	}
	if finding.Identical {
		a.warnIdentical()
	}
	nearest, err := dial.At(finding.Nearest.Index)
	if err != nil {
		return err
	}
	run := report.Simulation{Setup: nearest, Start: nearest.Record.Final(), Seed: plan.Seed}
	return errors.Join(a.showStudy(report.Search{Finding: finding, Run: run}, f), stopped)
}

func (a *app) rankBuilds(ctx context.Context, setup *playtest.Setup, plan sim.Plan, f *simFlags) error {
	setup, err := setup.Unscripted().Fixed(f.vary)
	if err != nil {
		return err
	}
	seated := []*playtest.Setup{setup}
	if err := a.fillSeats(seated, f.filler); err != nil {
		return err
	}
	setup = seated[0]
	if !f.fights.given {
		plan.Fights = setup.FinalFights()
	}
	study, progress := a.study(plan, f, "ranking")
	study.Side = f.builds
	ranking, stopped := setup.RankBuilds(ctx, study)
	progress.clear()
	if ranking == nil {
		return stopped
	}
	run := report.Simulation{Setup: setup, Start: setup.Record.Final(), Seed: plan.Seed}
	return errors.Join(a.showStudy(report.Builds{Ranking: ranking, Run: run}, f), stopped)
}

// A studyReport is a result that can be shown in each of sim's forms.
type studyReport interface {
	Show(*screen.Screen)
	Fields() engine.Object
	CSV(io.Writer) error
}

func (a *app) showStudy(r studyReport, f *simFlags) error {
	switch {
	case f.csv:
		return r.CSV(screen.Guard(a.Out))
	case f.json:
		return report.JSON(screen.Guard(a.Out), r.Fields())
	}
	r.Show(a.out)
	return nil
}

func (a *app) warnIdentical() {
	a.errs.Line(screen.Plain, "Every variant played the same fights: --vary changed no choice and no roll. "+
		"Either it never came into play, or it is a script's parameter that is misspelt.")
	a.errs.Flush()
}
