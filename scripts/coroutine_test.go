package scripts

import (
	"slices"
	"testing"
)

func TestAPatternYieldsAcrossDecisionsAndStartsAgainInEachFight(t *testing.T) {
	b := benchOf(t, "duel", "", `
		local pattern = coroutine.wrap(function(me, first)
			local fight = first
			while true do
				for _, card in ipairs{"FS", "HS", "TH"} do
					print(card, first.round)
					me, fight = coroutine.yield(fight.options[math.random(#fight.options)])
				end
			end
		end)
		function choose(me, fight) return pattern(me, fight) end`)
	players := b.everyone()
	b.fight(t, players, 3)
	first := b.printed
	want := []string{"FS\t1", "FS\t1", "HS\t1", "HS\t1", "TH\t1", "TH\t1", "FS\t1"}
	if len(first) < len(want) || !slices.Equal(first[:len(want)], want) {
		t.Fatalf("got %q, want it to start with %q", first, want)
	}
	b.fight(t, players, 4)
	b.printed = nil
	b.fight(t, players, 3)
	if !slices.Equal(b.printed, first) {
		t.Errorf("got %q, and later %q", first, b.printed)
	}
}

func TestUndoTakesBackTheStoresOfADriversCoroutineButNotItsPlace(t *testing.T) {
	const prelude = `
		sum = 0
		step = coroutine.wrap(function() for i = 1, 3 do sum = sum + i coroutine.yield(i) end end)
		npc(function() print(step(), sum) end) `
	for source, want := range map[string]string{
		`move() undo() print(sum) move()`:                                             "1 1; 0; 2 2",
		`npc(function() a = os.clock() end) move() b = a undo() move() print(a == b)`: "true",
	} {
		if got := drive(t, prelude+source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
