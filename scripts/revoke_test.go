package scripts

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/bout/bout/engine"
)

// drive runs a driver to which move() plays a round of Blocks, asking the seated policy,
// and undo() takes the last round back. It returns what the driver printed.
func drive(t testing.TB, source string) string {
	t.Helper()
	table := newRecordingTable()
	m := &table.match
	start := m.Position.CopyTo(nil)
	var revokes []func()
	table.onPlay = func() {
		if table.calls[len(table.calls)-1] == "undo" {
			revokes[len(revokes)-1]()
			revokes = revokes[:len(revokes)-1]
			trail := slices.Clone(m.Trail[:len(m.Trail)-2])
			m.Reset(start, 1, 0, 0)
			for _, a := range trail {
				m.Apply(a)
			}
			return
		}
		const block = 4
		m.Apply(m.Legal(0)[block])
		revokes = append(revokes, Revocably(table.player, func() {
			_, err := table.player.Choose(m, 1)
			if err != nil && !strings.Contains(err.Error(), "on purpose") {
				t.Error(err)
			}
		}))
		m.Apply(m.Legal(1)[block])
	}
	const prelude = `function move() bout.play("move") end function undo() bout.play("undo") end ` +
		`function npc(policy) bout.npc("P2", policy) end function list(t) print(table.concat(t)) end `
	script, err := ReadFrom("test.lua", strings.NewReader(prelude+source))
	if err != nil {
		t.Fatal(err)
	}
	var printed []string
	driver := NewDriver(table, 1, context.Background, func(text string) { printed = append(printed, text) })
	if err := driver.Run(script, ".", nil); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(strings.Join(printed, "; "), "\t", " ")
}

