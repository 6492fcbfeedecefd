package scripts

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A fighter is "me", or an entry of a list of fighters.
type fighter struct {
	object
	scene *scene
	seat  int
}

func (f *fighter) init(s *scene, seat int) lua.LValue {
	f.host = s.viewer.host
	f.scene = s
	f.seat = seat
	return f.view.Init(f.host.vm, f)
}

// fighterSteps is what Host.Work counts for listing a fighter's fields, in instructions.
const fighterSteps = 25

func (f *fighter) loaded() *object {
	if f.fields == nil {
		f.fields = f.scene.position().Fighter(f.seat)
		f.host.instructions += fighterSteps
	}
	return &f.object
}

func (f *fighter) Field(key string) (lua.LValue, bool) { return f.loaded().Field(key) }
func (f *fighter) Keys() []string                      { return f.loaded().Keys() }

// Unknown lets a field that only the other side has be nil, so that one loop can look at everyone.
func (f *fighter) Unknown(L *lua.LState, key string) {
	p := f.scene.position()
	keys := f.Keys()
	for seat := range p.Seats() {
		if p.Side(seat) != p.Side(f.seat) {
			if slices.Contains(keysOf(p.Fighter(seat)), key) {
				keys = append(keys, key)
			}
			break
		}
	}
	f.host.hint(L, "a fighter", key, keys)
}
