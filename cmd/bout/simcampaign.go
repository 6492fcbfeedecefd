package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/party"
	"github.com/bout/bout/replays/playtest"
	"github.com/bout/bout/scripts"
)

// simCampaign sends one party through several scenarios.
func (a *app) simCampaign(ctx context.Context, names []string, f *simFlags) error {
	if f.target.given || f.builds != "" || f.bestOf > 0 || f.save != "" || f.director != "" || f.at.given || f.game.given {
		return usagef("several scenarios cannot go with --target, --builds, --best-of, --save, --director, --at or --game")
	}
	if err := f.checkCombination(); err != nil {
		return err
	}
	campaign, plan, err := a.prepareCampaign(names, f)
	if err != nil {
		return err
	}
	variants, err := campaign.Vary(f.vary)
	if err != nil {
		return err
	}
	if err := a.fillStages(variants, f.players); err != nil {
		return err
	}
	study, progress := a.study(plan, f, "fighting")
	if !f.fights.given {
		for _, stage := range variants[0].Stages {
			study.Plan.Fights = study.Affordable(ctx, stage.Setup, len(variants)*len(names))
		}
	}
	results := report.Journeys{Seed: plan.Seed}
	for i := 0; err == nil && i < len(variants); i++ {
		var journey *playtest.Journey
		if journey, err = study.Travel(ctx, variants[i], len(variants)); journey != nil {
			results.All = append(results.All, journey)
		}
	}
	progress.clear()
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	switch out := screen.Guard(a.Out); {
	case f.csv:
		return errors.Join(results.CSV(out), err)
	case f.json:
		return errors.Join(report.JSON(out, results.Fields(f.vary != nil)), err)
	}
	results.Show(a.out)
	return err
}

// prepareCampaign sets each scenario up around the party of --party, or else the first scenario's own.
func (a *app) prepareCampaign(names []string, f *simFlags) (c playtest.Campaign, plan sim.Plan, err error) {
	plan = f.plan()
	roles, err := f.roles()
	if err != nil {
		return c, plan, err
	}
	first, err := a.openSetup(names[0], &f.flags)
	if err != nil {
		return c, plan, err
	}
	if c.Team, err = party.TeamOf(first, first.Final()); err != nil {
		return c, plan, err
	}
	first.SetTag(party.TeamTag, c.Team)
	travellers := &party.Party{Name: c.Team, Record: first}
	if f.party != "" {
		if travellers, err = party.Open(f.party); err != nil {
			return c, plan, err
		}
	}
	var met []string
	unseated := roles
	for i, name := range names {
		r := first
		if i > 0 {
			if r, err = a.openStage(name, travellers, met, f); err != nil {
				return c, plan, fmt.Errorf("%s: %w", name, err)
			}
		}
		isAbsent := func(role scripts.Role) bool { return engine.Holders(r.Final(), role.Name) == nil }
		unseated = slices.DeleteFunc(slices.Clone(unseated), func(role scripts.Role) bool { return !isAbsent(role) })
		present := slices.DeleteFunc(slices.Clone(roles), isAbsent)
		setup, err := playtest.New(r, r.Root.End(), f.houseRules(), present)
		if err != nil {
			return c, plan, fmt.Errorf("%s: %w", name, err)
		}
		report.IdleTags(a.errs, r, r.Final(), roles, "--npc %s=FILE")
		met = append(met, engine.Names(r.Final())...)
		c.Stages = append(c.Stages, playtest.Stage{Name: name, Setup: setup})
	}
	a.errs.Flush()
	if len(unseated) > 0 {
		return c, plan, fmt.Errorf("--npc: no scenario has a fighter or a team %q", unseated[0].Name)
	}
	return c, plan, nil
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

func (a *app) fillStages(variants []playtest.Campaign, players string) error {
	var setups []*playtest.Setup
	for _, variant := range variants {
		for _, stage := range variant.Stages {
			setups = append(setups, stage.Setup)
		}
	}
	if err := a.fillSeats(setups, players); err != nil {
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
