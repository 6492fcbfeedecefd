package sandbox

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

// run runs source in a fresh Env of vm, and returns what it prints.
func run(vm *VM, source string) (string, error) {
	return runWith(Compile, vm, source)
}

// compilers are the two ways to compile.
var compilers = map[string]func(name, source string) (*Chunk, error){"policy": Compile, "driver": CompileRevocable}

func runWith(compile func(name, source string) (*Chunk, error), vm *VM, source string) (string, error) {
	chunk, err := compile("test.lua", source)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	defer vm.End(vm.Begin(Call{Env: vm.NewEnv(chunk.proto.SourceName, chunk), Account: new(Account), Print: func(text string) { out.WriteString(text + "\n") }}))
	_, err = vm.Run(chunk, nil)
	return out.String(), err
}

func TestHonestLuaGetsLuasAnswers(t *testing.T) {
	source, _ := os.ReadFile("testdata/honest.lua")
	answers, _ := os.ReadFile("testdata/honest.out")
	printed, err := run(New(), string(source))
	if err != nil {
		t.Error(err)
	}
	got, want := strings.Split(printed, "\n"), strings.Split(string(answers), "\n")
	if len(got) != len(want) || len(want) < 100 {
		t.Errorf("got %d lines, want %d", len(got), len(want))
	}
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Errorf("line %d:\ngot  %s\nwant %s", i+1, got[i], want[i])
		}
	}
}

