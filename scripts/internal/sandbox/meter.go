package sandbox

import (
	"context"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The budgets. Library functions are charged as instructions for the work that they do.
const (
	CallBudget  = 10_000_000 // instructions in one decision
	FightBudget = 40_000_000 // instructions in one fight, for all the fighters of one script
	MaxMemory   = 64 << 20   // bytes kept at once
	MaxString   = 4 << 20    // bytes
	MaxList     = 1 << 18    // entries
	// A few instructions take time that cannot be counted beforehand, such as
	// comparing two long strings. The clock is the backstop for those.
	CallTime, FightTime = 2 * time.Second, 10 * time.Second

	bytesPerInstruction = 64
	checkEvery          = 1024 // instructions between looks at the clock and the heap
)

// An Account is what one script has used in one fight. The zero Account is fresh.
type Account struct {
	spent   int
	elapsed time.Duration
	floor   uint64 // the least that the heap has been
}

// A meter is the context of the Lua states, which ask for Done before each
// instruction. So counting those calls is a budget that is the same on every machine.
type meter struct {
	context.Context
	untilCheck int // counts down from checkEvery
	used       int // in this call, up to the last check
	elapsed    time.Duration
	lastCheck  time.Time
	account    *Account
	stopped    func() error
	tripped    error // sticks until the call ends, whatever pcall does
}

// closed is what Done returns to stop a script.
var closed = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (m *meter) Done() <-chan struct{} {
	m.untilCheck--
	if m.untilCheck > 0 || m.check() {
		return nil
	}
	return closed
}

func (m *meter) Err() error { return m.tripped }

// check reports whether the script may go on.
func (m *meter) check() bool {
	if m.tripped != nil {
		return false
	}
	m.settle()
	m.tripped = m.overrun()
	if m.tripped != nil {
		m.untilCheck = 0
	}
	return m.tripped == nil
}

// settle books the instructions since the last check, and starts the countdown again.
func (m *meter) settle() {
	m.used += checkEvery - m.untilCheck
	m.account.spent += checkEvery - m.untilCheck
	m.untilCheck = checkEvery
}

// overrun books the time since the last check, and returns the error for a budget that is spent, if any.
func (m *meter) overrun() error {
	now := time.Now()
	if !m.lastCheck.IsZero() {
		// A long gap is a sleeping or overloaded machine, and not the script's doing.
		gap := min(now.Sub(m.lastCheck), CallTime/8)
		m.elapsed += gap
		m.account.elapsed += gap
	}
	m.lastCheck = now
	switch {
	case m.used > CallBudget:
		return fmt.Errorf("past the budget of %d million instructions for one decision", CallBudget/1_000_000)
	case m.account.spent > FightBudget:
		return fmt.Errorf("past the budget of %d million instructions for one fight", FightBudget/1_000_000)
	case m.elapsed > CallTime*slowdown || m.account.elapsed > FightTime*slowdown:
		return fmt.Errorf("past the time budget of %v for one decision and %v for one fight", CallTime, FightTime)
	case m.account.overMemory():
		return fmt.Errorf("past the memory budget of %d MiB", MaxMemory>>20)
	case m.stopped != nil:
		return m.stopped()
	}
	return nil
}

func (a *Account) overMemory() bool {
	now := heap()
	if a.floor == 0 || now < a.floor {
		a.floor = now
	}
	// The heap is the whole process's, so a script that has done little is not blamed for it.
	if a.spent < 4*checkEvery || now < a.floor+MaxMemory*3/2 {
		return false
	}
	runtime.GC()
	return heap() > a.floor+MaxMemory
}

func heap() uint64 {
	sample := [1]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample[:])
	return sample[0].Value.Uint64()
}

// Renew gives the call in progress a fresh budget, but no more memory.
func (m *meter) Renew() {
	*m.account = Account{floor: m.account.floor}
	m.used = 0
	m.elapsed = 0
}

// Used returns the instructions of the call in progress.
func (m *meter) Used() int { return m.used + checkEvery - m.untilCheck }

// Excuse keeps the time since the last instruction off the script's account.
func (m *meter) Excuse() { m.lastCheck = time.Time{} }

// Charge counts work against the budget, and raises an error past it.
func (m *meter) Charge(L *lua.LState, instructions int) {
	if err := m.Spend(instructions); err != nil {
		L.RaiseError("%v", err)
	}
}

// Spend is Charge for Go code that Lua has reached indirectly. It returns the error.
func (m *meter) Spend(instructions int) error {
	m.untilCheck -= min(instructions, 2*FightBudget)
	if m.untilCheck <= 0 && !m.check() {
		return m.tripped
	}
	return nil
}

// reserve pays for a string before it is made.
func (m *meter) reserve(L *lua.LState, bytes int) {
	if bytes > MaxString {
		L.RaiseError("a string would be past the memory budget of %d MiB for one string", MaxString>>20)
	}
	m.Charge(L, bytes/bytesPerInstruction)
}

// refund takes instructions off the budget's count.
func (m *meter) refund(instructions int) {
	if m.tripped == nil {
		m.untilCheck += instructions
	}
}
