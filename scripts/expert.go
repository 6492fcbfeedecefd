package scripts

import (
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
