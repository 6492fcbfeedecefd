package scripts

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/scripts/internal/sandbox"
)

// This file lets a driver read and seed a script's memory.

// A Memory is the me.memory of a script that plays one fighter.
type Memory struct {
	Host    *Host
	Script  *Script
	Fighter string // its engine.ID
}

// A Seed is the fields that a driver adds to a Memory.
type Seed struct{ fields *lua.LTable }

// Add stores a copy of a seed's fields.
func (m Memory) Add(seed *Seed) {
	live := m.table()
	for key, value := range inOrder(m.Host.copied(seed.fields)) {
		live.RawSet(key, value)
	}
}

func (m Memory) table() *lua.LTable {
	m.Host.start()
	player := policy{host: m.Host, script: m.Script, memory: m.Host.newMemoryUse()}
	home := player.memoryTable(memoryField, m.Fighter)
	live, isTable := home.RawGetString(memoryField).(*lua.LTable)
	if !isTable {
		live = m.Host.vm.NewTable(0, 1)
		home.RawSetString(memoryField, live)
	}
	return live
}

// memory is bout.memory. It returns a copy of a fighter's me.memory, after adding to it any fields that it is given.
func (d *Driver) memory(L *lua.LState) int {
	name := d.text(L, 1)
	var seed *Seed
	if fields := L.OptTable(2, nil); fields != nil {
		seed = &Seed{fields: d.host.copied(fields)}
	}
	var copied lua.LValue
	d.do(L, func() error {
		memory, err := d.table.Memory(name, seed)
		if err == nil {
			copied = d.host.copied(memory.table())
		}
		return err
	})
	return sandbox.Return(L, copied)
}

// copied returns a copy of a table, and of every table that it holds.
func (h *Host) copied(original *lua.LTable) *lua.LTable {
	copies := map[*lua.LTable]*lua.LTable{}
	var pending []*lua.LTable
	copyOf := func(value lua.LValue) lua.LValue {
		table, isTable := value.(*lua.LTable)
		if !isTable {
			return value
		}
		if copies[table] == nil {
			copies[table] = h.vm.NewTable(0, 0)
			pending = append(pending, table)
		}
		return copies[table]
	}
	copyOf(original)
	for i := 0; i < len(pending); i++ {
		table := pending[i]
		for key, value := range inOrder(table) {
			copies[table].RawSet(copyOf(key), copyOf(value))
		}
	}
	return copies[original]
}

// inOrder yields a table's entries as pairs does. The order of LTable.ForEach differs from run to run.
func inOrder(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		key, value := table.Next(lua.LNil)
		for key != lua.LNil && yield(key, value) {
			key, value = table.Next(key)
		}
	}
}
