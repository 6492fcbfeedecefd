package scripts

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/engine/sim"
)

func TestAKeptSceneShowsItsOwnMoment(t *testing.T) {
	for _, c := range []struct{ top, keep, kept string }{
		{"", "g = fight", "g"},
		{"local u", "u = fight or 1", "u"},
		{"local u", "n, u = 1, fight", "u"},
		{"", "function g() return fight end", "g()"},
		{"t = {}", "t.x = fight", "t.x"},
		{"t = {}", "t[fight] = 1", "next(t)"},
		{"t = {}", "table.insert(t, fight)", "t[1]"},
		{"t = setmetatable({}, {__add = function(_, f) return f end})", "g = t + fight", "g"},
	} {
		b := benchOf(t, "duel", "", c.top+` function choose(me, fight)
			if fight.round == 2 then `+c.keep+` elseif fight.round == 4 then print((`+c.kept+`).round) end
			return fight.round < 5 and "BL" or "HS" end`)
		b.fight(t, b.everyone(), 1)
		if !slices.Equal(b.printed, []string{"2", "2"}) {
			t.Errorf("after %s the rounds are %q, want 2 for each fighter", c.keep, b.printed)
		}
	}
}

func TestCountsAndChangedOptionsDoNotCarryOver(t *testing.T) {
	for _, count := range []string{"g = g + 1 local n = g", "u = u + 1 local n = u", "t.n = t.n + 1 local n = t.n"} {
		b := benchOf(t, "duel", "", `local u = 0 g, t = 0, {n = 0} function choose(me, fight) `+count+`
			assert(n == fight.round and fight.options[1] ~= "x" and not fight.options.y)
			if n % 4 == 1 then fight.options[1] = "x" elseif n % 4 == 3 then fight.options.y = 1 end
			return n < 9 and "BL" or "HS" end`)
		players := b.everyone()
		b.fight(t, players, 1)
		b.fight(t, players, 2)
	}
}

func TestEachFightStartsFromTheScriptsFirstRun(t *testing.T) {
	const counter = "local function counter() local n = 0 return function() n = n + 1 return n end end "
	for _, top := range []string{
		"function count() n = (n or 0) + 1 return n end",
		"count = counter()",
		"local t = {[counter()] = 1} function count() return next(t)() end",
		"count = setmetatable({}, {__call = counter()})",
		"string.count = counter() string = nil function count() return (''):count() end",
		"function count() _G.n = (n or 0) + 1 return n end",
		"count = ('1 2 3 4 5 6'):gmatch('%d')",
	} {
		b := benchOf(t, "duel", "", counter+top+` function choose(me, fight)
			if fight.round < 3 then print(count()) return "BL" end return "HS" end`)
		players := b.everyone()
		for seed := range uint64(3) {
			b.fight(t, players, seed)
		}
		if got := strings.Join(b.printed, ""); got != strings.Repeat("1122", 3) {
			t.Errorf("%s counts %s in three fights", top, got)
		}
	}
}

// BenchmarkState plays the same duels with scripts that keep state in several ways, and with one that keeps none.
func BenchmarkState(b *testing.B) {
	game, _ := games.Find("duel")
	start := game.Start(nil, func(string) string { return "" })
	for _, c := range []struct{ name, top, count string }{
		{"baseline", "", ""},
		{"global", "n = 0", "n = n + 1"},
		{"upvalue", "local n = 0", "n = n + 1"},
		{"table", "local t = {n = 0}", "t.n = t.n + 1"},
	} {
		b.Run(c.name, func(b *testing.B) {
			script, err := ReadFrom("count.lua", strings.NewReader(c.top+" function choose(me, fight) "+c.count+
				" return fight.options[math.random(#fight.options)] end"))
			if err != nil {
				b.Fatal(err)
			}
			plan := sim.Plan{Game: game, Start: start, Fights: b.N, Workers: 1}
			plan.Players = func() ([]engine.Player, error) {
				host := new(Host)
				return []engine.Player{host.Player(script, start), host.Player(script, start)}, nil
			}
			b.ReportAllocs()
			if _, err := sim.Run(context.Background(), plan); err != nil {
				b.Fatal(err)
			}
		})
	}
}
