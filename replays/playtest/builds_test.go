package playtest

import (
	"context"
	"errors"
	"testing"

	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/internal/slow"
)

func TestTheFinalIsAPlainRunOnFreshDice(t *testing.T) {
	slow.Test(t)
	setup, err := openSetup(t, "dojo").Fixed([]string{"Aki.Jab=def1", "Aki.Comet=def2", "Aki.budget=7", "Ryo.Club=atk3"})
	if err != nil {
		t.Fatal(err)
	}
	plan := sim.Plan{Fights: 100, Seed: 5, Workers: 2}
	ranking, err := setup.RankBuilds(t.Context(), Study{Plan: plan, Side: "Aki"})
	if err != nil {
		t.Fatal(err)
	}
	c := contest{trial: trial{Study: Study{Plan: plan}}, setup: setup}
	used := 0
	for _, size := range roundSizes(ranking.Builds) {
		used += c.fightsEach(size)
	}
	plan.Seed = plan.FightSeed(used)
	for i, leader := range ranking.Leaders {
		tally := plainRun(t, c.setupFor(leader), plan)
		if tally.Wins[0] != leader.Wins || leader.Fights != plan.Fights {
			t.Errorf("%s: got %+v, but a plain run gives %v", leader.Summary, leader.Share, tally.Wins)
		}
		if i > 0 && leader.Wins > ranking.Leaders[i-1].Wins {
			t.Errorf("%s is behind a build that won less", leader.Summary)
		}
	}
	if last := ranking.Leaders[len(ranking.Leaders)-1]; !last.Present || !last.Behind.Real() {
		t.Errorf("got %+v last, want the present build, which has no attack", last)
	}
}

func TestAnInterruptedRankingHasNoFinal(t *testing.T) {
	ctx, study := interrupted(t, 300)
	study.Side = "Aki"
	ranking, err := openSetup(t, "dojo").RankBuilds(ctx, study)
	if !errors.Is(err, context.Canceled) || ranking.Finalists != 0 || ranking.Leaders[0].Fights == 0 {
		t.Errorf("got %+v and %v", ranking, err)
	}
}
