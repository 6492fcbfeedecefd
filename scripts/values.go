package scripts

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// plain returns an engine value as a Lua one.
func (h *Host) plain(value engine.Value) lua.LValue { return h.value("the table", value) }

// value is plain with a name for hints.
func (h *Host) value(name string, value engine.Value) lua.LValue {
	switch v := value.(type) {
	case engine.Int:
		return sandbox.Number(int(v))
	case engine.Float:
		return lua.LNumber(v)
	case engine.Text:
		return lua.LString(v)
	case engine.Bool:
		return lua.LBool(v)
	case engine.List:
		list := h.vm.NewTable(len(v), 0)
		for i, item := range v {
			list.RawSetInt(i+1, h.value(name, item))
		}
		return list
	case engine.Object:
		o := &object{host: h, name: name, fields: v}
		return o.view.Init(h.vm, o)
	}
	return lua.LNil
}

// An object is an engine.Object as Lua sees it.
type object struct {
	view   sandbox.View
	host   *Host
	name   string
	fields engine.Object
	nested []lua.LValue // by field, so that a table read twice is the same table
}

func (o *object) Field(key string) (lua.LValue, bool) {
	for i, field := range o.fields {
		if field.Key != key {
			continue
		}
		switch field.Value.(type) {
		case engine.List, engine.Object:
			if o.nested == nil {
				o.nested = make([]lua.LValue, len(o.fields))
			}
			if o.nested[i] == nil {
				o.nested[i] = o.host.value(key, field.Value)
			}
			return o.nested[i], true
		}
		return o.host.plain(field.Value), true
	}
	return lua.LNil, false
}

func (o *object) Keys() []string { return keysOf(o.fields) }

func keysOf(fields engine.Object) []string {
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Key
	}
	return keys
}

func (o *object) Unknown(L *lua.LState, key string) { o.host.hint(L, o.name, key, o.Keys()) }

// hint fails on a key that is a slip for another. Any other may be a test for
// a field of another game, so it is nil with a warning.
func (h *Host) hint(L *lua.LState, owner, key string, keys []string) {
	const hintCost = 200 // instructions, for the search for a slip
	h.vm.Charge(L, hintCost)
	if slices.Contains(keys, key) {
		return
	}
	if closest := notation.Closest(key, keys); closest != "" {
		L.RaiseError("%s has no field %q; did you mean %s?", owner, key, closest)
	}
	h.warnAt(L, fmt.Sprintf("%s has no field %.40q, so it is nil; it has %s", owner, key, strings.Join(keys, ", ")))
}
