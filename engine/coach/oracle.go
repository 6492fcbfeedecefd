package coach

import (
	"context"
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
)

// Oracles solves positions of any game, by whichever way the game declares. It keeps the last few decks that it
// has solved. The zero Oracles is ready, and a nil one keeps nothing.
type Oracles struct{ recent []solve.Oracle }

// mostDecks is how many solutions an Oracles keeps.
const mostDecks = 16

// Of returns the oracle of p and of what follows from it. For a game that IsSolved it cannot fail,
// and for any other it takes what engine.SolveWork says. Progress may be nil.
func (o *Oracles) Of(ctx context.Context, p engine.Position, progress func(done, total int)) (engine.Oracle, error) {
	game := p.Game()
	if game.IsSolved() {
		return o.Solved(p), nil
	}
	if game.Solver == nil {
		return nil, errors.New("a " + game.Name + " cannot be solved")
	}
	return game.Solver.Solve(ctx, p, progress)
}

// Solved is Of for a game that IsSolved.
func (o *Oracles) Solved(p engine.Position) solve.Oracle {
	if o == nil {
		return solve.NewOracle(p)
	}
	for _, oracle := range o.recent {
		if oracle.Covers(p) {
			return oracle
		}
	}
	if len(o.recent) == mostDecks {
		o.recent = o.recent[1:]
	}
	oracle := solve.NewOracle(p)
	o.recent = append(o.recent, oracle)
	return oracle
}

// ExactWin returns a side's chance at a position that is over or can be solved.
func ExactWin(ctx context.Context, p engine.Position, side int) (float64, error) {
	if engine.IsOver(p) {
		return engine.Share(p, side), nil
	}
	oracle, err := new(Oracles).Of(ctx, p, nil)
	if err != nil {
		return 0, err
	}
	return oracle.Win(p, side), nil
}