var hostile = []struct{ source, want string }{
	{"while true do end", "test.lua:1: past the budget of 10 million instructions"},
	{"local function spin() while true do end end\nreturn pcall(spin)", "test.lua:1: past the budget"},
	{"while true do pcall(function() while true do end end) end", "budget"},
	{"xpcall(error, function() while true do end end)", "budget"},
	{"local function f() return 1 + f() end f()", "stack overflow"},
	{"local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) return t.x", "stack overflow"},
	{"local function f() return assert(pcall(f)) end f()", "limit of 20"},
	{"local function f() return 1 + f() end while true do pcall(f) end", "budget"},
	{"return ('x'):rep(4e9)", "test.lua:1: a string would be past the memory budget"},
	{"local s = 'x' for i = 1, 40 do s = s .. s end", "memory budget"},
	{"local s, t = ('x'):rep(1e6), {} for i = 1, 5000 do t[i] = s end table.concat(t)", "memory budget"},
	{"local s, t = ('x'):rep(1e6), {} for i = 1, 5000 do t[i] = s .. i end", "memory budget"},
	{"local s = ('x'):rep(1e5) s:gsub('.', s)", "memory budget"},
	{"string.format('%999999999d', 1)", "limit of two digits"},
	{"local s = ('x'):rep(3e6) string.format('%s%s%s', s, s, s)", "memory budget"},
	{"local t = {} for i = 1, 1e9 do t[i] = i end", "memory budget"},
	{"local t = {} for i = 1, 1e9 do t[-i] = i end", "budget"},
	{"local all = {} for i = 1, 1e6 do local t = {} t[200000] = 1 all[i] = t end", "memory budget"},
	{"local all = {} for i = 1, 1e6 do all[i] = {[200000] = 1} end", "memory budget"},
	{"local all = {} for i = 1, 1e6 do local t = {} t[1024] = 1 all[i] = t end", "budget"},
	{"local t while true do t = {next = t, a = 1} end", "memory budget"},
	{"local t, all = {}, {} for i = 1, 7000 do t[i] = i end for i = 1, 1e5 do all[i] = {unpack(t)} end", "budget"},
	{"local function f(...) local all = {} for i = 1, 1e5 do all[i] = {...} end end f(('x'):rep(7000):byte(1, -1))", "memory budget"},
	{"local function f(...) return f(1, ...) end f()", "budget"},
	{"local function g(...) return arg end local function f(...) local all = {} for i = 1, 1e5 do all[i] = g(...) end end f(('x'):rep(7000):byte(1, -1))", "memory budget"},
	{"local f for i = 1, 1e9 do local g, a, b = f, i, i f = function() return g, a, b end end", "memory budget"},
	{"local s, all = ('x'):rep(1e6), {} for i = 1, 1e3 do all[i] = (s .. i):gmatch('.') end", "memory budget"},
	{"local s, t = ('x'):rep(1e6), {} for i = 1, 1e3 do local key = s .. i t[key] = 1 t[key] = nil end", "memory budget"},
	{"local s = ('x'):rep(1e6) for i = 1, 1e3 do tostring({s .. i}) end", "memory budget"},
	{"local s = ('x'):rep(1e6) local function f(n) local mine = s .. n f(n + 1) end pcall(f, 1)", "memory budget"},
	{"local s, all = ('x'):rep(1e6), {} for i = 1, 1e3 do all[i] = coroutine.wrap(function() local mine = s .. i coroutine.yield() end) all[i]() end", "memory budget"},
	{"local s, all = ('x'):rep(1e6), {} for i = 1, 1e3 do all[i] = coroutine.wrap(function() local mine, n = s .. i coroutine.yield(function() return n end) end)() end", "memory budget"},
	{"local t = {} for i = 1, 2e5 do t[i] = i end local function f() table.sort(t, f) end f()", "budget"},
	{"local s, t = ('x'):rep(3e6), {} setmetatable(t, {__tostring = function() return ('%s%s'):format(s, t) end}) tostring(t)", "budget"},
	{"unpack({}, 1, 1e9)", "limit is 8000"},
	{"('a'):rep(40):find(('a*'):rep(12) .. 'b')", "budget"},
	{"('a'):rep(2e5):gsub('.-b', '')", "budget"},
	{"local a, b = ('x'):rep(4e6), ('x'):rep(4e6) while a == b do end", "budget"},
	{"local s = ('x'):rep(4e6) while true do pcall(error, s) end", "budget"},
	{"while true do print('x') end", "budget"},
	{"local t = {} for i = 1, 1e5 do t[i] = -i end while true do table.sort(t) end", "budget"},
	{"local t = {} while true do table.insert(t, 1, 1) end", "budget"},
	{"x = " + strings.Repeat("{", 30000) + strings.Repeat("}", 30000), "test.lua:1: the code is nested deeper than the limit of 200"},
	{"x = " + strings.Repeat("x+", 30000) + "x", "nested deeper"},
	{strings.Repeat(" ", MaxSource+1), "limit of 512 KiB"},
	{"os.exit(1)", "test.lua:1: os.exit is not available"},
	{"io.open('x', 'w')", "io is not available"},
	{"require('socket')", "module 'socket' not found"},
	{"require('io').open('x')", "attempt to call field 'open'"},
	{"require('io') io.open('x')", "io.open is not available"},
	{"require('debug') debug.getregistry()", "debug.getregistry is not available"},
	{"package.loadlib('x', 'y')", "package.loadlib is not available"},
	{"local io = require('io') while true do io.write('x') end", "budget"},
	{"loadstring('return 1')()", "loadstring is not available"},
	{"while true do coroutine.resume(coroutine.create(function() while true do end end)) end", "budget"},
	{"local all = {} for i = 1, 1e6 do all[i] = coroutine.create(function() end) end", "memory budget"},
	{"local function f() coroutine.wrap(f)() end f()", "limit of 20"},
	{"local function f() return 1 + f() end coroutine.wrap(f)()", "stack overflow"},
	{"getfenv(print)", "getfenv is not available"},
	{"string.dump(print)", "string.dump is not available"},
	{"setmetatable(1, {})", "only a script's own tables"},
	{"local five = 5\nfive.f = 1", "test.lua:2: attempt to index local 'five' (a number value)"},
	{"error({})", "test.lua: table: 00000001"},
	{"if x != 1 then end", `test.lua:1:6: invalid token near "!" ("not equal" is ~= in Lua)`},
	{"function f()\nreturn 1\n", `test.lua:2: syntax error at the end of the script`},
	{"x = {" + strings.Repeat("1,", maxItems+1) + "}", "test.lua:1: a table constructor has more than the limit"},
	{"x = 1e+", "test.lua:1: malformed number"},
	{"break", "test.lua:1: no loop to break"},
}

