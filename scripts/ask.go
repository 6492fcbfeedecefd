package scripts

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// ask is bout.ask.
func (d *Driver) ask(L *lua.LState) int {
	name := d.text(L, 1)
	var move string
	var said []string
	d.do(L, func() (err error) {
		move, said, err = d.table.Ask(name)
		return err
	})
	L.Push(lua.LString(move))
	if len(said) == 0 {
		return 1
	}
	L.Push(lua.LString(strings.Join(said, "\n")))
	return 2
}
