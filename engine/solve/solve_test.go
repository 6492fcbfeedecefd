package solve

import (
	"math"
	"slices"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/duel"
)

func start(t testing.TB, rules string) engine.GridPosition {
	game := duel.Game()
	parsed, _, err := game.ParseRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	return engine.OnGrid(game.Start(parsed, func(string) string { return "" }))
}

func cell(s *Solution, dice ...int) engine.GridPosition {
	i := slices.IndexFunc(s.Grid, func(p engine.GridPosition) bool { return slices.Equal(p.Coordinates(), dice) })
	return s.Grid[i]
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.9f, want %.9f", what, got, want)
	}
}

func TestKnownValues(t *testing.T) {
	s := Solve(start(t, ""))
	near(t, "d10 against d8", s.Win(cell(s, 10, 8), 0), 0.640233, 1e-6)
	near(t, "d20 against d4", s.Win(cell(s, 20, 4), 0), 0.904835, 1e-6)
	for i, want := range []float64{0, 0.0557, 0, 0.2628, 0.6815} {
		near(t, "the mix at d8", s.Mix(cell(s, 8, 8), 0)[i], want, 1e-4)
	}
}

func TestWhoIsAheadAttacks(t *testing.T) {
	s := Solve(start(t, ""))
	for _, at := range s.Grid {
		if mix := s.Mix(at, 0); s.Win(at, 0) > 0.500001 && mix[0]+mix[1]+mix[3] < 0.01 {
			t.Errorf("at %v the mix %v stalls", at.Coordinates(), mix)
		}
	}
}

func TestNoReplyExploitsIt(t *testing.T) {
	for _, rules := range []string{
		"", "block-tie=attacker", "double-ko=continue", "rounds=1", "rounds=7", "rounds=60", "rounds=1000000", "knockdown=1", "knockdown=3",
		"knockdown=5", "knockdown=7", "knockdown=9", "knockdown=12", "knockdown=13", "knockdown=20", "knockdown=12 block-tie=attacker double-ko=continue",
	} {
		p := start(t, rules)
		s := Solve(p)
		near(t, "the exploitability under "+rules, s.Exploitability(p.RoundsLeft()), 0, 1e-6)
	}
}

func TestBestReplyFindsAStall(t *testing.T) {
	s := Solve(start(t, ""))
	ahead := cell(s, 6, 4)
	s.mixes[ahead.Cell()][0] = []float64{0, 0, 0, 0, 1}
	if got, least := s.Exploitability(0), s.Win(ahead, 0)-0.5; got < least-1e-9 || least < 0.001 {
		t.Errorf("always blocking at d6 against d4 gives up %g, want at least %g", got, least)
	}
}

func BenchmarkSolve(b *testing.B) {
	p := start(b, "")
	for b.Loop() {
		Solve(p).Exploitability(0)
	}
}
