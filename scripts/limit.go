package scripts

import "github.com/bout/bout/engine"

// withinLimit returns a script's choice, or the default player's if that is more than the fighter is willing to pay.
func withinLimit(m *engine.Match, seat int, a engine.Action) engine.Action {
	if engine.KeepsLimit(m.Position, a) {
		return a
	}
	return m.Position.Default(seat, m.Chance())
}

// limitedRandom is the random player of a host that keeps limits.
type limitedRandom struct{ engine.Random }

// Choose implements engine.Player.
func (r limitedRandom) Choose(m *engine.Match, seat int) (engine.Action, error) {
	a, err := r.Random.Choose(m, seat)
	return withinLimit(m, seat, a), err
}

func (h *Host) newRandom(p engine.Position) engine.Player {
	if h.KeepsLimits && p.Game().Character != nil {
		return limitedRandom{}
	}
	return engine.Random{}
}
