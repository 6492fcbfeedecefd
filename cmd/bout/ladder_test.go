package main

import (
	"encoding/json"
	"testing"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays/ladder"
)

func TestEachRungIsHarderThanTheLast(t *testing.T) {
	slow.Test(t)
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		last := 1001
		for _, rung := range ladder.Of(game) {
			out, err := bout(t.TempDir(), "sim", rung.Scenario, "--npc", "default", "-n", "1000", "--seed", "1", "--json").Output()
			var result struct{ Wins map[string]int }
			if err != nil || json.Unmarshal(out, &result) != nil {
				t.Fatalf("%s: %v\n%s", rung.Scenario, err, out)
			}
			wins := result.Wins["P1"] + result.Wins["heroes"]
			if wins >= last || wins == 0 {
				t.Errorf("plain play wins %d of 1,000 on %s, and %d on the rung below", wins, rung.Scenario, last)
			}
			last = wins
		}
	}
}
