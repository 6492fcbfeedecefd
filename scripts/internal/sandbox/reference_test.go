package sandbox

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/bout/bout/internal/slow"
)

var (
	programs  = flag.Int("programs", 150, "how many generated programs to compare with lua5.1")
	firstSeed = flag.Uint64("first-seed", 1, "the seed of the first generated program")
)

// reference returns a function that gives what lua5.1 prints for a program.
func reference(t *testing.T) func(source string) string {
	program, err := exec.LookPath("lua5.1")
	if err != nil && os.Getenv("BOUT_NEEDS_TOOLS") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("lua5.1 is not installed, so there is nothing to compare with")
	}
	folder := t.TempDir()
	return func(source string) string {
		if err := os.WriteFile(filepath.Join(folder, "test.lua"), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // in case a program does not end
		defer cancel()
		command := exec.CommandContext(ctx, program, "test.lua")
		command.Dir = folder
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("lua5.1: %v\n%s\n%s", err, out, source)
		}
		return string(out)
	}
}

func TestGeneratedProgramsAgreeWithLua(t *testing.T) {
	slow.Test(t)
	answer := reference(t)
	vm := New()
	compared := 0
	for i := range *programs {
		seed := *firstSeed + uint64(i)
		source := generate(seed)
		if len(source) > MaxSource {
			continue
		}
		want := strings.Split(answer(source), "\n")
		for kind, compile := range compilers {
			printed, err := runWith(compile, vm, source)
			got := strings.Split(printed, "\n")
			same := 0
			for same < min(len(got), len(want)) && got[same] == want[same] {
				same++
			}
			if err != nil || same < max(len(got), len(want)) {
				t.Fatalf("seed %d as a %s: error %v; output line %d:\ngot  %q\nwant %q\n%s", seed, kind, err, same+1,
					got[same:min(same+1, len(got))], want[same:min(same+1, len(want))], source)
			}
		}
		compared++
	}
	t.Logf("compared %d programs", compared)
	if compared < *programs/2 {
		t.Error("most of the programs were too long to compare")
	}
}

var fifty = strings.Repeat("1, ", 50)

// mended are programs that gopher-lua gets wrong, and what Lua 5.1 prints.
var mended = []struct{ source, want string }{
	{`local print = function(...) print("log:", ...) end print("hi")`, "log:\thi"},
	{`local function f(n) return n < 1 and 0 or f(n - 1) end print(f(2))`, "0"},
	{`print(#{"FS", "BL", n = math.max(1, 2)})`, "2"},
	{`local t = {` + fifty + `name = tostring(99), opts = {}} print(t[1], #t)`, "1\t50"},
	{`local t = {` + fifty + `unpack({7, 8})} print(t[1], t[51], #t)`, "1\t7\t52"},
	{`for i = "1", "010", "9" do print(i) end`, "1\n10"},
	{"local t = {goto = 1} goto = t.goto\nx = goto function t:goto(goto) return goto end print(t:goto(x), 'goto')", "1\tgoto"},
	{`print(math.floor("010"), math.max("010", 9), math.ldexp(1, "010"), ("x"):rep("010"):len())`, "10\t10\t1024\t10"},
	{`print(0010, 1e999, -4 % 2, (pcall(math.abs, "0b1")))`, "10\tinf\t0\tfalse"},
	{`print(#setmetatable({}, {__len = function() return 5 end}))`, "0"},
	{`local function f(s) local n = 1 s = s .. "!" return s, n end print(f("a"))`, "a!\t1"},
	{`local x, t = 1, {} x = t.a and t.b print(x)`, "nil"},
	{`local n = 0 for k in pairs({1, 2}) do break end for k in next, {1} do n = n + k end print(n)`, "1"},
	{`local f for i = 1, 2 do do local v = i f = function() return v end break end end
		local a, b, c, d, e = 5, 5, 5, 5, 5 print(f())`, "1"},
	{`print(select("#", ...))`, "0"},
	{`for name in ("string table math coroutine os package _G"):gmatch("%S+") do
		assert(require(name) == _G[name] and package.loaded[name] == _G[name]) end print(package.config:sub(3, 5))`, ";\n?"},
	{`package.preload.m = function(...) n = (n or 0) + 1 return ... end
		require "m" require "m" package.loaded.m = nil print(require "m", n)`, "m\t2"},
	{`package.preload.m = function() package.loaded.m = 7 end package.preload.n = function() end
		print(require "m", require "n")`, "7\ttrue"},
	{`package.preload["a.b"] = function(name) module(name, package.seeall) function f() return type(_M) end end
		print(require "a.b" == a.b, a.b.f(), a.b._NAME, a.b._PACKAGE, f)`, "true\ttable\ta.b\ta.\tnil"},
	{`local print = print module "bare" print(type, _NAME)`, "nil\tbare"},
	{`x = 1 ` + failing(`module "x.y"`), "test.lua:1: name conflict for module 'x.y'"},
	{`table.insert(package.loaders, function(name) return function() return name .. "!" end end) print(require "zz")`, "zz!"},
	{`local io = require "io" io.write("a", 1) io.stdout:write("\nb") print(io.type(io.stdout), io.type({}))`, "a1\nbfile\tnil"},
	{`local info = require("debug").getinfo
		local function f() print(info(1).what, info(1).currentline, info(2).what, info(print).what, info(50)) end f()`,
		"Lua\t2\tmain\tC\tnil"},
	{failing(`helper()`), "test.lua:1: attempt to call global 'helper' (a nil value)"},
	{failing(`t:go()`), "test.lua:1: attempt to call method 'go' (a nil value)"},
	{failing(`u:go()`), "test.lua:1: attempt to index global 'u' (a nil value)"},
	{failing(`return t.hp + 1`), "test.lua:1: attempt to perform arithmetic on field 'hp' (a nil value)"},
	{failing(`local s = "x" return 1 + s`), "test.lua:1: attempt to perform arithmetic on local 's' (a string value)"},
	{failing(`return "a" .. t .. "b"`), "test.lua:1: attempt to concatenate upvalue 't' (a table value)"},
	{failing(`t.a.b = 1`), "test.lua:1: attempt to index field 'a' (a nil value)"},
	{failing(`return #t[1]`), "test.lua:1: attempt to get length of field '?' (a nil value)"},
	{failing(`return t < {}`), "test.lua:1: attempt to compare two table values"},
	{failing(`for i = 1, "x" do end`), "test.lua:1: 'for' limit must be a number"},
	{failing(`for k in t do end`), "test.lua:1: attempt to call a table value"},
	{failing(`math.floor(t)`), "test.lua:1: bad argument #1 to 'floor' (number expected, got table)"},
	{failing(`assert(false, "boom")`), "test.lua:1: boom"},
	{failing(`error(42, "1")`), "test.lua:1: 42"},
	{failing("setmetatable(t, {__newindex = function() error('no', 2) end})\nt.x = 1"), "test.lua:2: no"},
}

