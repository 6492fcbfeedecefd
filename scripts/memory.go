package scripts

import (
	"maps"
	"regexp"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

// The fields of "me" that outlast a fight.
const (
	memoryField = "memory"
	sharedField = "shared"
)

// memories holds me.memory and me.shared. Each is the one field of a table, so that a script can assign to it.
type memories map[memoryKey]*lua.LTable

// A memoryKey names one such table.
type memoryKey struct {
	script identity
	field  string
	owner  string // a fighter's ID, or for me.shared a side's
}

// An identity is equal for two loadings of the same script.
type identity struct {
	label, source string
	hooks         lua.LValue // a driver's function or table
}

func (s *Script) identity() identity {
	if s.driven == nil {
		return identity{label: s.Label(), source: s.Source}
	}
	return identity{hooks: s.driven.given}
}

// namesMemory matches source that may use the fields: by name, or through a module.
var namesMemory = regexp.MustCompile(`\b(memory|shared|require)\b`)

// HasMemory reports whether a script may use me.memory or me.shared. What it knows then depends on
// earlier fights and on other fighters' decisions. The script may be nil.
func (s *Script) HasMemory() bool { return s != nil && (s.driven != nil || s.namesMemory) }

// Forget empties me.memory and me.shared for the host's players. Those of a Driven script stay: see Revocably.
func (h *Host) Forget() {
	maps.DeleteFunc(h.memories, func(key memoryKey, _ *lua.LTable) bool { return key.script.hooks == nil })
}

// A memoryUse is its host's memories, with a note of which of them one player has used.
type memoryUse struct {
	all  memories
	held []heldTable // those that the player has read
}

type heldTable struct {
	key   memoryKey
	table *lua.LTable
}

func (h *Host) newMemoryUse() memoryUse {
	if h.memories == nil {
		h.memories = memories{}
	}
	return memoryUse{all: h.memories}
}

// release discards the tables that the player has read, so that a simulation's next run starts without them.
// A player that is new has read none, and so finds what earlier fights of a record have left.
func (r *memoryUse) release() {
	for _, held := range r.held {
		if r.all[held.key] == held.table {
			delete(r.all, held.key)
		}
	}
	r.held = r.held[:0]
}

// memoryTable returns the table that holds me.memory or me.shared of an owner.
func (p *policy) memoryTable(field, owner string) *lua.LTable {
	r := &p.memory
	for _, held := range r.held {
		if held.key.field == field && held.key.owner == owner {
			return held.table
		}
	}
	key := memoryKey{script: p.script.identity(), field: field, owner: owner}
	if r.all[key] == nil {
		r.all[key] = p.host.vm.NewTable(0, 1)
	}
	r.held = append(r.held, heldTable{key: key, table: r.all[key]})
	return r.all[key]
}

// Unlisted implements sandbox.Unlisting.
func (f *fighter) Unlisted(_ *lua.LState, key string) (lua.LValue, bool) {
	home := f.Home(key)
	if home == nil {
		return lua.LNil, false
	}
	if home.RawGetString(key) == lua.LNil {
		home.RawSetString(key, f.host.vm.NewTable(0, 1))
	}
	return home.RawGetString(key), true
}

// Home implements sandbox.Forwarding. Only the fighter whose hook is running has these fields.
func (f *fighter) Home(key string) *lua.LTable {
	p := f.host.speaker
	if key != memoryField && key != sharedField || p == nil || !p.script.HasMemory() {
		return nil
	}
	now := p.match.Position
	owner := engine.ID(now, p.seat)
	if engine.ID(f.scene.position(), f.seat) != owner {
		return nil
	}
	if key == sharedField {
		owner = now.SideName(now.Side(p.seat))
	}
	return p.memoryTable(key, owner)
}
