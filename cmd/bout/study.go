package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// This file holds the two searches of sim: --target and --builds.

// A percentage is a flag for a share of wins.
type percentage struct {
	share float64 // from 0 to 1
	given bool
}

func (p *percentage) Type() string   { return "PERCENT" }
func (p *percentage) String() string { return "" }

func (p *percentage) Set(text string) error {
	number, hasSign := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || !(value >= 0 && value <= 100) {
		return errors.New("want a percentage from 0 to 100, such as 60")
	}
	if value > 0 && value < 1 && !hasSign {
		return errors.New("want a percentage such as 60; for less than one in a hundred, write " + number + "%")
	}
	p.share = value / 100
	p.given = true
	return nil
}

// checkCombination refuses flags of sim that cannot go together.
func (f *simFlags) checkCombination() error {
	ranks := f.builds != ""
	switch {
	case f.json && f.csv:
		return usagef("--json and --csv cannot go together")
	case f.target.given && ranks:
		return usagef("--target and --builds cannot go together")
	case f.save != "" && (f.target.given || ranks):
		return usagef("--save cannot go with --target or --builds: run the set-up that they find, and save that")
	case f.bestOf > 0 && ranks:
		return usagef("--best-of cannot go with --builds, which ranks by single fights")
	case f.side != "" && !f.target.given:
		return usagef("--side says whose wins --target counts, and there is no --target")
	case f.target.given && f.vary == nil:
		return usagef("--target needs a range to search, as in --vary puncher.count=10..100")
	}
	return nil
}

func (a *app) searchTarget(ctx context.Context, setup *playtest.Setup, plan sim.Plan, f *simFlags) error {
	dial, err := setup.Dial(f.vary)
	if err != nil {
		return err
	}
	first, err := dial.At(0)
	if err != nil {
		return err
	}
	script, err := a.filler([]*playtest.Setup{first}, f.players)
	if err != nil {
		return err
	}
	dial.Seat = func(variant *playtest.Setup) (*playtest.Setup, error) { return filled(variant, script) }
	progress := screen.NewProgress(a.Err, "searching")
	study := playtest.Study{Plan: plan, Side: f.side, Print: a.scriptPrinter(), Progress: progress.Set}
	finding, stopped := dial.Search(ctx, study, f.target.share)
	progress.Clear()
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
	if stopped == nil {
		run.ExpertSample = nearest.SampleExpert(ctx, plan)
	}
	result := report.Search{Finding: finding, Run: run}
	if f.csv || f.json {
		result.ShowDisagreement(a.errs)
	}
	return errors.Join(a.showStudy(result, f), stopped)
}

func (a *app) rankBuilds(ctx context.Context, setup *playtest.Setup, plan sim.Plan, f *simFlags) error {
	setup, err := setup.Unscripted().Fixed(f.vary)
	if err != nil {
		return err
	}
	if f.players != "" || len(setup.EmptySeats()) > 0 {
		seated := []*playtest.Setup{setup}
		if err := a.fillSeats(seated, cmp.Or(f.players, "expert")); err != nil {
			return err
		}
		setup = seated[0]
	}
	start := setup.Record.Final()
	if !f.fights.given {
		plan.Fights = finalFights(start, setup.Roles)
	}
	progress := screen.NewProgress(a.Err, "ranking")
	study := playtest.Study{Plan: plan, Side: f.builds, Print: a.scriptPrinter(), Progress: progress.Set}
	ranking, stopped := setup.RankBuilds(ctx, study)
	progress.Clear()
	if ranking == nil {
		return stopped
	}
	run := report.Simulation{Setup: setup, Start: start, Seed: plan.Seed}
	return errors.Join(a.showStudy(report.Builds{Ranking: ranking, Run: run}, f), stopped)
}

// finalFights returns the fights for each finalist with which a ranking takes about a minute. It does not go by
// the clock, so that a seed repeats the ranking.
func finalFights(start engine.Position, roles []scripts.Role) int {
	const (
		oneOnOne   = 40_000
		scriptCost = 8 // how many times slower a fight is with a Lua player
		least      = 500
	)
	fights := oneOnOne * 2 / start.Seats()
	isSlow := func(role *scripts.Role) bool {
		return role != nil && role.Script != nil && !slices.Contains([]string{"expert", "default"}, role.Script.Name)
	}
	if slices.ContainsFunc(scripts.Cast(start, roles), isSlow) {
		fights /= scriptCost
	}
	return max(least, fights)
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
