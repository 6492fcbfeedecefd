package main

import (
	"encoding/json"
	"testing"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/internal/slow"
	"github.com/bout/bout/replays"
)

func TestEachRungIsHarderThanTheLast(t *testing.T) {
	slow.Test(t)
	for _, name := range games.Names() {
		game, _ := games.Find(name)
		last := 1001
		for _, rung := range replays.Ladder(game) {
			out, err := bout(t.TempDir(), "sim", rung.Name, "--npc", "default", "-n", "1000", "--seed", "1", "--json").Output()
			var result struct{ Wins map[string]int }
			if err != nil || json.Unmarshal(out, &result) != nil {
				t.Fatalf("%s: %v\n%s", rung.Name, err, out)
			}
			wins := result.Wins["P1"] + result.Wins["heroes"]
			if wins >= last || wins == 0 {
				t.Errorf("plain play wins %d of 1,000 on %s, and %d on the rung below", wins, rung.Name, last)
			}
			last = wins
		}
		if len(replays.Ladder(game)) < 4 {
			t.Errorf("the ladder of %s is short", name)
		}
	}
}
