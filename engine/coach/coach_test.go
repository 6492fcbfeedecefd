package coach

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/internal/enginetest"
)

const (
	smallShonen = "fighter Aki limit=1 Jab=atk2 Smash=atk4 Guard=def2; fighter Bo limit=1 Club=atk3 Hide=def3\nAki Jab @Bo (1,1); Bo take"
	smallBrawl  = "hero Guy dragon; goon clubber x3; goon shotgunner"
)

func after(t *testing.T, name, rules, lines string) engine.Position {
	t.Helper()
	game, err := games.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Play(t, game, rules, lines).Position
}

func hint(t *testing.T, c Coach, p engine.Position, seat int) Counsel {
	t.Helper()
	counsel, err := c.Hint(t.Context(), Setting{}, p, seat)
	if err != nil {
		t.Fatal(err)
	}
	return counsel
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.7f, want %.7f", what, got, want)
	}
}

func TestEveryCardOfTheBestMixIsWorthTheSame(t *testing.T) {
	counsel := hint(t, Coach{}, after(t, "duel", "", "gm set P1 die=10"), 0)
	const known = 0.640233 // for a d10 against a d8
	total := 0.0
	for _, advice := range counsel.Choices {
		total += advice.Often
		if advice.Often > 0 {
			near(t, advice.Text, advice.Win, known, 2e-6)
		} else if advice.Win > known+2e-6 {
			t.Errorf("%s is left out of the mix, and wins %f", advice.Text, advice.Win)
		}
	}
	near(t, "the sum of the mix", total, 1, 1e-9)
	if !counsel.Exact {
		t.Error("the hint is not called exact")
	}
}

func TestAHintDoesNotSeeAWaitingCard(t *testing.T) {
	start := after(t, "duel", "", "")
	want := hint(t, Coach{}, start, 1)
	for _, card := range start.Legal(0, nil) {
		p := start.CopyTo(nil)
		p.Apply(card, nil)
		if got := hint(t, Coach{}, p, 1); !reflect.DeepEqual(got, want) {
			t.Errorf("against %s the hint is %v, want %v", start.Label(card), got, want)
		}
	}
}

func TestRevealedCardsAverageToTheChanceBefore(t *testing.T) {
	for _, rules := range []string{"", "rounds=1", "rounds=3"} {
		p := after(t, "duel", rules, "gm set P1 die=12")
		oracle := new(Oracles).Solved(p)
		mean := 0.0
		for _, first := range oracle.Choices(p, 0) {
			for _, second := range oracle.Choices(p, 1) {
				revealed := p.CopyTo(nil)
				revealed.Apply(first.Action, nil)
				revealed.Apply(second.Action, nil)
				mean += first.Often * second.Often * oracle.Win(revealed, 0)
			}
		}
		near(t, "the mean under "+rules, mean, oracle.Win(p, 0), 1e-6)
	}
}

func TestOraclesTellDecksAndHouseRulesApart(t *testing.T) {
	var known Oracles
	usual := known.Solved(after(t, "duel", "", ""))
	if known.Solved(after(t, "duel", "knockdown=3", "")) == usual {
		t.Error("other house rules got the same oracle")
	}
	if known.Solved(after(t, "duel", "", "define card FS own=2")) == usual {
		t.Error("another deck got the same oracle")
	}
	if known.Solved(after(t, "duel", "", "gm set P1 die=10")) != usual {
		t.Error("the first deck was solved twice")
	}
	if _, err := known.Of(t.Context(), after(t, "brawl", "", smallBrawl), nil); err == nil {
		t.Error("a game without a solver got an oracle")
	}
}

func TestASmallFightGetsTheOraclesChances(t *testing.T) {
	p := after(t, "shonen", "", smallShonen)
	counsel := hint(t, Coach{}, p, 0)
	oracle, err := new(Oracles).Of(t.Context(), p, nil)
	if err != nil || !counsel.Exact || counsel.Unit != "dice of fallout" || len(counsel.Choices) < 2 {
		t.Fatalf("got %+v and %v", counsel, err)
	}
	near(t, "the first choice", counsel.Choices[0].Win, oracle.Win(p, p.Side(0)), 3e-4)
	rated := oracle.Choices(p, 0)
	for _, advice := range counsel.Choices {
		i := slices.IndexFunc(rated, func(r engine.Rated) bool { return p.Label(r.Action) == advice.Text })
		if i < 0 || advice.Margin != 0 {
			t.Fatalf("%+v is no exact legal choice", advice)
		}
		near(t, advice.Text, advice.Win, rated[i].Win, 1e-6)
	}
}

func TestAnEstimateRepeatsAndFollowsItsSeed(t *testing.T) {
	p := after(t, "brawl", "", smallBrawl)
	first := hint(t, Coach{Seed: 1, MostWork: 0.02}, p, 0)
	if first.Exact || first.Choices[0].Margin == 0 {
		t.Errorf("an estimate is given as exact: %+v", first)
	}
	if again := hint(t, Coach{Seed: 1, MostWork: 0.02}, p, 0); !reflect.DeepEqual(again, first) {
		t.Errorf("the same coach says %+v and then %+v", first, again)
	}
	if other := hint(t, Coach{Seed: 2, MostWork: 0.02}, p, 0); reflect.DeepEqual(other, first) {
		t.Error("another seed gives the same figures")
	}
}

func TestARationIsMeteredAndSolvesNothing(t *testing.T) {
	const work = 0.01
	spent := 0.0
	ration := &Ration{Work: work, Meter: func(work float64) { spent += work }}
	counsel := hint(t, Coach{Ration: ration}, after(t, "shonen", "", smallShonen), 0)
	if counsel.Exact || spent < work/3 || spent > 3*work {
		t.Errorf("exact: %t, after work of %g, want an estimate for about %g", counsel.Exact, spent, work)
	}
}

func TestAFighterAtTheLimitIsShownHowToGoOn(t *testing.T) {
	p := after(t, "shonen", "", "fighter Aki Smash=atk4; fighter Bo limit=0 Club=atk3\nAki Smash @Bo (2,2,2,2); Bo take")
	counsel := hint(t, Coach{MostWork: 0.02}, p, 1)
	if len(counsel.Choices) != 1 || counsel.Choices[0].Text != "succumb" {
		t.Errorf("within the limit the choices are %+v, want only to succumb", counsel.Choices)
	}
	if len(counsel.PastLimit) != 1 || counsel.PastLimit[0].Text != "escalate" || counsel.PastLimit[0].Cost < 1 {
		t.Errorf("past the limit they are %+v, want to escalate for a die or more", counsel.PastLimit)
	}
}

func TestACancelledHintStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Coach{}).Hint(ctx, Setting{}, after(t, "brawl", "", smallBrawl), 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
