package sim_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/engine/solve"
	"github.com/bout/bout/internal/slow"
)

const rivals = "fighter Kaito Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3; fighter Oni limit=3 Club=atk6 Hide=def4 Roar=hin2"

// crowd is a tough hero against goons of each kind, so that both sides get to decide at any size.
func crowd(goons int) string {
	return fmt.Sprintf("define class titan hp=%d fury=8 clarity=4 like=dragon; hero Guy titan; goon puncher x%d; goon clubber x%d; goon cutter x%d; goon shotgunner x%d",
		goons*goons/2, goons*4/10, goons*3/10, goons*2/10, goons/10)
}

// planOf seats the first player everywhere, and any others in the first seats.
func planOf(t testing.TB, name, setup string, players ...engine.Player) sim.Plan {
	game, _ := games.Find(name)
	start := enginetest.Play(t, game, "", setup).Position
	return sim.Plan{Game: game, Start: start, Seed: 1, Workers: 1, Players: func() ([]engine.Player, error) {
		seated := slices.Repeat(players[:1], start.Seats())
		copy(seated, players[1:])
		return seated, nil
	}}
}

func tally(t *testing.T, plan sim.Plan, fights int) *sim.Tally {
	t.Helper()
	plan.Fights = fights
	tally, err := sim.Run(context.Background(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %g, want %g within %g", what, got, want, within)
	}
}

// always plays the nth legal choice.
type always int

func (n always) Choose(m *engine.Match, seat int) (engine.Action, error) {
	return m.Legal(seat)[n], nil
}

const heavy, block always = 1, 4

// The bounds are four standard errors.
func TestExactValuesOfTheDuel(t *testing.T) {
	slow.Test(t)
	random := tally(t, planOf(t, "duel", "", engine.Random{}), 400_000)
	near(t, "the mean of the rounds", random.Rounds.Mean(), 14.8595, 0.075)
	near(t, "the share of draws", float64(random.Draws)/400_000, 0.000245, 0.0001)
	near(t, "the wins of Heavy Strike", float64(tally(t, planOf(t, "duel", "", engine.Random{}, heavy), 100_000).Wins[0])/100_000, 0.6830, 0.006)
}

func TestEndlessFightsAreCountedApart(t *testing.T) {
	if got := tally(t, planOf(t, "duel", "", block), 10); got.Unfinished != 10 || got.Draws != 0 || got.Rounds.N != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestWorkersDoNotChangeTheResult(t *testing.T) {
	for _, plan := range []sim.Plan{planOf(t, "duel", "", engine.Random{}), planOf(t, "shonen", rivals, engine.Default{}), planOf(t, "brawl", crowd(10), engine.Random{})} {
		one := tally(t, plan, 500)
		if plan.Workers = 5; !reflect.DeepEqual(one, tally(t, plan, 500)) {
			t.Errorf("%s differs with five workers", plan.Game.Name)
		}
		if plan.Seed++; reflect.DeepEqual(one, tally(t, plan, 500)) {
			t.Errorf("%s is the same with another seed", plan.Game.Name)
		}
	}
}

func TestAFightDoesNotAllocate(t *testing.T) {
	for _, plan := range []sim.Plan{planOf(t, "duel", "", engine.Random{}), planOf(t, "shonen", rivals, engine.Default{}), planOf(t, "brawl", crowd(10)+"; prop crate; prop bike", engine.Default{})} {
		players, _ := plan.Players()
		m := engine.Match{Game: plan.Game}
		fights := func() {
			for seed := range uint64(50) {
				m.Reset(plan.Start, seed, 0, 0)
				m.Play(players)
				m.Settle()
			}
		}
		if allocations := testing.AllocsPerRun(2, fights); allocations > 0 {
			t.Errorf("50 fights of %s allocate %g times", plan.Game.Name, allocations)
		}
	}
}

func TestAnInterruptKeepsWhatIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	plan := planOf(t, "duel", "", engine.Random{})
	plan.Fights, plan.Workers = math.MaxInt32, 3
	plan.Progress = func(done int) {
		if done > 100 {
			cancel()
		}
	}
	partial, err := sim.Run(ctx, plan)
	if plan.Progress = nil; err != context.Canceled || !reflect.DeepEqual(partial, tally(t, plan, partial.Fights)) {
		t.Errorf("got %v, and a tally that is not that of the first %d fights", err, partial.Fights)
	}
}

func TestElo(t *testing.T) {
	elo, margin := sim.Score{Wins: 880, Losses: 759, Draws: 1863}.Elo()
	near(t, "the Elo", elo, 12.0, 0.05)
	near(t, "its margin", margin, 7.9, 0.05)
	for _, score := range []sim.Score{{Wins: 100}, {Losses: 100}, {Wins: 1}, {Draws: 50}, {Wins: 99, Losses: 1}} {
		if elo, margin := score.Elo(); !(math.Abs(elo) < 1000 && margin > 0 && margin < 1000) || elo*(score.Share()-0.5) < 0 {
			t.Errorf("%+v is %g ± %g", score, elo, margin)
		}
	}
}

func TestIntervals(t *testing.T) {
	low, high := sim.Interval(81, 263) // Newcombe's own examples, 1998.
	near(t, "the low end", low, 0.2553, 1e-4)
	near(t, "the high end", high, 0.3662, 1e-4)
	d := sim.Compare(56, 70, 48, 80, 1)
	near(t, "the low end of a difference", d.Low, 0.0524, 1e-4)
	near(t, "its high end", d.High, 0.3339, 1e-4)
	if !d.Real() || sim.Compare(56, 70, 48, 80, 20).Real() {
		t.Error("one of twenty comparisons needs a wider margin")
	}
}

type failing struct{}

func (failing) Choose(*engine.Match, int) (engine.Action, error) { return 0, errors.New("broken") }

func TestAFailingEntrantForfeits(t *testing.T) {
	entrants := []engine.Player{heavy, failing{}, engine.Random{}}
	plan := planOf(t, "duel", "", nil)
	plan.Fights = 200
	standings, err := sim.Tournament(context.Background(), plan, 3, func(first, second int) ([]engine.Player, error) {
		return []engine.Player{entrants[first], entrants[second]}, nil
	})
	if err != nil || standings[1].Forfeits != 800 || standings[1].Total() != (sim.Score{Losses: 800}) || standings[0].Forfeits != 0 {
		t.Errorf("got %v, %+v", err, standings)
	}
	near(t, "Heavy Strike against random play", standings[0].Against[2].Share(), 0.683, 0.09)
}

// strongPlayer plays a solved game by its solution, and any other as an expert that has practised
// the first seat against the default player.
func strongPlayer(t *testing.T, start engine.Position) engine.Player {
	if start.Game().IsSolved() {
		return new(solve.Player)
	}
	opponents := func(_ engine.Position, seat int) engine.Player {
		if seat == 0 {
			return nil
		}
		return engine.Default{}
	}
	scenario := expert.Scenario{Start: start, Company: func() expert.Company { return expert.Company{Player: opponents} }}
	learned, err := expert.Learn(t.Context(), scenario, expert.Options{Work: 1})
	if err != nil {
		t.Fatal(err)
	}
	return learned.NewChooser()
}

func TestStrongPlayersWin(t *testing.T) {
	slow.Test(t)
	for _, c := range []struct {
		game, setup string
		fights      int
	}{
		{"duel", "", 500},
		{"shonen", "fighter A limit=3 Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3; fighter B limit=3 Club=atk6 Hide=def4 Roar=hin2", 2000},
		{"brawl", "define goon wall hp=34 power=3d6+9; hero Guy blaze; goon wall", 2000},
	} {
		t.Run(c.game, func(t *testing.T) {
			t.Parallel()
			plan := planOf(t, c.game, c.setup, engine.Default{})
			plain := tally(t, plan, 2000)
			strong := tally(t, planOf(t, c.game, c.setup, engine.Default{}, strongPlayer(t, plan.Start)), c.fights)
			if d := sim.Compare(strong.Wins[0], c.fights, plain.Wins[0], 2000, 1); d.Low <= 0 {
				t.Errorf("it wins %d of %d, and the default %d of 2000", strong.Wins[0], c.fights, plain.Wins[0])
			}
			if c.game == "shonen" && strong.Figures[0][0].Mean() > 3 {
				t.Error("the expert escalates past its limit")
			}
		})
	}
}
