package sandbox

import lua "github.com/yuin/gopher-lua"

// Fields is the source of a View.
type Fields interface {
	Keeper
	// Field returns the value of a key, and whether there is such a key.
	Field(key string) (lua.LValue, bool)
	Keys() []string
	// Unknown is told of a key that there is not. It may raise an error.
	Unknown(L *lua.LState, key string)
}

// Unlisting is Fields with some that a script gets only by name, and not by walking over the table.
type Unlisting interface {
	// Unlisted returns the value of such a field, and whether the key is one. It may raise an error.
	Unlisted(L *lua.LState, key string) (lua.LValue, bool)
}

// Forwarding is Fields with some whose assignment must outlast the View.
type Forwarding interface {
	// Home returns the table that holds such a field under the same key, or nil for any other key.
	Home(key string) *lua.LTable
}

// A View is a table whose fields are worked out only when they are read,
// because most scripts read few of them. A script cannot tell it from any
// other table, and what it stores there reaches nothing else.
type View struct {
	data    lua.LUserData
	fields  Fields
	front   *lua.LTable // stands for data, if there is one
	fronted lua.LValue  // the field that it holds
	table   *lua.LTable // every field, once a script has needed them all
}

// Init ties a View to its fields and returns it as a value.
func (v *View) Init(vm *VM, fields Fields) lua.LValue {
	v.data.Value = v
	v.data.Metatable = vm.views
	v.fields = fields
	return &v.data
}

// Front returns the view as a real table that holds one field, which is ten
// times as fast to read. Making one is slow, so it suits a view that is reused.
func (v *View) Front(vm *VM, key string, value lua.LValue) lua.LValue {
	if v.front == nil {
		methods := vm.NewTable(1, 1)
		methods.RawSetString("__index", vm.views.RawGetString("__index"))
		methods.RawSetInt(1, &v.data)
		v.front = vm.NewTable(0, 1)
		v.front.Metatable = methods
		v.data.Env = methods
	}
	if v.fronted != value {
		v.fronted = value
		v.front.RawSetString(key, value)
	}
	return v.front
}

// ViewOf returns the View that a value is, if it is one.
func ViewOf(value lua.LValue) (*View, bool) {
	if table, ok := value.(*lua.LTable); ok && table.Metatable != lua.LNil {
		methods := table.Metatable.(*lua.LTable)
		if data, ok := methods.RawGetInt(1).(*lua.LUserData); ok && data.Env == methods {
			value = data
		}
	}
	if data, ok := value.(*lua.LUserData); ok {
		view, ok := data.Value.(*View)
		return view, ok
	}
	return nil, false
}

// Fields returns the view's source.
func (v *View) Fields() Fields { return v.fields }

// Weigh adds the view, and so its Fields, unless Init has not been called.
func (v *View) Weigh(s *Scale) {
	if v.fields != nil {
		s.Value(&v.data)
	}
}

func (v *View) weighContents(s *Scale) {
	s.Bytes(viewBytes)
	s.Table(v.front)
	s.Table(v.table)
	v.fields.Weigh(s)
}

func (v *View) filled(vm *VM) *lua.LTable {
	if v.table == nil {
		keys := v.fields.Keys()
		v.table = vm.NewTable(0, len(keys))
		vm.Stored = true
		for _, key := range keys {
			value, _ := v.fields.Field(key)
			v.table.RawSetString(key, value)
			if v.front != nil {
				v.front.RawSetString(key, lua.LNil)
			}
		}
	}
	return v.table
}

// home returns the table that an assignment to a key goes to.
func (v *View) home(vm *VM, key lua.LValue) *lua.LTable {
	fields, forwards := v.fields.(Forwarding)
	if name, named := key.(lua.LString); forwards && named {
		if home := fields.Home(string(name)); home != nil {
			return home
		}
	}
	return v.filled(vm)
}

func (vm *VM) viewMethods() []Function {
	return []Function{{"__index", index}, {"__len", vm.length}}
}

func index(L *lua.LState) int {
	v, _ := ViewOf(L.Get(1))
	value := lua.LNil
	known := false
	key, named := L.Get(2).(lua.LString)
	if named {
		value, known = v.fields.Field(string(key))
	}
	if v.table != nil {
		value = v.table.RawGet(L.Get(2))
	}
	if named && !known && value == lua.LNil {
		value = v.missing(L, string(key))
	}
	return Return(L, value)
}

// missing returns the value of a key that is neither listed nor stored by the script.
func (v *View) missing(L *lua.LState, key string) lua.LValue {
	if fields, ok := v.fields.(Unlisting); ok {
		value, known := fields.Unlisted(L, key)
		if known {
			return value
		}
	}
	v.fields.Unknown(L, key)
	return lua.LNil
}

// Plain returns a value with any View replaced by the table of its fields.
func (vm *VM) Plain(value lua.LValue) lua.LValue {
	if view, ok := ViewOf(value); ok {
		return view.filled(vm)
	}
	return value
}
