package sandbox

import (
	"context"
	"fmt"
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
	// comparing two long strings. The processor's time is the backstop for those.
	CallTime, FightTime = 2 * time.Second, 10 * time.Second

	bytesPerInstruction = 64
	checkEvery          = 1024 // instructions between looks at the budgets
)

// An Account is what one script has used in one fight. The zero Account is fresh.
type Account struct {
	spent   int
	elapsed time.Duration
	keepers []Keeper // of each call so far
	weighing
}

// StartNext makes the account fresh for a fight into which the script may carry memory.
func (a *Account) StartNext() {
	clear(a.keepers)
	*a = Account{keepers: a.keepers[:0], weighing: a.weighing}
}

// Start makes the account fresh.
func (a *Account) Start() {
	a.StartNext()
	a.weighing = weighing{}
}

// A meter is the context of the Lua states, which ask for Done before each
// instruction. So counting those calls is a budget that is the same on every machine.
type meter struct {
	context.Context
	untilCheck int // counts down from checkEvery
	used       int // in this call, up to the last check
	elapsed    time.Duration
	watch      stopwatch
	vm         *VM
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
	instructions := checkEvery - m.untilCheck
	m.used += instructions
	m.account.spent += instructions
	m.account.sinceWeighed += instructions
	m.untilCheck = checkEvery
}

// overrun books the time since the last check, and returns the error for a budget that is spent, if any.
func (m *meter) overrun() error {
	lap := min(m.watch.lap(), CallTime/8) // One long lap is bout's own work, such as reading a file for a driver.
	m.elapsed += lap
	m.account.elapsed += lap
	switch {
	case m.used > CallBudget:
		return fmt.Errorf("past the budget of %d million instructions for one decision", CallBudget/1_000_000)
	case m.account.spent > FightBudget:
		return fmt.Errorf("past the budget of %d million instructions for one fight", FightBudget/1_000_000)
	case m.elapsed > CallTime*slowdown || m.account.elapsed > FightTime*slowdown:
		return fmt.Errorf("past the time budget of %v for one decision and %v for one fight", CallTime, FightTime)
	case m.vm.overMemory():
		return fmt.Errorf("past the memory budget of %d MiB", MaxMemory>>20)
	case m.stopped != nil:
		return m.stopped()
	}
	return nil
}

// Renew gives the call in progress a fresh budget, but no more memory.
func (vm *VM) Renew() {
	vm.account.StartNext()
	vm.account.admit(vm.Keeper)
	vm.journals = nil
	vm.used = 0
	vm.elapsed = 0
}

// Used returns the instructions of the call in progress.
func (m *meter) Used() int { return m.used + checkEvery - m.untilCheck }

// Excuse keeps the time since the last instruction off the script's account.
func (m *meter) Excuse() { m.watch.pause() }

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
