package sandbox

import (
	"context"
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestCoroutinesGetLuasAnswers(t *testing.T) {
	source, _ := os.ReadFile("testdata/coroutines.lua")
	want, _ := os.ReadFile("testdata/coroutines.out")
	for name, compile := range compilers {
		got, err := runWith(compile, New(), string(source))
		if err != nil || got != string(want) || got == "" {
			t.Errorf("as a %s: got %v and\n%s\nwant\n%s", name, err, got, want)
		}
	}
}

func TestWaitingCoroutinesHoldNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	_, err := run(New(), "for i = 1, 100 do coroutine.wrap(function() coroutine.yield() end)() end")
	if after := runtime.NumGoroutine(); err != nil || after > before {
		t.Errorf("got %v, and %d goroutines after %d", err, after, before)
	}
}

func TestAStoppedCoroutineEnds(t *testing.T) {
	vm := New()
	chunk, _ := Compile("test.lua", "repeat coroutine.resume(coroutine.create(function() repeat until x end)) until x")
	account := new(Account)
	stopped := func() error { return context.Canceled }
	defer vm.End(vm.Begin(Call{Env: vm.NewEnv("", chunk), Account: account, Stopped: stopped}))
	if _, err := vm.Run(chunk, nil); err != context.Canceled || account.spent > 2*checkEvery {
		t.Errorf("got %v after %d instructions", err, account.spent)
	}
}

func TestTheClocksRepeat(t *testing.T) {
	const source = `math.randomseed(os.time() + os.clock())
		local start, turns = os.clock(), 0
		while os.clock() - start < 0.001 do turns = turns + 1 end
		print(os.time(), os.getenv, turns > 100, turns, math.random(1e9))`
	first, err := run(New(), source)
	second, _ := run(New(), source)
	if err != nil || first != second || !strings.HasPrefix(first, "946684800\tnil\ttrue\t") {
		t.Errorf("got %v and %q, then %q", err, first, second)
	}
}

func TestTracebacks(t *testing.T) {
	const inner = "local function inner()\nerror('no')\nend\n"
	for source, want := range map[string]string{
		"error('no')":                        "test.lua:1: no",
		inner + "pcall(inner) error('late')": "test.lua:4: late",
		inner + "t = {} function t:outer()\ninner() end\nt:outer()": `test.lua:2: no
  test.lua:2: in function 'inner'
  test.lua:5: in function 'outer'
  test.lua:6: in the main chunk`,
		inner + "co = coroutine.wrap(function() inner() end)\nco()": `test.lua:5: test.lua:2: no
  test.lua:2: in function 'inner'
  test.lua:4: in the function at line 4
  test.lua:5: in the main chunk`,
		"function f(n) assert(n < 50, 'deep') f(n + 1) end f(1)": "test.lua:1: deep" +
			strings.Repeat("\n  test.lua:1: in function 'f'", mostSteps) + "\n  ...",
	} {
		if _, err := run(New(), source); err == nil || err.Error() != want {
			t.Errorf("%s\ngives %v\nwant  %s", source, err, want)
		}
	}
}
