package review

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays"
)

func reviewed(t *testing.T, text string) (*replays.Record, *Report) {
	t.Helper()
	r, err := replays.NewReader("test", strings.NewReader(text)).Pick(1)
	if err != nil {
		t.Fatal(err)
	}
	report, err := Of(context.Background(), coach.Coach{}, r)
	if err != nil {
		t.Fatal(err)
	}
	return r, report
}

func TestSkillAndLuckAddUpToTheResult(t *testing.T) {
	for seed, rules := range []string{"", "", "start=d12", "rounds=4", "knockdown=6 block-tie=attacker"} {
		r := replays.New(games.Default())
		r.AddRules(rules)
		m := engine.Match{Game: r.Game}
		m.Reset(r.Start().Position, uint64(seed), 0, 0)
		m.Play([]engine.Player{engine.Random{}, engine.Random{}})
		r.Transcribe(&m)
		report, _ := Of(context.Background(), coach.Coach{}, r)
		fight, total := report.Fights[0], 0.5
		for _, d := range fight.Decisions {
			total += map[string]float64{"P1": -d.Loss, "P2": d.Loss}[d.Side]
		}
		for _, roll := range fight.Rolls {
			total += roll.Luck["P1"]
		}
		side, result := fight.Sides[0], map[string]float64{"P1": 1, "draw": 0.5}[r.Tag("Result")]
		if math.Abs(total-result) > 1e-9 || math.Abs(side.Start+side.Skill+side.Luck-result) > 1e-9 || len(fight.Decisions) != 2*r.Root.End().Number {
			t.Errorf("under %q the parts come to %g and %+v, want %g", rules, total, side, result)
		}
	}
}

func TestACardIsJudgedAgainstTheMix(t *testing.T) {
	_, lucky := reviewed(t, "FS (8) vs TH (1,1)")
	_, unlucky := reviewed(t, "FS (1,1) vs BL (8)")
	a, b := lucky.Fights[0].Decisions, unlucky.Fights[0].Decisions
	if a[0].Loss != b[0].Loss || a[0].Mark != "?" || a[0].Better != "BL" || a[1].Loss != 0 || b[1].Mark != "" {
		t.Errorf("got %+v and %+v", a, b)
	}
}

func TestRulingsAreNeitherSkillNorLuck(t *testing.T) {
	_, report := reviewed(t, "BL vs BL\ngm set P1 die=10\nBL vs BL\ngm end P2\nfight\nBL vs BL")
	if side := report.Fights[0].Sides[0]; len(report.Fights) != 2 || math.Abs(side.Rulings+0.5) > 1e-6 || side.End != 0 {
		t.Errorf("got %d fights, and %+v", len(report.Fights), side)
	}
}

func TestWritingKeepsPeoplesWork(t *testing.T) {
	text := "1. P1 FS! d8 (8) vs P2 FS d8 (1)  # review: my own words\n2. P1 BL d10 vs P2 BL d8\n"
	var passes []string
	for range 2 {
		r, report := reviewed(t, text)
		report.Write(r, func(*replays.Node) {})
		written, _ := r.Bytes()
		text, passes = string(written), append(passes, string(written))
	}
	if passes[0] != passes[1] || !strings.Contains(text, "P1 FS! d8 (8) vs P2 FS? d8 (1)  # review: my own words\n# review: P1 FS gives up 6.9 points. Play Block: ") {
		t.Errorf("got\n%s\nand then\n%s", passes[0], passes[1])
	}
}

func TestAnEstimateMarksABlunderAndNotNoise(t *testing.T) {
	const setup = "[Game \"brawl\"]\nhero Guy blaze; goon shotgunner x2; goon puncher x2\n"
	r, report := reviewed(t, setup+"Guy hit @Puncher1 2d6 (1,1); Guy boost; Guy land\nend\nShotgunner1 strike (6,6); Guy take")
	report.Write(r, func(*replays.Node) {})
	marks := ""
	for _, d := range report.Fights[0].Decisions {
		if marks += d.Mark; d.Mark != "" && d.Loss < d.Error {
			t.Errorf("%+v is marked inside its noise", d)
		}
	}
	if text, _ := r.Bytes(); report.Exact || !strings.Contains(string(text), "2. end??  # review: Guy end gives up") {
		t.Errorf("got the marks %q in\n%s", marks, text)
	}
	if _, report = reviewed(t, setup+"gm set Guy hp=900\nGuy wait"); report.Fights[0].Decisions[0].Mark != "" {
		t.Errorf("a move that risks nothing is marked: %+v", report.Fights[0].Decisions[0])
	}
}

func TestAFreeActionBeforeTheBestMoveIsNoMistake(t *testing.T) {
	slow.Test(t)
	opened, _ := replays.Open("kingpin", 1, nil)
	opened.Root.End().Append("Lin grab bat", true)
	report, _ := Of(context.Background(), coach.Coach{}, opened.Record)
	if d := report.Fights[0].Decisions[0]; d.Mark != "" {
		t.Errorf("got %+v", d)
	}
}

func TestACampaignIsReviewedFightByFight(t *testing.T) {
	opened, _ := replays.Open("campaign", 1, nil)
	report, _ := Of(context.Background(), coach.Coach{}, opened.Record)
	if len(report.Fights) != 2 || report.Fights[0].Sides[0].End != 1 || report.Fights[1].Sides[0].End != 0 || report.Fights[1].Curve[0].Move != 5 {
		t.Fatalf("got %+v", report.Fights)
	}
	for _, side := range report.Fights[1].Sides {
		if math.Abs(side.Start+side.Skill+side.Luck-side.End) > 1e-9 {
			t.Errorf("%+v does not add up", side)
		}
	}
}

func TestASecondReviewReplacesOnlyItsOwnMarks(t *testing.T) {
	rewritten := func(text string) string {
		r, report := reviewed(t, text)
		report.Write(r, func(*replays.Node) {})
		written, _ := r.Bytes()
		return string(written)
	}
	const moves = "P1 FS d8 (1) vs P2 FS d8 (1)\ngm set P1 die=8; gm set P2 die=8\nP1 FS? d8 (1,1) vs P2 BL d8 (2)\n"
	first := rewritten(moves)
	if strings.Count(first, "FS?") != 3 || rewritten(first) != first {
		t.Fatalf("got\n%s", first)
	}
	if cleared := strings.Replace(first, "P2 FS?", "P2 FS", 1); rewritten(cleared) != cleared {
		t.Errorf("a cleared mark comes back in\n%s", rewritten(cleared))
	}
	const rules = "[Rules \"knockdown=3\"]\n"
	if got, want := rewritten(rules+first), rewritten(rules+moves); got != want || got == first {
		t.Errorf("under other rules, got\n%s\nwant\n%s", got, want)
	}
	r, _ := reviewed(t, first)
	lines := Erase(r, func(*replays.Node) {})
	if text, _ := r.Bytes(); lines != 2 || strings.Count(string(text), "?") != 1 || strings.Contains(string(text), "#") {
		t.Errorf("erasing changes %d lines, and leaves\n%s", lines, text)
	}
}
