package sandbox

import (
	"iter"
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// This file holds every read of a field that gopher-lua does not export. Nothing writes one.

// The structs that are read. The last two are not exported either.
var (
	tableType     = reflect.TypeFor[lua.LTable]()
	stateType     = reflect.TypeFor[lua.LState]()
	upvalueType   = reflect.TypeFor[lua.Upvalue]()
	debugType     = reflect.TypeFor[lua.Debug]()
	registryType  = fieldOf(stateType, "reg").Type.Elem()
	callFrameType = fieldOf(stateType, "currentFrame").Type.Elem()
)

// The fields that a Scale reads.
var (
	tableArray      = findField[[]lua.LValue](tableType, "array")
	tableKeys       = findField[[]lua.LValue](tableType, "keys")
	stateRegistry   = findField[unsafe.Pointer](stateType, "reg")
	upvalueRegistry = findField[unsafe.Pointer](upvalueType, "reg")
	registryArray   = findField[[]lua.LValue](registryType, "array")
)

// The fields that an activation reads.
var (
	stateFrame    = findField[unsafe.Pointer](stateType, "currentFrame")
	debugFrame    = findField[unsafe.Pointer](debugType, "frame")
	frameParent   = findField[unsafe.Pointer](callFrameType, "Parent")
	frameFunction = findField[*lua.LFunction](callFrameType, "Fn")
	frameNext     = findField[int](callFrameType, "Pc")
	frameResults  = findField[int](callFrameType, "NRet")
)

// A hiddenField reads one such field.
type hiddenField[Value any] struct{ offset uintptr }

// fieldOf and findField panic if a new version of gopher-lua has changed the field, so that no test can pass.
func fieldOf(owner reflect.Type, name string) reflect.StructField {
	field, found := owner.FieldByName(name)
	if !found {
		panic("gopher-lua has dropped " + owner.Name() + "." + name)
	}
	return field
}

func findField[Value any](owner reflect.Type, name string) hiddenField[Value] {
	field := fieldOf(owner, name)
	want := reflect.TypeFor[Value]()
	isOpaquePointer := field.Type.Kind() == reflect.Pointer && want.Kind() == reflect.UnsafePointer
	if field.Type != want && !isOpaquePointer {
		panic("gopher-lua has changed " + owner.Name() + "." + name)
	}
	return hiddenField[Value]{field.Offset}
}

func (f hiddenField[Value]) at(owner unsafe.Pointer) Value {
	return *(*Value)(unsafe.Add(owner, f.offset))
}

// arrayOf returns the list part of a table.
func arrayOf(table *lua.LTable) []lua.LValue { return tableArray.at(unsafe.Pointer(table)) }

// keysOf returns every other key that a table has ever had.
func keysOf(table *lua.LTable) []lua.LValue { return tableKeys.at(unsafe.Pointer(table)) }

// A registry holds the registers of a Lua state. It may be the zero one.
type registry struct{ pointer unsafe.Pointer }

func registryOf(state *lua.LState) registry { return registry{stateRegistry.at(unsafe.Pointer(state))} }

// registryUnder returns the registry in which an upvalue was opened.
func registryUnder(u *lua.Upvalue) registry { return registry{upvalueRegistry.at(unsafe.Pointer(u))} }

func (r registry) values() []lua.LValue { return registryArray.at(r.pointer) }

// An activation is a call in progress: one of gopher-lua's call frames.
type activation struct{ frame unsafe.Pointer }

// activations returns the calls in progress, innermost first.
// LState.GetStack starts again at the top for each, and gives the wrong one at a tail call.
func activations(L *lua.LState) iter.Seq[activation] {
	return func(yield func(activation) bool) {
		frame := stateFrame.at(unsafe.Pointer(L))
		for frame != nil && yield(activation{frame}) {
			frame = frameParent.at(frame)
		}
	}
}

// activationOf returns the call that LState.GetStack has found.
func activationOf(debug *lua.Debug) activation {
	return activation{debugFrame.at(unsafe.Pointer(debug))}
}

func (a activation) function() *lua.LFunction { return frameFunction.at(a.frame) }

// next returns the address of a Lua function's next instruction. gopher-lua exports only the line.
func (a activation) next() int { return frameNext.at(a.frame) }

// pc returns the address of the instruction that a Lua function has reached.
func (a activation) pc() int { return max(0, a.next()-1) }

// resultCount returns how many results the caller takes, or lua.MultRet.
func (a activation) resultCount() int { return frameResults.at(a.frame) }

// calling reports whether this is a Lua function at a plain call, and not at a metamethod or an iterator.
func (a activation) calling() bool {
	function := a.function()
	if function.IsG {
		return false
	}
	op := instruction(function.Proto.Code[a.pc()]).op()
	return op == lua.OP_CALL || op == lua.OP_TAILCALL
}
