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

func TestUndoRewindsACoroutine(t *testing.T) {
	const prelude = `
		local function deep(n, i) if n == 0 then coroutine.yield(i) else deep(n - 1, i) end end
		step = coroutine.wrap(function()
			local sum = 0
			function total() return sum end
			for i = 1, 3 do sum = sum + i deep(i * 7, i) end
			if failing then error("on purpose") end
			return "end"
		end)
		npc(function() print(step(), total()) end) `
	for source, want := range map[string]string{
		`move() undo() move() move()`:                                                 "1 1; 1 1; 2 3",
		`move() move() move() undo() undo() print(total()) move() move()`:             "1 1; 2 3; 3 6; 1; 2 3; 3 6",
		`step() step() move() move() undo() undo() move() move()`:                     "3 6; end 6; 3 6; end 6",
		`failing = 1 step() step() step() move() undo() failing = nil move()`:         "end 6",
		`step() move() step() undo() move()`:                                          "2 3; end 6",
		`npc(function() a = os.clock() end) move() b = a undo() move() print(a == b)`: "true",
	} {
		if got := drive(t, prelude+source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
