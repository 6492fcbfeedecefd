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

func TestAnAssignmentToMemoryLasts(t *testing.T) {
	b := benchOf(t, "duel", "", `function choose(me, fight)
		me.memory = {n = (me.memory.n or 0) + 1}
		me.shared = fight.round < 2 and {n = 7} or nil
		if fight.round < 3 then print(me.memory.n, me.shared.n) return "BL" end
		return "HS"
	end`)
	b.fight(t, b.everyone(), 1)
	if want := []string{"1\t7", "1\t7", "2\tnil", "2\tnil"}; !slices.Equal(b.printed, want) {
		t.Errorf("got %q", b.printed)
	}
}
