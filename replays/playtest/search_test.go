package playtest

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/replays"
)

func TestSearchFindsKnownAnswersThroughNoise(t *testing.T) {
	const size = 200
	const full = 4000
	logistic := func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
	for _, c := range []struct {
		name    string
		chance  func(x float64) float64
		index   int
		verdict Verdict
		trend   Trend
	}{
		{"rising", func(x float64) float64 { return logistic((x - 70) / 2.466) }, 71, Met, Rising},
		{"falling", func(x float64) float64 { return logistic(130.7 - x) }, 130, Between, Falling},
		{"too low", func(x float64) float64 { return 0.4 * math.Exp(-x/3) }, 0, OutOfReach, Falling},
		{"peak", func(x float64) float64 { return 0.5 / (1 + math.Abs(x-90)/5) }, 90, OutOfReach, Mixed},
	} {
		right := 0
		for seed := range uint64(20) {
			random := rand.New(rand.NewPCG(seed, 1))
			played := 0
			s := &search{size: size, target: 0.6, full: full}
			s.play = func(index, _, count int) (Share, error) {
				share := Share{Fights: count}
				chance := c.chance(float64(index))
				for range count {
					if random.Float64() < chance {
						share.Wins++
					}
				}
				played += count
				return share, nil
			}
			if err := s.run(); err != nil {
				t.Fatal(err)
			}
			if s.answer().Index != c.index || s.trend() != c.trend || played > size*full/10 {
				t.Errorf("%s, seed %d: got %v, %s, after %d fights", c.name, seed, s.answer(), s.trend(), played)
			}
			if s.verdict() == c.verdict {
				right++
			}
		}
		if right < 17 { // One interval in twenty misses.
			t.Errorf("%s: the verdict was %s in only %d of 20 searches", c.name, c.verdict, right)
		}
	}
}

func openSetup(t *testing.T, name string) *Setup {
	t.Helper()
	found, err := replays.ResolveBundled(name)
	if err != nil {
		t.Fatal(err)
	}
	r, err := found.WithCast()
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(r, r.Root.End(), "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.Unscripted() // The default player is quick.
}

// plainRun returns the tally of a set-up alone.
func plainRun(t *testing.T, s *Setup, plan sim.Plan) *sim.Tally {
	comparison, err := Study{Plan: plan}.Compare(t.Context(), []*Setup{s}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return comparison.Runs[0].Tally
}

func TestSearchAgreesWithASweep(t *testing.T) {
	specs := []string{"Ryo.toughness=2..14"}
	setup := openSetup(t, "dojo")
	plan := sim.Plan{Fights: 500, Seed: 3, Workers: 2}
	variants, err := setup.Vary(specs)
	if err != nil {
		t.Fatal(err)
	}
	var want Reading
	for i, variant := range variants {
		tally := plainRun(t, variant, plan)
		reading := Reading{i, Share{tally.Wins[0], tally.Fights, tally.Unfinished}}
		if i == 0 || math.Abs(reading.Value()-0.4) < math.Abs(want.Value()-0.4) {
			want = reading
		}
	}
	dial, err := setup.Dial(specs)
	if err != nil {
		t.Fatal(err)
	}
	finding, err := dial.Search(t.Context(), Study{Plan: plan}, 0.4)
	if err != nil || finding.Nearest != want {
		t.Errorf("got %+v and %v, want %v", finding, err, want)
	}
}

// interrupted returns a study whose context ends after some fights.
func interrupted(t *testing.T, after int) (context.Context, Study) {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	return ctx, Study{Plan: sim.Plan{Fights: 1000, Seed: 1, Workers: 1}, Progress: func(done, _ int) {
		if done >= after {
			cancel()
		}
	}}
}

func TestAnInterruptedSearchKeepsItsReadings(t *testing.T) {
	dial, err := openSetup(t, "dojo").Dial([]string{"Ryo.toughness=2..14"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, study := interrupted(t, 300)
	finding, err := dial.Search(ctx, study, 0.5)
	if !errors.Is(err, context.Canceled) || finding.Verdict != Stopped || finding.Nearest.Fights == 0 {
		t.Errorf("got %+v and %v", finding, err)
	}
}
