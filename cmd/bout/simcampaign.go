package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// simCampaign sends one party through several scenarios.
func (a *app) simCampaign(ctx context.Context, names []string, f *simFlags) error {
	if err := f.checkForCampaign(); err != nil {
		return err
	}
	campaign, err := a.prepareCampaign(names, f)
	if err != nil {
		return err
	}
	variants, err := campaign.Vary(f.vary)
	if err != nil {
		return err
	}
	if err := a.fillStages(variants, f.filler); err != nil {
		return err
	}
	results, stopped := a.travel(ctx, variants, f)
	if stopped != nil && !errors.Is(stopped, context.Canceled) {
		return stopped
	}
	out := screen.Guard(a.Out)
	switch {
	case f.csv:
		err = results.CSV(out)
	case f.json:
		err = report.JSON(out, results.Fields(f.vary != nil))
	default:
		results.Show(a.out)
	}
	return errors.Join(err, stopped)
}

func (f *simFlags) checkForCampaign() error {
	isStudy := f.target.given || f.builds != ""
	isForOneRecord := f.bestOf > 0 || f.save != "" || f.director != "" || f.at.given || f.game.given
	if isStudy || isForOneRecord {
		return usagef("several scenarios cannot go with --target, --builds, --best-of, --save, --director, --at or --game")
	}
	return f.checkCombination()
}

// travel plays each variant of a campaign. With an error, it also returns what was done until then.
func (a *app) travel(ctx context.Context, variants []playtest.Campaign, f *simFlags) (report.Journeys, error) {
	plan := f.plan()
	study, progress := a.study(plan, f, "fighting")
	defer progress.clear()
	if !f.fights.given { // Each stage may lower the number, so the slowest decides.
		stages := variants[0].Stages
		for _, stage := range stages {
			study.Plan.Fights = study.Affordable(ctx, stage.Setup, len(variants)*len(stages))
		}
	}
	results := report.Journeys{Seed: plan.Seed}
	for _, variant := range variants {
		journey, err := study.Travel(ctx, variant, len(variants))
		if journey != nil {
			results.All = append(results.All, journey)
		}
		if err != nil {
			return results, err
		}
	}
	return results, nil
}

// prepareCampaign sets each scenario up around one party.
func (a *app) prepareCampaign(names []string, f *simFlags) (playtest.Campaign, error) {
	roles, err := f.roles()
	if err != nil {
		return playtest.Campaign{}, err
	}
	team, records, err := a.openStages(names, f)
	if err != nil {
		return playtest.Campaign{}, err
	}
	campaign := playtest.Campaign{Team: team}
	defer a.errs.Flush()
	for i, r := range records {
		isAbsent := func(role scripts.Role) bool { return !isIn(r, role) }
		present := slices.DeleteFunc(slices.Clone(roles), isAbsent)
		setup, err := playtest.New(r, r.Root.End(), f.houseRules(), present)
		if err != nil {
			return playtest.Campaign{}, fmt.Errorf("%s: %w", names[i], err)
		}
		report.IdleTags(a.errs, r, r.Final(), roles, "--npc %s=FILE")
		campaign.Stages = append(campaign.Stages, playtest.Stage{Name: names[i], Setup: setup})
	}
	for _, role := range roles {
		if !slices.ContainsFunc(records, func(r *replays.Record) bool { return isIn(r, role) }) {
			return playtest.Campaign{}, fmt.Errorf("--npc: no scenario has a fighter or a team %q", role.Name)
		}
	}
	return campaign, nil
}

func isIn(r *replays.Record, role scripts.Role) bool {
	return engine.Holders(r.Final(), role.Name) != nil
}

// openStages returns each scenario with the party of --party in it, or else with the first scenario's own.
func (a *app) openStages(names []string, f *simFlags) (team string, records []*replays.Record, err error) {
	first, err := a.openSetup(names[0], &f.flags)
	if err != nil {
		return "", nil, err
	}
	team, err = party.TeamOf(first, first.Final())
	if err != nil {
		return "", nil, err
	}
	first.SetTag(party.TeamTag, team)
	travellers := &party.Party{Name: team, Record: first}
	if f.party != "" {
		travellers, err = party.Open(f.party)
		if err != nil {
			return "", nil, err
		}
	}
	records = []*replays.Record{first}
	met := engine.Names(first.Final())
	for _, name := range names[1:] {
		r, err := a.openStage(name, travellers, met, f)
		if err != nil {
			return "", nil, fmt.Errorf("%s: %w", name, err)
		}
		records = append(records, r)
		met = append(met, engine.Names(r.Final())...)
	}
	return team, records, nil
}

func (a *app) openStage(name string, travellers *party.Party, met []string, f *simFlags) (*replays.Record, error) {
	found, err := a.resolve(name, &f.flags)
	if err != nil {
		return nil, err
	}
	scenario, err := found.WithCast()
	if err != nil {
		return nil, err
	}
	return a.enter(travellers, scenario, met...)
}

// fillStages is fillSeats for every stage of every variant.
func (a *app) fillStages(variants []playtest.Campaign, filler string) error {
	var setups []*playtest.Setup
	for _, variant := range variants {
		for _, stage := range variant.Stages {
			setups = append(setups, stage.Setup)
		}
	}
	if err := a.fillSeats(setups, filler); err != nil {
		return err
	}
	for _, variant := range variants {
		for i := range variant.Stages {
			variant.Stages[i].Setup = setups[0]
			setups = setups[1:]
		}
	}
	return nil
}
