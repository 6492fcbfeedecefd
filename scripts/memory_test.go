package scripts

import (
	"slices"
	"testing"
)

func TestEachRunStartsWithNoMemory(t *testing.T) {
	b := benchOf(t, "duel", "", `function start(me)
		print(next(me.memory), next(me.shared))
		me.memory.used, me.shared.used = true, true
	end`)
	players := b.everyone()
	for seed := range uint64(3) {
		b.fight(t, players, seed)
	}
	if want := slices.Repeat([]string{"nil\tnil"}, 6); !slices.Equal(b.printed, want) {
		t.Errorf("got %q", b.printed)
	}
}

func TestOnlyASideSharesATable(t *testing.T) {
	b := benchOf(t, "brawl", "", `function event(me, fight)
		me.memory.name = me.memory.name or me.name
		me.shared.team = me.shared.team or me.team
		me.shared[me.name] = true
		assert(me.memory.name == me.name and me.shared.team == me.team)
		if fight.over and me == fight.fighters[#fight.fighters] then
			for _, f in ipairs(fight.fighters) do assert((me.shared[f.name] or false) == (f.team == me.team)) end
			print("checked")
		end
	end`)
	b.fight(t, b.everyone(), 1)
	if !slices.Contains(b.printed, "checked") {
		t.Errorf("got %q", b.printed)
	}
}
