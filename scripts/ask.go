package scripts

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// An Asker is a Table that can put a decision to a seated policy and leave no trace of it.
type Asker interface {
	// Ask returns what a fighter's policy would play now, and the dialogue that would go with it.
	Ask(name string) (move string, said []string, err error)
}

// ask is bout.ask.
func (d *Driver) ask(L *lua.LState) int {
	name := d.text(L, 1)
	asker, ok := d.table.(Asker)
	if !ok {
		L.RaiseError("no policy can be asked here")
	}
	var move string
	var said []string
	d.do(L, func() (err error) {
		move, said, err = asker.Ask(name)
		return err
	})
	L.Push(lua.LString(move))
	if len(said) == 0 {
		return 1
	}
	L.Push(lua.LString(strings.Join(said, "\n")))
	return 2
}
