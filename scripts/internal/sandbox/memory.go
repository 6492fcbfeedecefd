package sandbox

import (
	"math/bits"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This file keeps the memory budget. No instruction allocates more than a few hundred bytes without being charged
// for them, so it is enough to weigh what a script can reach every so many instructions. Nothing else in the process
// counts, and the verdict is the same on every run.

// The instructions between two weighings. A script that has much to weigh is weighed less often.
const (
	shortestWait = 128 << 10
	longestWait  = 512 << 10
	waitPerValue = 16
)

// A weighing is when a script's memory was last weighed.
type weighing struct {
	sinceWeighed int // instructions
	values       int // that it had then
}

// A Keeper is Go code that holds memory on a script's behalf.
type Keeper interface{ Weigh(*Scale) }

// admit makes a Keeper count for the rest of the fight. It may be nil.
func (a *Account) admit(keeper Keeper) {
	if keeper != nil && !slices.Contains(a.keepers, keeper) {
		a.keepers = append(a.keepers, keeper)
	}
}

// overMemory weighs the running script if that is due, and reports whether it is past the budget.
func (vm *VM) overMemory() bool {
	account := vm.account
	if account.sinceWeighed < min(max(account.values*waitPerValue, shortestWait), longestWait) {
		return false
	}
	scale := vm.weigh()
	vm.Excuse()
	if scale.isOver() {
		return true // The next call is weighed at once, or each call could add more.
	}
	account.weighing = weighing{values: scale.values}
	return false
}

// weigh returns a Scale with all that the running script keeps, or with enough to be past the budget.
func (vm *VM) weigh() *Scale {
	s := newScale()
	vm.Env.Weigh(s)
	for _, keeper := range vm.account.keepers {
		keeper.Weigh(s)
	}
	for _, state := range vm.states[:vm.depth] {
		s.registers(registryOf(state))
	}
	for _, j := range vm.journals {
		j.weigh(s)
	}
	s.finish()
	return s
}

// Weigh implements Keeper. The Env may be nil.
func (e *Env) Weigh(s *Scale) {
	if e == nil || !s.First(e) {
		return
	}
	for _, table := range []*lua.LTable{e.Globals, e.strings, e.offered, e.library, e.loaded} {
		s.Table(table)
	}
	for value := range e.ids {
		s.Bytes(entryBytes)
		s.Value(value)
	}
	for _, modules := range e.fromFiles {
		for stem, module := range modules {
			s.Bytes(entryBytes + len(stem) + len(module.name))
			s.Value(module.shelved)
		}
	}
}

// weigh adds the values that only an undo may still need.
func (j *journal) weigh(s *Scale) {
	s.Bytes(len(j.changes) * entryBytes)
	for _, c := range j.changes {
		switch c := c.(type) {
		case *write:
			s.Value(c.before, c.after)
			if f, isField := c.slot.(field); isField {
				s.Value(f.table, f.key)
			}
		case insertion:
			s.Value(c.list, c.value)
		case removal:
			s.Value(c.list, c.value)
		}
	}
}

// part returns a part of a string as a value. A Go substring keeps the whole alive, which a Scale cannot see.
// So the part is copied unless both lengths have the same highest bit, and no string holds on to more than twice its length.
func (vm *VM) part(L *lua.LState, whole, part string) lua.LValue {
	if len(whole) <= bytesPerInstruction || bits.Len(uint(len(part))) == bits.Len(uint(len(whole))) {
		return lua.LString(part)
	}
	vm.reserve(L, len(part))
	return lua.LString(strings.Clone(part))
}

// spread is given the values of "...", and returns them. It pays for a long list, which one instruction can copy.
func (lib helperLibrary) spread(L *lua.LState) int {
	lib.vm.refund(helperCall)
	lib.vm.Charge(L, L.GetTop()/valuesPerInstruction)
	return L.GetTop()
}

// valuesPerInstruction is how many values may be copied for the price of one instruction.
const valuesPerInstruction = 16
