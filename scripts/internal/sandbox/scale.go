package sandbox

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// About what gopher-lua's values take, in bytes.
const (
	valueBytes     = 16 // a place that holds one, and also the header of a string
	numberBytes    = 8
	tableBytes     = 96
	mapBytes       = 300 // with room for its first entries
	entryBytes     = 40  // of a map
	functionBytes  = 64
	upvalueBytes   = 56
	viewBytes      = 96
	coroutineBytes = 6 << 10 // without its registers
)

// A Scale adds up the memory that some values keep alive. What is reached twice counts once.
type Scale struct {
	bytes   int
	values  int // that it has looked at
	seen    map[any]struct{}
	waiting []lua.LValue // seen, and still to be looked into
}

func newScale() *Scale { return &Scale{seen: map[any]struct{}{}} }

func (s *Scale) isOver() bool { return s.bytes > MaxMemory }

// Bytes adds memory that holds no Lua values.
func (s *Scale) Bytes(count int) { s.bytes += count }

// First reports whether this is the first time that it is asked about a pointer.
func (s *Scale) First(pointer any) bool {
	before := len(s.seen)
	s.seen[pointer] = struct{}{}
	return len(s.seen) > before
}

// Table adds a table that may be nil.
func (s *Scale) Table(table *lua.LTable) {
	if table != nil {
		s.Value(table)
	}
}

// Value adds values, and all that they lead to. Any may be nil.
func (s *Scale) Value(values ...lua.LValue) {
	s.values += len(values)
	for _, value := range values {
		switch v := value.(type) {
		case lua.LNumber:
			s.bytes += numberBytes
		case lua.LString:
			s.text(string(v))
		case *lua.LTable, *lua.LFunction, *lua.LUserData, *lua.LState:
			if !s.isOver() && s.First(v) {
				s.waiting = append(s.waiting, v)
			}
		}
	}
}

// A textPlace is where the bytes of a string lie.
type textPlace struct {
	start  *byte
	length int
}

func (s *Scale) text(text string) {
	const short = 32 // bytes, which are not worth remembering
	if len(text) <= short || s.First(textPlace{unsafe.StringData(text), len(text)}) {
		s.bytes += valueBytes + len(text)
	}
}

func (s *Scale) list(values []lua.LValue) {
	s.bytes += cap(values) * valueBytes
	s.Value(values...)
}

// finish looks into what is waiting. It does not recurse, since a chain of tables may be of any length.
func (s *Scale) finish() {
	for len(s.waiting) > 0 && !s.isOver() {
		last := len(s.waiting) - 1
		value := s.waiting[last]
		s.waiting = s.waiting[:last]
		switch v := value.(type) {
		case *lua.LTable:
			s.table(v)
		case *lua.LFunction:
			s.function(v)
		case *lua.LUserData:
			v.Value.(*View).weighContents(s)
		case *lua.LState:
			co := v.Context().(*coroutine)
			s.bytes += coroutineBytes
			s.registers(registryOf(v))
			if co.body != nil {
				s.Value(co.body)
			}
		}
	}
}

// table counts every key that the table has ever had, since gopher-lua keeps them all.
func (s *Scale) table(table *lua.LTable) {
	s.bytes += tableBytes
	s.Value(table.Metatable)
	s.list(arrayOf(table))
	keys := keysOf(table)
	if len(keys) == 0 {
		return
	}
	s.list(keys)
	s.bytes += 2 * max(mapBytes, len(keys)*entryBytes) // One map has their values, and one their order.
	for _, key := range keys {
		s.Value(table.RawGetH(key))
	}
}

func (s *Scale) function(function *lua.LFunction) {
	s.bytes += functionBytes
	s.Table(function.Env)
	for _, upvalue := range function.Upvalues {
		if upvalue != nil && s.First(upvalue) {
			s.bytes += upvalueBytes
			s.Value(upvalue.Value())
			s.registers(registryUnder(upvalue)) // It keeps them alive, even once it is closed.
		}
	}
}

// registers adds those of a Lua state. There may be none.
func (s *Scale) registers(r registry) {
	if r != (registry{}) && s.First(r) {
		s.list(r.values())
	}
}
