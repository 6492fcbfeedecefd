package scripts

import (
	"io"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// Records is an open file of records.
type Records interface {
	// Next makes a copy of the next sound record the open fight, and returns its number and tags, or io.EOF.
	Next() (number int, tags []notation.Tag, err error)
	io.Closer
}

// A recordLoop is the state of one "for ... in bout.records(name)".
type recordLoop struct {
	driver *Driver
	file   Records // nil once it is closed
	ended  bool    // every record has been read
}

// records is bout.records.
func (d *Driver) records(L *lua.LState) int {
	name := d.text(L, 1)
	d.countFight(L)
	loop := &recordLoop{driver: d}
	d.do(L, func() (err error) {
		loop.file, err = d.openRecords(name)
		return err
	})
	d.loops = append(d.loops, loop)
	return sandbox.Return(L, L.NewFunction(loop.next))
}

func (d *Driver) openRecords(name string) (Records, error) {
	if bareName.MatchString(name) {
		return d.table.Records(name, true)
	}
	path, err := d.reach(name, ".bout")
	if err != nil {
		return nil, err
	}
	return d.table.Records(path, false)
}

// next is the iterator. Each record gets a fresh budget, as a new fight does.
func (loop *recordLoop) next(L *lua.LState) int {
	if loop.ended {
		return sandbox.Return(L, lua.LNil)
	}
	if loop.file == nil {
		L.RaiseError("a loop over records ends with the command that began it: call bout.records again")
	}
	d := loop.driver
	var number int
	var tags []notation.Tag
	d.do(L, func() (err error) {
		number, tags, err = loop.file.Next()
		if err == io.EOF {
			loop.ended = true
			loop.close()
			return nil
		}
		d.host.vm.Renew()
		d.shown = nil
		return err
	})
	if loop.ended {
		return sandbox.Return(L, lua.LNil)
	}
	fight := L.Get(-1)
	values := L.CreateTable(0, len(tags))
	for _, tag := range tags {
		d.host.vm.Charge(L, byteCost*(len(tag.Key)+len(tag.Value)))
		values.RawSetString(tag.Key, lua.LString(tag.Value))
	}
	L.Push(lua.LNumber(number))
	L.Push(fight)
	L.Push(values)
	return 3
}

func (loop *recordLoop) close() {
	if loop.file != nil {
		loop.file.Close()
		loop.file = nil
	}
}

// endLoops closes the files of loops that were left early.
func (d *Driver) endLoops() {
	for _, loop := range d.loops {
		loop.close()
	}
	d.loops = nil
}