// On Linux the test runs itself again with 1 GiB for its data, so that a script that got past a budget would kill it.
func TestHostileScriptsEnd(t *testing.T) {
	slow.Test(t)
	if runtime.GOOS == "linux" && slowdown == 1 && os.Getenv("BOUT_CAPPED") == "" {
		capped := exec.Command("sh", "-c", `ulimit -d 1048576 && BOUT_CAPPED=1 exec "$0" -test.run=TestHostileScriptsEnd -test.v`, os.Args[0])
		out, err := capped.CombinedOutput()
		if t.Logf("%s", out); err != nil {
			t.Fatal(err)
		}
		return
	} else if slowdown > 1 {
		t.Skip("the race detector multiplies time and memory; run this test without it")
	}
	vm := New()
	for _, c := range hostile {
		t.Run(c.source[:min(len(c.source), 60)], func(t *testing.T) {
			runtime.GC() // Otherwise the case before sets how much garbage this one may pile up.
			// On a slow processor the clock may stop a script before its own budget does.
			_, err := run(vm, c.source)
			if err == nil || !strings.Contains(err.Error(), c.want) && !strings.Contains(err.Error(), "time budget") || !strings.HasPrefix(err.Error(), "test.lua") {
				t.Errorf("got %.200v, want an error with %q", err, c.want)
			}
			if out, err := run(vm, "print(1 + 1)"); out != "2\n" {
				t.Errorf("afterwards the VM gives %q, %v", out, err)
			}
		})
	}
}

func TestNothingLeaksBetweenEnvs(t *testing.T) {
	vm := New()
	for _, source := range []string{
		"x = 1", "math.x = 1", "_G.x = 1", "_G.math.x = 1", "local m = math m.x = 1", "rawset(math, 'x', 1)", "function math.x() end", "function string:x() end",
		"require('math').x = 1", "package.loaded.string.x = 1", "module('math') x = 1", "package.seeall(math)",
		"string.x = 1", "table.insert(table, 1)", "math.floor = nil", "setmetatable(math, {__index = {x = 1}})", "(math).x = 1", "a, math.x = 1, 1",
		"pcall(function() getmetatable('').__index.x = 1 end)", "pcall(function() ('').__index.x = 1 end)", "for _, l in pairs(_G) do pcall(rawset, l, 'x', 1) end",
	} {
		if _, err := run(vm, source); err != nil {
			t.Errorf("%s: %v", source, err)
		}
		if out, _ := run(vm, "print(x, math.x, string.x, ('').x, table[1], math.floor(1.5))"); out != "nil\tnil\tnil\tnil\tnil\t1\n" {
			t.Errorf("after %s the next script sees %q", source, out)
		}
	}
}

func TestOutputIsRepeatable(t *testing.T) {
	const source = `for k in pairs(_G) do print(k) end for k in pairs(math) do print(k) end for k in pairs(string) do print(k) end
		print({}, print, ("%s"):format({}), math.random(1e9), pcall(function() local t; return t[{}] end))
		math.randomseed(7) local a = math.random() math.randomseed(7) assert(a == math.random())`
	first, err := run(New(), source)
	if second, _ := run(New(), source); err != nil || first != second || strings.Contains(first, "0x") {
		t.Errorf("got %v and\n%s\nthen\n%s", err, first, second)
	}
}

// The budget rests on gopher-lua asking the context for Done once for each instruction.
func TestEachInstructionIsCounted(t *testing.T) {
	spent := func(source string) int {
		vm, account := New(), new(Account)
		chunk, _ := Compile("test.lua", source)
		outer := vm.Begin(Call{Env: vm.NewEnv("", chunk), Account: account})
		vm.Run(chunk, nil)
		vm.End(outer)
		return account.spent
	}
	if got := spent("for i = 1, 6000 do end") - spent("for i = 1, 1000 do end"); got != 5000 {
		t.Errorf("5000 more turns of an empty loop cost %d instructions", got)
	}
}

func TestAStoppedScriptEnds(t *testing.T) {
	vm := New()
	chunk, _ := Compile("test.lua", "while true do end")
	account := new(Account)
	defer vm.End(vm.Begin(Call{Env: vm.NewEnv("", chunk), Account: account, Stopped: func() error { return context.Canceled }}))
	if _, err := vm.Run(chunk, nil); err != context.Canceled || account.spent > 2*checkEvery {
		t.Errorf("got %v after %d instructions", err, account.spent)
	}
}
