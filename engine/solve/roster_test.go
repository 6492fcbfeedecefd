package solve

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/duel"
	"github.com/bout/bout/internal/slow"
)

// rosterSetup returns the statements of the bundled roster.
func rosterSetup(t *testing.T) string {
	text, err := os.ReadFile("../../replays/examples/roster.bout")
	if err != nil {
		t.Fatal(err)
	}
	var setup strings.Builder
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "define ") || strings.HasPrefix(line, "deck ") {
			setup.WriteString(line)
		}
	}
	return setup.String()
}

func TestBundledRosterIsFair(t *testing.T) {
	slow.Test(t)
	roster := Roster(withDeck(t, "", rosterSetup(t)))
	if len(roster.Decks) != 4 {
		t.Fatalf("the decks are %v", roster.Decks)
	}
	for i, row := range roster.Table {
		for j, matchup := range row {
			if matchup.Refusal != nil || matchup.Win < 0.45 || matchup.Win > 0.55 {
				t.Errorf("%s against %s is %+v", roster.Decks[i], roster.Decks[j], matchup)
			}
		}
	}
}

func TestSimulationAgreesOnCharacters(t *testing.T) {
	slow.Test(t)
	const fights = 5000
	const rage = "define ability rage on=struck if=odds once own=+2\ndefine deck wrestler abilities=rage\n"
	for _, c := range []struct{ name, rules, lines string }{
		{"a super and a follow-up", "", ""},
		{"uses, once and a status", "", "deck P1 wrestler\ndeck P2 viper\n" + rage},
		{"a goal and a ruling", "", "goal P2 rounds=8\ngm status P2 poisoned rounds=1"},
		{"a limit on rounds", "rounds=9", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			start := withDeck(t, c.rules, rosterSetup(t)+c.lines)
			solution := Solve(start)
			for i, cell := range solution.Grid {
				if cell.Cell() != i {
					t.Fatalf("cell %d says that it is %d", i, cell.Cell())
				}
			}
			if gain := solution.Exploitability(start.RoundsLeft()); gain > 1e-4 {
				t.Errorf("a best reply gains %g", gain)
			}
			player := &Player{solution}
			match := engine.Match{Game: duel.Game()}
			score := 0.0
			rounds := 0.0
			for seed := range uint64(fights) {
				match.Reset(start, seed, 0, 0)
				match.Play([]engine.Player{player, player})
				score += chance(payoff(match.Position), 0)
				rounds += float64(match.Position.Round())
			}
			if want := solution.Win(start, 0); math.Abs(score/fights-want) > 0.02 {
				t.Errorf("the simulation's chance is %.4f, and the solver's %.4f", score/fights, want)
			}
			if want := solution.Usage(start, duel.Game().Cap).Rounds; math.Abs(rounds/fights-want) > 0.06*want {
				t.Errorf("the simulation's length is %.2f, and the solver's %.2f", rounds/fights, want)
			}
		})
	}
}

func TestSwappedSeatsSwapTheChances(t *testing.T) {
	start := withDeck(t, "", rosterSetup(t)+"goal P1 rounds=6\ngm set P1 charge=1 die=10\ngm set P2 last=FS")
	swapped := start.Swapped()
	if own, other := Solve(start).Win(start, 0), Solve(swapped).Win(swapped, 1); math.Abs(own-other) > 1e-9 {
		t.Errorf("P1's chance is %f, and %f from the other seat", own, other)
	}
}
