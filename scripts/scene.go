package scripts

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/scripts/internal/sandbox"
)

// A scene is "fight" at one decision. A script may keep it, and it goes on showing that moment.
type scene struct {
	view    sandbox.View
	viewer  *viewer
	match   *engine.Match
	at      int    // the length of the match's trail
	seat    int    // negative if there are no fighters
	chance  uint64 // the decision's random number
	me      fighter
	options lua.LValue // nil until fight.options is read
	labels  []string   // what options holds
	more    *details   // nil until details is called
}

// details are the parts of a scene that few decisions read.
type details struct {
	position  engine.Position
	fighters  []lua.LValue
	lists     map[string]lua.LValue
	situation object
	looks     int     // the seeds that looking ahead has drawn
	origin    *origin // of the copies made from the scene; nil until there is one
}

// A viewer makes the scenes of one fight.
type viewer struct {
	host    *Host
	history *lua.LTable
	told    int    // how many events history holds
	last    *scene // the latest that it made; nil before the first

	origin *origin // nil unless the fight is a copy that fight:after made
}

func (v *viewer) scene(m *engine.Match, seat int) (me, fight lua.LValue) {
	s := &scene{viewer: v, match: m, at: len(m.Trail), seat: seat, chance: m.Chance()}
	v.last = s
	me = lua.LNil
	if seat >= 0 {
		me = s.me.init(s, seat)
	}
	return me, s.view.Init(v.host.vm, s)
}

// again moves the last scene to a new decision. The script must have neither kept nor changed any of it.
func (v *viewer) again(m *engine.Match, seat int, legal []engine.Action) (me, fight lua.LValue) {
	const few = 8 // options, which cost little to list whether or not they are read
	s := v.last
	s.match = m
	s.at = len(m.Trail)
	s.seat = seat
	s.chance = v.host.vm.Chance
	s.more = nil
	s.me.fields = nil
	s.me.nested = nil
	me = s.me.init(s, seat)
	if s.options == nil {
		return me, s.view.Init(v.host.vm, s)
	}
	hasLabel := func(a engine.Action, label string) bool { return m.Position.Label(a) == label }
	if !slices.EqualFunc(legal, s.labels, hasLabel) {
		s.options = nil
		if len(legal) > few {
			return me, s.view.Init(v.host.vm, s)
		}
	}
	return me, s.view.Front(v.host.vm, "options", s.optionList())
}

// events returns fight.history, brought up to date.
func (v *viewer) events(m *engine.Match) *lua.LTable {
	if v.history == nil {
		v.history = v.host.vm.NewTable(32, 0)
	}
	events := m.History()
	if v.origin != nil && v.host.vm.Spend(eventCost*(len(events)-v.told)) != nil {
		return v.history // The script fails at its next instruction.
	}
	for ; v.told < len(events); v.told++ {
		v.history.RawSetInt(v.told+1, v.host.value("an event", events[v.told].Fields()))
	}
	return v.history
}

func (s *scene) details() *details {
	if s.more == nil {
		s.more = &details{lists: map[string]lua.LValue{}}
	}
	return s.more
}

// position returns the scene's moment as its seat may see it.
func (s *scene) position() engine.Position {
	if s.at == len(s.match.Trail) {
		return engine.SeenBy(s.match.Position, s.seat)
	}
	if s.details().position == nil {
		s.more.position = engine.SeenBy(s.match.Recall(s.at), s.seat)
	}
	return s.more.position
}

func (s *scene) legal() []engine.Action {
	if s.seat < 0 {
		return nil
	} else if s.at == len(s.match.Trail) {
		return s.match.Legal(s.seat)
	}
	return s.position().Legal(s.seat, nil)
}

var sceneKeys = []string{
	"game", "round", "asking", "over", "winner", "fighters",
	"allies", "foes", "options", "details", "default", "history",
}

func (s *scene) Keys() []string { return slices.Concat(sceneKeys, s.situation().Keys()) }

func (s *scene) Unknown(L *lua.LState, key string) { s.viewer.host.hint(L, "fight", key, s.Keys()) }

func (s *scene) situation() *object {
	if d := s.details(); d.situation.host == nil && s.seat >= 0 {
		d.situation = object{host: s.viewer.host, fields: s.position().Situation(s.seat)}
	}
	return &s.more.situation
}

func (s *scene) Field(key string) (lua.LValue, bool) {
	h := s.viewer.host
	p := s.position()
	switch key {
	case "options":
		return s.optionList(), true
	case "game":
		return lua.LString(s.match.Game.Name), true
	case "round":
		return sandbox.Number(p.Round()), true
	case "asking":
		return h.plain(engine.TextOrNull(p.Asking())), true
	case "over":
		return lua.LBool(engine.IsOver(p)), true
	case "winner":
		return h.plain(engine.TextOrNull(engine.WinnerName(p))), true
	case "history":
		return s.viewer.events(s.match), true
	case "default":
		if len(s.legal()) == 0 || engine.IsOver(p) {
			return lua.LNil, true
		}
		return lua.LString(p.Label(p.Default(s.seat, s.chance))), true
	case "fighters", "allies", "foes", "details":
		if s.details().lists[key] == nil {
			s.more.lists[key] = s.list(key)
		}
		return s.more.lists[key], true
	}
	return s.situation().Field(key)
}

func (s *scene) optionList() lua.LValue {
	if s.options != nil {
		return s.options
	}
	h := s.viewer.host
	p := s.position()
	legal := s.legal()
	list := h.vm.NewTable(len(legal), 0)
	s.labels = slices.Grow(s.labels[:0], len(legal))
	for i, a := range legal {
		s.labels = append(s.labels, p.Label(a))
		list.RawSetInt(i+1, lua.LString(s.labels[i]))
	}
	s.options = list
	return list
}

// list makes fight.details, fight.fighters, fight.allies or fight.foes.
func (s *scene) list(key string) lua.LValue {
	h := s.viewer.host
	p := s.position()
	list := h.vm.NewTable(4, 0)
	if key == "details" {
		for _, a := range s.legal() {
			option := p.Describe(a)
			fields := append(engine.Object{engine.F("text", engine.Text(option.Text))}, option.Fields...)
			list.Append(h.value("an option", fields))
		}
		return list
	}
	own := s.viewpoint()
	for seat := range p.Seats() {
		ally := p.Side(seat) == p.Side(own)
		if key == "fighters" || p.Standing(seat) && seat != own && ally == (key == "allies") {
			list.Append(s.fighter(seat))
		}
	}
	return list
}

func (s *scene) fighter(seat int) lua.LValue {
	d := s.details()
	if d.fighters == nil {
		d.fighters = make([]lua.LValue, s.position().Seats())
		d.fighters[s.seat] = s.me.init(s, s.seat)
	}
	if d.fighters[seat] == nil {
		d.fighters[seat] = new(fighter).init(s, seat)
	}
	return d.fighters[seat]
}
