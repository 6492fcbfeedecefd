package solve

import (
	"math"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/duel"
	"github.com/bout/bout/engine/internal/enginetest"
	"github.com/bout/bout/internal/slow"
)

func withDeck(t *testing.T, rules, lines string) engine.GridPosition {
	return engine.OnGrid(enginetest.Play(t, duel.Game(), rules, lines).Position)
}

// With these decks, a player who is ahead would stall until the last rounds of a limited fight.
func TestDecksThatInviteStalling(t *testing.T) {
	for _, deck := range []string{
		"define card SW attack weak=FS,HS beats=BL,TH own=1",
		"define card BL weak=TH own=2 beats=none",
		"define card DG needs=1",
		"define card DG weak=DG beats=BL own=2 other=-2",
	} {
		t.Run(deck, func(t *testing.T) {
			solution := Solve(withDeck(t, "", deck))
			for rounds, most := range map[int]float64{0: 1e-5, 5: 1e-9, 500: 1e-3} {
				if gain := solution.Exploitability(rounds); gain > most {
					t.Errorf("with %d rounds left, a best reply gains %g", rounds, gain)
				}
			}
		})
	}
}

func TestSimulationAgreesOnAChangedDeck(t *testing.T) {
	slow.Test(t)
	const fights = 10_000
	for _, rules := range []string{"", "rounds=6"} {
		start := withDeck(t, rules, "define card SW attack weak=HS,TH beats=FS,BL other=-1; gm set P1 die=10")
		solution := Solve(start)
		usage := solution.Usage(start, duel.Game().Cap)
		player := &Player{solution}
		match := engine.Match{Game: duel.Game()}
		score, plays := 0.0, 0.0
		played := make([]float64, len(usage.Both()))
		for seed := range uint64(fights) {
			match.Reset(start, seed, 0, 0)
			match.Play([]engine.Player{player, player})
			score += chance(payoff(match.Position), 0)
			for i := range 2 * len(played) {
				times, _ := match.Position.Figure(i%2, i/2)
				played[i/2] += float64(times)
				plays += float64(times)
			}
		}
		near := func(what string, got, want, within float64) {
			if math.Abs(got-want) > within {
				t.Errorf("%q: the simulation's %s is %.4f, and the solver's %.4f", rules, what, got, want)
			}
		}
		near("chance", score/fights, solution.Win(start, 0), 0.015)
		near("length", plays/2/fights, usage.Rounds, 0.03*usage.Rounds)
		for i, use := range usage.Both() {
			near("share of a card", played[i]/plays, use.Share, 0.007)
		}
	}
}

func TestSolutionFitsOnlyItsDeck(t *testing.T) {
	solution := Solve(withDeck(t, "", ""))
	renamed := withDeck(t, "", "define card FS name=Jab")
	changed := withDeck(t, "", "define card FS own=2")
	if !solution.Fits(renamed) || solution.Fits(changed) {
		t.Error("a solution must outlast a new name, and not a new step")
	}
}
