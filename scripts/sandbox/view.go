package sandbox

import lua "github.com/yuin/gopher-lua"

// Fields is the source of a View.
type Fields interface {
	// Field returns the value of a key, and whether there is such a key.
	Field(key string) (lua.LValue, bool)
	Keys() []string
	// Unknown is told of a key that there is not. It may raise an error.
	Unknown(L *lua.LState, key string)
}

// A View is a table whose fields are worked out only when they are read,
// because most scripts read few of them. A script cannot tell it from any
// other table, and what it stores there reaches nothing else.
type View struct {
	data   lua.LUserData
	fields Fields
	table  *lua.LTable // every field, once a script has needed them all
}

// Init ties a View to its fields and returns it as a value.
func (v *View) Init(vm *VM, fields Fields) lua.LValue {
	v.data.Value, v.data.Metatable, v.fields = v, vm.views, fields
	return &v.data
}

// ViewOf returns the View that a value is, if it is one.
func ViewOf(value lua.LValue) (*View, bool) {
	if data, ok := value.(*lua.LUserData); ok {
		view, ok := data.Value.(*View)
		return view, ok
	}
	return nil, false
}

// Fields returns the view's source.
func (v *View) Fields() Fields { return v.fields }

func (v *View) filled(vm *VM) *lua.LTable {
	if v.table == nil {
		keys := v.fields.Keys()
		v.table = vm.NewTable(0, len(keys))
		for _, key := range keys {
			value, _ := v.fields.Field(key)
			v.table.RawSetString(key, value)
		}
	}
	return v.table
}

func (vm *VM) viewMethods() []Function {
	return []Function{{"__index", index}, {"__len", vm.length}}
}

func index(L *lua.LState) int {
	v, _ := ViewOf(L.Get(1))
	value, known := lua.LNil, false
	key, named := L.Get(2).(lua.LString)
	if named {
		value, known = v.fields.Field(string(key))
	}
	if v.table != nil {
		value = v.table.RawGet(L.Get(2))
	}
	if named && !known && value == lua.LNil {
		v.fields.Unknown(L, string(key))
	}
	return Return(L, value)
}

// Plain returns a value with any View replaced by the table of its fields.
func (vm *VM) Plain(value lua.LValue) lua.LValue {
	if view, ok := ViewOf(value); ok {
		return view.filled(vm)
	}
	return value
}
