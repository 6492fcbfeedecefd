package scripts

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
)

// expertName is the name of the built-in player that is both strong and quick.
const expertName = "expert"

// newExpert returns the expert for a fight that is like p: the solution if there is one, or else the game's own.
func newExpert(p engine.Position) engine.Player {
	if p.Game().IsSolved() {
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
	if !p.Game().IsSolved() {
		return engine.ExpertChoice(p, seat, chance)
	}
	choices := v.host.solve(p).Choices(p, seat)
	mix := make([]float64, len(choices))
	for i, choice := range choices {
		mix[i] = choice.Often
	}
	return choices[solve.Draw(mix, chance)].Action
}

// solve returns the oracle of p, whose game is solved. The time that a new one takes is not the script's.
func (h *Host) solve(p engine.Position) engine.Oracle {
	if oracle := h.oracles.Solved(p); oracle != h.oracle {
		h.oracle = oracle
		h.vm.Excuse()
	}
	return h.oracle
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
