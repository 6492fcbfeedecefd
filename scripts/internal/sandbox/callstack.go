package sandbox

import (
	"iter"
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// hidden returns a field that gopher-lua does not export, of the struct that owner points to.
func hidden(owner any, name string) reflect.Value {
	field := reflect.ValueOf(owner).Elem().FieldByName(name)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

// A hiddenField reads such a field where reflection would be too slow.
type hiddenField[Value any] struct{ offset uintptr }

// The fields that a Scale reads.
var (
	tableArray      = findField[[]lua.LValue](reflect.TypeFor[lua.LTable](), "array")
	tableKeys       = findField[[]lua.LValue](reflect.TypeFor[lua.LTable](), "keys")
	stateRegistry   = findField[unsafe.Pointer](reflect.TypeFor[lua.LState](), "reg")
	upvalueRegistry = findField[unsafe.Pointer](reflect.TypeFor[lua.Upvalue](), "reg")
	registryArray   = findField[[]lua.LValue](hidden(new(lua.LState), "reg").Type().Elem(), "array")
)

// findField panics if a new version of gopher-lua has changed the field, so that no test can pass.
func findField[Value any](owner reflect.Type, name string) hiddenField[Value] {
	field, found := owner.FieldByName(name)
	want := reflect.TypeFor[Value]()
	if !found || field.Type != want && (field.Type.Kind() != reflect.Pointer || want.Kind() != reflect.UnsafePointer) {
		panic("gopher-lua has changed " + owner.Name() + "." + name)
	}
	return hiddenField[Value]{field.Offset}
}

func (f hiddenField[Value]) at(owner unsafe.Pointer) Value {
	return *(*Value)(unsafe.Add(owner, f.offset))
}

// An activation is a call in progress: one of gopher-lua's call frames.
type activation struct{ frame reflect.Value }

// activations returns the calls in progress, innermost first.
// LState.GetStack starts again at the top for each, and gives the wrong one at a tail call.
func activations(L *lua.LState) iter.Seq[activation] {
	return func(yield func(activation) bool) {
		frame := hidden(L, "currentFrame")
		for !frame.IsNil() && yield(activation{frame.Elem()}) {
			frame = frame.Elem().FieldByName("Parent")
		}
	}
}

func (a activation) function() *lua.LFunction {
	return a.frame.FieldByName("Fn").Interface().(*lua.LFunction)
}

// pc returns the address of the instruction that a Lua function has reached.
func (a activation) pc() int { return max(0, int(a.frame.FieldByName("Pc").Int())-1) }

// resultCount returns how many results the caller takes, or lua.MultRet.
func (a activation) resultCount() int { return int(a.frame.FieldByName("NRet").Int()) }

// calling reports whether this is a Lua function at a plain call, and not at a metamethod or an iterator.
func (a activation) calling() bool {
	function := a.function()
	if function.IsG {
		return false
	}
	op := instruction(function.Proto.Code[a.pc()]).op()
	return op == lua.OP_CALL || op == lua.OP_TAILCALL
}
