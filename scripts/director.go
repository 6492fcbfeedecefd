package scripts

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
)

const directHook = "direct"

// CheckDirects refuses a script that has no direct hook.
func (s *Script) CheckDirects() error {
	if s.chunk == nil || !s.chunk.MayDefine(directHook) {
		return fmt.Errorf("%s cannot direct: want a global function %s(fight)", s.Name, directHook)
	}
	return nil
}

// A Director is a Lua script that steers fights. It runs as a policy does, with the view of the first seat.
type Director struct{ policy *policy }

// Director returns a director for fights that are like p. The script must have passed CheckDirects.
func (h *Host) Director(s *Script, p engine.Position) *Director {
	return &Director{policy: h.Player(s, p).(*policy)}
}

// Start implements engine.Starter.
func (d *Director) Start(firstOfMatch bool) { d.policy.Start(firstOfMatch) }

// Place names the script and the line on which its hook begins, once it has been asked.
func (d *Director) Place() string { return d.policy.place(directHook) }

// Ask calls the direct hook, and returns its notation or "".
func (d *Director) Ask(m *engine.Match) (string, error) {
	answer, err := d.call(m)
	if err != nil || lua.LVIsFalse(answer) {
		return "", err
	}
	text, ok := answer.(lua.LString)
	if !ok {
		return "", fmt.Errorf("%s: direct returned a %s, want notation as text, or nil", d.Place(), answer.Type())
	}
	return string(text), nil
}

func (d *Director) call(m *engine.Match) (lua.LValue, error) {
	p := d.policy
	defer p.leave(p.enter(m, 0))
	p.host.speaker = nil // It has no fighter to speak as.
	p.host.isDirecting = true
	defer func() { p.host.isDirecting = false }()
	if err := p.load(); err != nil {
		return nil, err
	}
	_, fight := p.viewer.scene(m, 0)
	hook := p.hooks.RawGetString(directHook)
	if hook.Type() != lua.LTFunction {
		return nil, fmt.Errorf("%s: %s is a %s, want a function", p.script.Name, directHook, hook.Type())
	}
	results, err := p.host.vm.Invoke(hook, p.results[:0], fight)
	p.results = results
	if engine.IsOver(m.Position) { // If the fight goes on, its history will lack the result.
		p.viewer.history = nil
		p.viewer.told = 0
	}
	if err != nil || len(results) == 0 {
		return lua.LNil, err
	}
	return results[0], nil
}
