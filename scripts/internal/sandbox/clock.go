package sandbox

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

// This file holds os.time and os.clock, which never look at the machine, so that a seed repeats.

const (
	fixedTime             = 946_684_800 // the start of the year 2000
	instructionsPerSecond = 10_000_000
)

// osLibrary is the few functions of "os" that a script gets.
type osLibrary struct{ vm *VM }

func (lib osLibrary) functions() []Function {
	return []Function{{"clock", lib.clock}, {"difftime", lib.diffTime}, {"time", lib.time}}
}

// clock counts the instructions from a call's first reading to its last, and adds up the calls.
// What comes before the first reading is left out, since it may include a load that another fight is spared.
func (lib osLibrary) clock(L *lua.LState) int {
	elapsed := 1
	if lib.vm.clockRead > 0 {
		elapsed = max(1, lib.vm.Used()-lib.vm.clockRead)
	}
	lib.vm.clockRead = lib.vm.Used()
	lib.vm.Drew = true
	lib.vm.Stored = true
	ticks := lib.vm.Env.ticks + lua.LNumber(elapsed)
	if lib.vm.journal != nil {
		lib.vm.journal.writing(clockOf{lib.vm.Env}, ticks)
	}
	lib.vm.Env.ticks = ticks
	return Return(L, ticks/instructionsPerSecond)
}

// clockOf is the slot of an Env's clock.
type clockOf struct{ env *Env }

func (c clockOf) get() lua.LValue      { return c.env.ticks }
func (c clockOf) set(value lua.LValue) { c.env.ticks = value.(lua.LNumber) }

func (lib osLibrary) diffTime(L *lua.LState) int {
	return Return(L, lua.LNumber(lib.vm.number(L, 1)-float64(lib.vm.optional(L, 2, 0))))
}

// time returns a fixed moment, or the one that a table of a date names in UTC.
func (lib osLibrary) time(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		return Return(L, lua.LNumber(fixedTime))
	}
	const required = -1
	date := lib.vm.Table(L, 1)
	field := func(name string, fallback int) int {
		n, ok := lib.vm.parseNumber(L, L.GetField(date, name))
		if !ok && fallback == required {
			L.RaiseError("field '%s' missing in date table", name)
		}
		if !ok {
			return fallback
		}
		L.Push(lua.LNumber(n))
		return lib.vm.integer(L, L.GetTop())
	}
	day := field("day", required)
	month := time.Month(field("month", required))
	year := field("year", required)
	moment := time.Date(year, month, day, field("hour", 12), field("min", 0), field("sec", 0), 0, time.UTC)
	return Return(L, lua.LNumber(moment.Unix()))
}