func TestRevocably(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"a global", `n = 0 npc(function() n = n + 1 end) move() move() undo() move() print(n)`, "2"},
		{"a new global", `npc(function() function f() end a, b = 1, 2 end) move() undo() print(f, a, b)`, "nil nil nil"},
		{"an open upvalue", `local n = 0 npc(function() n = n + 1 end) move() print(n) undo() print(n)`, "1; 0"},
		{"closed upvalues", `
			local function counter() local n = 0 return function(by) n = n + by return n end end
			local a, b = counter(), counter()
			npc(function() a(1) b(2) a(1) end) move() move() undo() print(a(0), b(0))`, "2 2"},
		{"a loop's variable", `
			local i = 0 npc(function() i = 1 for i = 1, 2 do i = 5 end end) move() undo() print(i)`, "0"},
		{"under pcall, and failing", `
			n = 0 npc(function() pcall(function() n = 1 end) m = 1 error("on purpose") end)
			move() print(n, m) undo() print(n, m)`, "1 1; 0 nil"},
		{"fields", `
			t = {a = 1, b = 2, 7} npc(function() t.a = nil t.b = 0/0 t[1] = nil t[9] = 1 rawset(t, t, 1) end)
			move() undo() print(t.a, t.b, t[1], #t, t[t])`, "1 2 7 1 nil"},
		{"lists", `
			t = {3, 1, 2}
			npc(function()
				t[1] = 4 table.insert(t, 1, 9) t[1] = 8 table.sort(t) table.remove(t, 2) table.insert(t, 5) t[2] = 0
			end)
			move() list(t) move() undo() list(t) undo() list(t)`, "1085; 1085; 312"},
		{"an assignment to memory", `npc(function(me) me.memory = {n = (me.memory.n or 0) + 1} print(me.memory.n) end)
			move() move() undo() move()`, "1; 2; 2"},
		{"a metatable", `t = {} npc(function() setmetatable(t, {}) end) move() undo() print(getmetatable(t))`, "nil"},
		{"__newindex", `
			local t = {} npc(function() x = 1 end) setmetatable(_G, {__newindex = t})
			move() print(t.x) undo() print(t.x)`, "1; nil"},
		{"a table from an earlier hook", `
			npc(function() t = t or {n = 0} t.n = t.n + 1 end) move() move() undo() print(t.n) undo() print(t)`,
			"1; nil"},
		{"math.randomseed", `
			npc(function() drawn = math.random(1e9) math.randomseed(5) end)
			move() local first = drawn undo() move() print(first == drawn)`, "true"},
		{"what the driver stores", `
			local u = 0 g, t = 0, {} npc(function() u, g, t.a, t.b = 1, 1, 1, 1 end)
			move() u, g, t.a, t.c = 5, 6, 7, 8 undo() print(u, g, t.a, t.b, t.c)`, "5 6 7 nil 8"},
		{"what the driver appends", `
			t = {} npc(function() table.insert(t, "h") t[#t + 1] = "i" end)
			move() table.insert(t, "D") move() t[#t + 1] = "E" undo() list(t) undo() list(t)`, "hiDE; DE"},
		{"start and event", `
			starts, rounds = 0, 0
			npc{
				start = function() starts = starts + 1 end,
				event = function(_, _, e) if e.kind == "round" then rounds = rounds + 1 end end,
			}
			move() move() move() undo() undo() undo() print(starts, rounds) move() move() print(starts, rounds)`,
			"0 0; 1 1"},
		{"the history", `
			npc(function(_, fight) print(#fight.history) end) move() move() move() undo() undo() move()`, "0; 3; 6; 3"},
	} {
		if got := drive(t, c.source); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOnlyDrivenPlayersAreRevocable(t *testing.T) {
	for _, name := range []string{"turtle", "random"} {
		b := benchOf(t, "duel", "BL vs BL", name)
		asked := false
		revoke := Revocably(b.host.Player(b.script, b.Position), func() { asked = true })
		if b.script.Driven() || revoke != nil || !asked {
			t.Errorf("%s is treated as a driver's own", name)
		}
	}
}

func TestRevokingKeepsNoScratchWork(t *testing.T) {
	table := newRecordingTable()
	err := NewDriver(table, 1, context.Background, func(string) {}).Eval(`n = 0 bout.npc("P1", function()
		local scratch = {}
		for i = 1, 50000 do scratch[i] = i n = n + 1 end
	end)`)
	if err != nil {
		t.Fatal(err)
	}
	before := liveBytes()
	revoke := Revocably(table.player, func() { _, err = table.player.Choose(&table.match, 0) })
	if kept := liveBytes() - before; err != nil || kept > 2<<20 {
		t.Errorf("one decision keeps %d bytes, with the error %v", kept, err)
	}
	revoke()
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestASceneHidesAWaitingCard(t *testing.T) {
	b := benchOf(t, "duel", "BL vs BL", `function choose(me, fight) return "heavy strike" end`)
	b.Apply(b.Legal(0)[0])
	if got, err := b.choose(); got != "HS" {
		t.Errorf("got %q, %v, want HS", got, err)
	}
	scene := &scene{match: &b.Match, at: len(b.Trail), seat: 1}
	if waiting := engine.Waiting(scene.position()); len(waiting) != 2 {
		t.Errorf("only the seats %v have yet to choose in the scene's position", waiting)
	}
}

// BenchmarkRevocably shows that a decision costs the same whatever the size of the driver's own tables.
func BenchmarkRevocably(b *testing.B) {
	for _, results := range []int{0, 100_000} {
		b.Run(fmt.Sprint(results), func(b *testing.B) {
			table := newRecordingTable()
			err := NewDriver(table, 1, context.Background, func(string) {}).Eval(fmt.Sprintf(`
				local n, results = 0, {}
				for i = 1, %d do results[i] = {i} end
				bout.npc("P1", function() n = n + 1 table.insert(results, n) end)`, results))
			for err == nil && b.Loop() {
				engine.Start([]engine.Player{table.player}, true)
				Revocably(table.player, func() { _, err = table.player.Choose(&table.match, 0) })()
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
