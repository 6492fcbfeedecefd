package sandbox

import lua "github.com/yuin/gopher-lua"

// Variables are the values that an Env's globals and upvalues had at one moment.
// Putting them back is quicker than running the chunk again in a new Env.
type Variables struct {
	env      *Env
	globals  []entry
	upvalues []savedUpvalue
}

type savedUpvalue struct {
	upvalue *lua.Upvalue
	value   lua.LValue
}

// SaveVariables returns the variables of an Env in which only one chunk has run. It returns nil if the chunk can
// reach more than its source shows: the order of its globals, or the variables of a module.
func (e *Env) SaveVariables(only *Chunk) *Variables {
	if only.read["_G"] { // A chunk that names require counts as reading it.
		return nil
	}
	saved := &Variables{env: e}
	for name := range only.assigned {
		saved.globals = append(saved.globals, entry{name, e.Globals.RawGetString(name)})
	}
	seen := map[lua.LValue]bool{}
	saved.findUpvalues(e.Globals, seen)
	saved.findUpvalues(e.strings, seen)
	return saved
}

func (v *Variables) findUpvalues(value lua.LValue, seen map[lua.LValue]bool) {
	if isScalar(value) || seen[value] {
		return
	}
	seen[value] = true
	switch holder := value.(type) {
	case *lua.LTable:
		v.findUpvalues(holder.Metatable, seen)
		holder.ForEach(func(key, item lua.LValue) {
			v.findUpvalues(key, seen)
			v.findUpvalues(item, seen)
		})
	case *lua.LFunction:
		for _, u := range holder.Upvalues {
			v.upvalues = append(v.upvalues, savedUpvalue{u, u.Value()})
			v.findUpvalues(u.Value(), seen)
		}
	}
}

// Restore gives the variables their saved values. It does nothing about tables.
func (v *Variables) Restore() {
	for _, global := range v.globals {
		if v.env.Globals.RawGetString(global.name) != global.value {
			v.env.Globals.RawSetString(global.name, global.value)
		}
	}
	for _, saved := range v.upvalues {
		saved.upvalue.SetValue(saved.value)
	}
}
