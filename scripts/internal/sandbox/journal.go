package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A journal lists what Lua changes, so that it can be taken back. A nil journal lists nothing.
type journal struct {
	changes []change
	writes  map[slot]*write      // so that a loop over one slot makes one change
	shifts  map[*lua.LTable]int  // how often the entries of each list have moved
	fresh   map[*lua.LTable]bool // made since the journal began, so there is nothing in them to restore
}

// A change can be taken back once all later ones have been.
type change interface{ revoke() }

// A slot is a place that holds one value.
type slot interface {
	get() lua.LValue
	set(lua.LValue)
}

// Revocably calls run, and returns a function that takes back what Lua stored meanwhile.
// Assignments to variables are seen only in chunks from CompileRevocable.
func (vm *VM) Revocably(run func()) (revoke func()) {
	outer := vm.journal
	defer func() { vm.journal = outer }()
	j := &journal{writes: map[slot]*write{}, shifts: map[*lua.LTable]int{}, fresh: map[*lua.LTable]bool{}}
	vm.journal = j
	vm.journals = append(vm.journals, j)
	run()
	*j = journal{changes: j.changes}
	return func() {
		for _, c := range slices.Backward(j.changes) {
			c.revoke()
		}
		j.changes = nil
	}
}

// made notes a new table. Otherwise the journal would keep every scratch table of a hook alive.
func (j *journal) made(table *lua.LTable) {
	const mostFresh = 1024 // The set keeps them alive too, while it lasts.
	if j == nil {
		return
	}
	if len(j.fresh) == mostFresh {
		clear(j.fresh)
	}
	j.fresh[table] = true
}

func (j *journal) watches(table *lua.LTable) bool { return j != nil && !j.fresh[table] }

// writing notes that a slot is about to get a value.
func (j *journal) writing(place slot, value lua.LValue) {
	w := j.writes[place]
	if w == nil {
		w = &write{slot: place, before: place.get()}
		j.writes[place] = w
		j.changes = append(j.changes, w)
	}
	w.after = value
}

// storing notes that a field is about to get a value.
func (j *journal) storing(table *lua.LTable, key, value lua.LValue) {
	if !j.watches(table) {
		return
	}
	place := field{table: table, key: key}
	if listIndex(key) > 0 {
		place.shifts = j.shifts[table]
	}
	j.writing(place, value)
}

// shifted notes an insertion into a list or a removal from it.
func (j *journal) shifted(table *lua.LTable, c change) {
	j.shifts[table]++
	j.changes = append(j.changes, c)
}

// A write is all the stores in one slot.
type write struct {
	slot          slot
	before, after lua.LValue
}

// revoke leaves alone a slot that something else has changed since.
func (w *write) revoke() {
	if same(w.slot.get(), w.after) {
		w.slot.set(w.before)
	}
}

// An insertion is revoked by closing the gap, so that entries added since stay in the list.
type insertion struct {
	list  *lua.LTable
	at    int
	value lua.LValue
}

func (i insertion) revoke() {
	if same(i.list.RawGetInt(i.at), i.value) {
		i.list.Remove(i.at)
	}
}

type removal insertion

func (r removal) revoke() { r.list.Insert(r.at, r.value) }

func same(a, b lua.LValue) bool { return a == b || isNaN(a) && isNaN(b) }

func isNaN(value lua.LValue) bool {
	n, ok := value.(lua.LNumber)
	return ok && math.IsNaN(float64(n))
}

// A field is a slot of a table.
type field struct {
	table  *lua.LTable
	key    lua.LValue
	shifts int // After the entries of a list have moved, the same index is another slot.
}

func (f field) get() lua.LValue      { return f.table.RawGet(f.key) }
func (f field) set(value lua.LValue) { setTrimmed(f.table, f.key, value) }

type upvalue struct{ *lua.Upvalue }

func (u upvalue) get() lua.LValue      { return u.Value() }
func (u upvalue) set(value lua.LValue) { u.SetValue(value) }

type metatable struct{ of *lua.LTable }

func (m metatable) get() lua.LValue      { return m.of.Metatable }
func (m metatable) set(value lua.LValue) { m.of.Metatable = value }

// A reseeding is a call of math.randomseed.
type reseeding struct {
	env           *Env
	before, after uint64
}

func (r reseeding) revoke() {
	if r.env.salt == r.after {
		r.env.salt = r.before
	}
}
