package sandbox

import (
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A bookmark is a coroutine as it waited before a resume, to which a journal can take it back.
// gopher-lua cannot copy a state, so this reaches into its stack, its registers and its open upvalues.
type bookmark struct {
	co        *coroutine
	before    coroutine
	frames    []reflect.Value // outermost first
	registers []lua.LValue
	top       int64
	firstOpen *lua.Upvalue
	open      map[*lua.Upvalue]lua.Upvalue
}

// resuming notes that a coroutine is about to run.
func (j *journal) resuming(co *coroutine) {
	if j == nil {
		co.freeResumes++
		return
	}
	if co.savedIn != j {
		j.changes = append(j.changes, newBookmark(co))
		co.savedIn = j
	}
}

func newBookmark(co *coroutine) *bookmark {
	registry := hidden(co.state, "reg").Interface()
	b := &bookmark{
		co:        co,
		before:    *co,
		registers: slices.Clone(hidden(registry, "array").Interface().([]lua.LValue)),
		top:       hidden(registry, "top").Int(),
		firstOpen: hidden(co.state, "uvcache").Interface().(*lua.Upvalue),
		open:      map[*lua.Upvalue]lua.Upvalue{},
	}
	for a := range activations(co.state) {
		frame := reflect.New(a.frame.Type()).Elem()
		frame.Set(a.frame)
		b.frames = append(b.frames, frame)
	}
	slices.Reverse(b.frames)
	for u := b.firstOpen; u != nil; u = hidden(u, "next").Interface().(*lua.Upvalue) {
		b.open[u] = *u
	}
	return b
}

// revoke leaves alone a coroutine that the driver has resumed since.
func (b *bookmark) revoke() {
	if b.co.freeResumes != b.before.freeResumes {
		return
	}
	*b.co = b.before
	state := b.co.state
	state.Dead = false
	b.restoreUpvalues()
	b.restoreFrames()
	registry := hidden(state, "reg").Interface()
	hidden(registry, "array").Set(reflect.ValueOf(b.registers))
	hidden(registry, "top").SetInt(b.top)
}

// restoreUpvalues closes those that have been opened since, and opens again those that have been closed.
func (b *bookmark) restoreUpvalues() {
	first := hidden(b.co.state, "uvcache")
	for u := first.Interface().(*lua.Upvalue); u != nil; u = hidden(u, "next").Interface().(*lua.Upvalue) {
		u.Close()
	}
	for u, before := range b.open {
		*u = before
	}
	first.Set(reflect.ValueOf(b.firstOpen))
}

func (b *bookmark) restoreFrames() {
	stack := hidden(b.co.state, "stack")
	for !stack.MethodByName("IsEmpty").Call(nil)[0].Bool() {
		stack.MethodByName("Pop").Call(nil)
	}
	current := hidden(b.co.state, "currentFrame")
	current.SetZero()
	for _, frame := range b.frames {
		frame.FieldByName("Parent").Set(current)
		stack.MethodByName("Push").Call([]reflect.Value{frame})
		current.Set(stack.MethodByName("Last").Call(nil)[0])
	}
}
