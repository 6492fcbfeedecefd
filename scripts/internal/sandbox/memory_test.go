package sandbox

import (
	"runtime"
	"testing"
	"time"

	"github.com/bout/bout/internal/slow"
	lua "github.com/yuin/gopher-lua"
)

func TestOtherMemoryIsNotTheScripts(t *testing.T) {
	vm := New()
	var held [][]byte
	vm.Provide("elsewhere", vm.NewFunction(func(*lua.LState) int {
		held = append(held, make([]byte, MaxMemory))
		return 0
	}))
	got, err := run(vm, "local n = 0 for i = 1, 3 do elsewhere() for j = 1, 1e5 do n = n + 1 end end print(n)")
	if got != "300000\n" || len(held) != 3 {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestGarbageAndSharedValuesAreNoHoard(t *testing.T) {
	for _, source := range []string{
		"local s = ('x'):rep(1e6) for i = 1, 300 do local garbage = s .. i end",
		"local s, t = ('x'):rep(1e6), {} for i = 1, 1e5 do t[i] = s end",
		"local t = {} t.me = t for i = 1, 1e5 do t[i] = t end",
		"for i = 1, 15000 do coroutine.wrap(function() coroutine.yield() end)() end",
	} {
		if _, err := run(New(), source); err != nil {
			t.Errorf("%s: %v", source, err)
		}
	}
}

func heapInUse() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheScaleAgreesWithTheHeap(t *testing.T) {
	slow.Test(t)
	for _, item := range []string{
		"{}", "{i, i, i}", "{x = i, y = i}", "('x'):rep(200) .. i", "function() return i end",
		"(function() local t = {} t.x = i return t end)()",
		"(function() local t = {} for j = 1, 50 do t['k' .. j] = j end return t end)()",
		"coroutine.create(function() end)",
		"{(('x'):rep(2e4) .. i):sub(1, 9), ('x'):rep(2e4):match('^x')}",
	} {
		vm := New()
		weighed, actual := 0, 0
		vm.Provide("weigh", vm.NewFunction(func(*lua.LState) int {
			weighed = vm.weigh().bytes - weighed
			actual = heapInUse() - actual
			return 0
		}))
		if _, err := run(vm, "local all = {} weigh() for i = 1, 4000 do all[i] = "+item+" end weigh()"); err != nil {
			t.Fatal(err)
		}
		if t.Logf("%s: weighed %d of %d", item, weighed, actual); weighed < actual/2 || weighed > actual*5/4 {
			t.Errorf("%s weighs %d bytes, and takes %d", item, weighed, actual)
		}
	}
}

func TestTimeOffTheProcessorIsNotTheScripts(t *testing.T) {
	var watch stopwatch
	defer watch.release()
	watch.lap()
	// Another thread works while this one waits.
	const work = 100 * time.Millisecond
	done := make(chan struct{})
	go func() {
		defer close(done)
		var other stopwatch
		defer other.release()
		for used := other.lap(); used < work; used += other.lap() {
		}
	}()
	<-done
	if used := watch.lap(); used > work/2 {
		t.Errorf("waiting took %v of the processor", used)
	}
}
