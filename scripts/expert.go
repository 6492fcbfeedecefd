package scripts

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/solve"
)

// expertName is the name of the built-in player that is both strong and quick.
const expertName = "expert"

// newExpert returns the expert for a fight that is like p.
func (h *Host) newExpert(p engine.Position) engine.Player {
	if p.Game().IsSolved() {
		return new(solve.Player)
	}
	return expertPlayer{h}
}

// An expertPlayer plays with the skill that its host's tutor gives it.
type expertPlayer struct{ host *Host }

// Choose implements engine.Player.
func (e expertPlayer) Choose(m *engine.Match, seat int) (engine.Action, error) {
	if formality, ok := engine.Formality(m.Position, seat); ok {
		return formality, nil
	}
	return e.host.skilledChoice(m.Position, seat, m.Chance(), nil)
}

func (h *Host) skilledChoice(p engine.Position, seat int, chance uint64, pupil *Script) (engine.Action, error) {
	if h.Tutor == nil {
		return h.expertise.choice(Skill{Learned: h.expertise.novice(p.Game())}, p, seat, chance), nil
	}
	skill, err := h.Tutor(p, pupil)
	if err != nil {
		return 0, err
	}
	return h.expertise.choice(skill, p, seat, chance), nil
}

// pupil returns the policy that is running, or nil.
func (h *Host) pupil() *Script {
	if h.speaker == nil {
		return nil
	}
	return h.speaker.script
}

// learned returns the expert that plays out the fight of p.
func (h *Host) learned(p engine.Position, pupil *Script) (*expert.Expert, error) {
	if h.Tutor == nil {
		return h.expertise.novice(p.Game()), nil
	}
	skill, err := h.Tutor(p, pupil)
	return skill.Learned, err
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
		return v.host.choiceForScript(p, seat, chance)
	}
	choices := v.host.solve(p).Choices(p, seat)
	mix := make([]float64, len(choices))
	for i, choice := range choices {
		mix[i] = choice.Often
	}
	return choices[solve.Draw(mix, chance)].Action
}

// choiceForScript returns the expert's choice for the script that is running. The time that it takes to learn is not
// the script's. If that is interrupted, so is the script's decision.
func (h *Host) choiceForScript(p engine.Position, seat int, chance uint64) engine.Action {
	a, err := h.skilledChoice(p, seat, chance, h.pupil())
	h.vm.Excuse()
	if err != nil {
		h.interruption = err
		return p.Default(seat, chance)
	}
	return a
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
	h := s.viewer.host
	h.interruption = nil
	a := s.viewer.expertChoice(p, s.seat, s.chance)
	if h.interruption != nil {
		L.RaiseError("%v", h.interruption)
	}
	return lua.LString(p.Label(a)), true
}