// failing returns a program that prints the error of some statements, which have an empty table t.
func failing(stmts string) string {
	return "local t = {} print((select(2, pcall(function() " + stmts + " end))))"
}

func TestMendedPrograms(t *testing.T) {
	for _, c := range mended {
		for kind, compile := range compilers {
			got, err := runWith(compile, New(), c.source)
			if err != nil || got != c.want+"\n" {
				t.Errorf("%s\nas a %s gives %q, %v; want %q", c.source, kind, got, err, c.want)
			}
		}
	}
}

func TestMendedProgramsWantWhatLuaPrints(t *testing.T) {
	answer := reference(t)
	for _, c := range mended {
		if got := answer(c.source); got != c.want+"\n" {
			t.Errorf("%s\ngives %q in lua5.1, and the test wants %q", c.source, got, c.want)
		}
	}
}

func TestGotoIsStillAStatement(t *testing.T) {
	const source = `local n = 0
		local function add(i) n = n + i end
		for i = 1, 4 do
			if i == 2 then goto continue end
			add(i)
			::continue::
		end
		::again::
		add(1)
		if n < 10 then goto again end
		print(n)`
	if got, err := run(New(), source); got != "10\n" {
		t.Errorf("got %q, %v; want 10", got, err)
	}
}

func TestNumbersAreWrittenAsLuaWritesThem(t *testing.T) {
	const source = `
		local zero = 0
		local finite = {0, 1, -1, 8, 255, 0.5, -2.5, 1e-5, 100000, 1234567, 2^53}
		local all = {1/zero, -1/zero, unpack(finite)}
		for flags in ("|-|+| |#|0|-0|+0|#0|+ |-#|"):gmatch("(.-)|") do
			for size in ("|8|.0|.3|8.3|"):gmatch("(.-)|") do
				local line = {}
				for verb in ("diuoxXeEfgG"):gmatch(".") do
					for _, n in ipairs(verb:find("[eEfgG]") and all or finite) do
						if n >= 0 or not verb:find("[uoxX]") then -- C leaves the others open.
							line[#line + 1] = ("%" .. flags .. size .. verb):format(n)
						end
					end
				end
				print(flags .. size, table.concat(line, "|"))
			end
		end
		for _, n in ipairs(all) do
			print(math.modf(n))
			print(math.frexp(n))
			print(math.floor(n), math.ceil(n), math.abs(n), math.ldexp(n, 2), math.fmod(3.5, n + 0.25), math.deg(n), math.rad(n))
		end`
	want := strings.Split(reference(t)(source), "\n")
	printed, err := run(New(), source)
	got := strings.Split(printed, "\n")
	if err != nil || len(got) != len(want) {
		t.Fatalf("got %d lines and %v, want %d", len(got), err, len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("got  %s\nwant %s", got[i], want[i])
		}
	}
}
