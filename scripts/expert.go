package scripts

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
)

// expertName is the name of the built-in player that is both strong and quick.
const expertName = "expert"

// newExpert returns the expert for a fight that is like p: the solution if there is one, or else the game's own.
func newExpert(p engine.Position) engine.Player {
	if _, ok := p.(engine.Solvable); ok {
		return new(solve.Player)
	}
	return gameExpert{}
}

// A gameExpert plays as the game's strongest quick player does.
type gameExpert struct{}

// Choose implements engine.Player.
func (gameExpert) Choose(m *engine.Match, seat int) (engine.Action, error) {
	return engine.ExpertChoice(m.Position, seat, m.Chance()), nil
}

// expertCost is what a script pays, in instructions, each time that it reads fight.expert.
const expertCost = 500

// leavesToExpert reports whether a script has asked for the expert in place of the default player.
func leavesToExpert(hooks *lua.LTable) bool {
	return hooks.RawGetString("fallback") == lua.LString(expertName)
}

// expertChoice returns what the built-in expert would choose, in a position as the seat may see it.
func (v *viewer) expertChoice(p engine.Position, seat int, chance uint64) engine.Action {
	solvable, ok := p.(engine.Solvable)
	if !ok {
		return engine.ExpertChoice(p, seat, chance)
	}
	return p.Legal(seat, nil)[solve.Draw(v.solved(solvable).Mix(solvable, seat), chance)]
}

// solved returns the solution of the viewer's fight, of which p is a position.
func (v *viewer) solved(p engine.Solvable) *solve.Solution {
	if !v.solution.Fits(p) {
		v.solution = v.host.solve(p)
	}
	return v.solution
}

// solve returns the solution of p's game. It keeps the last one, but a driver can move on to other house rules.
// A cell of the grid holds the rules and nothing of the fight, so equal cells have the same solution.
func (h *Host) solve(p engine.Solvable) *solve.Solution {
	if h.solution == nil || !reflect.DeepEqual(h.solution.Grid[0], p.Grid()[0]) {
		h.solution = solve.Solve(p)
		h.vm.Excuse()
	}
	return h.solution
}

// Unlisted implements sandbox.Unlisting. The expert's choice is not among the keys,
// so that a script that walks over "fight" does not pay for it.
func (s *scene) Unlisted(L *lua.LState, key string) (lua.LValue, bool) {
	if key != expertName {
		return s.aheadField(key)
	}
	s.viewer.host.vm.Charge(L, expertCost)
	p := s.position()
	if len(s.legal()) == 0 || engine.IsOver(p) {
		return lua.LNil, true
	}
	return lua.LString(p.Label(s.viewer.expertChoice(p, s.seat, s.chance))), true
}
