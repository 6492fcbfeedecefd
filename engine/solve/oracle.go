package solve

import (
	"maps"

	"github.com/bout/bout/engine"
)

// An Oracle is a Solution for those who know nothing of the grid. The zero Oracle covers no position.
type Oracle struct{ solution *Solution }

// NewOracle solves the game of p, which must have a grid, with its deck and house rules.
func NewOracle(p engine.Position) Oracle { return Oracle{Solve(engine.OnGrid(p))} }

// Covers reports whether p has the deck and the house rules that were solved.
func (o Oracle) Covers(p engine.Position) bool {
	return o.solution.Fits(engine.OnGrid(p)) && maps.Equal(o.solution.rules, p.Rules())
}

// Doubt returns the most winning chance that a best reply takes from the mixes at p, or 0 if that is only rounding.
func (o Oracle) Doubt(p engine.Position) float64 {
	const rounding = 5e-5 // It would not show in a chance, which is written to a tenth of a point.
	if o.solution.doubt < rounding || !o.solution.isEndless(engine.OnGrid(p).RoundsLeft()) {
		return 0
	}
	return o.solution.doubt
}

// Win implements engine.Oracle. It does not look at a choice that lies face down.
func (o Oracle) Win(p engine.Position, side int) float64 {
	at := engine.OnGrid(p)
	if p.Next().Need != engine.Roll {
		return o.solution.Win(at, side)
	}
	walk := roundWalk{cells: make([]float64, len(o.solution.Grid))}
	rest := walk.finish(p, at.Cell())
	values, _ := o.solution.after(at)
	return chance(rest.value(at.Cell(), values), side)
}

// Choices implements engine.Oracle.
func (o Oracle) Choices(p engine.Position, seat int) []engine.Rated {
	at := engine.OnGrid(p)
	worth := o.solution.Worth(at, seat)
	mix := o.solution.Mix(at, seat)
	choices := make([]engine.Rated, 0, len(mix))
	for i, a := range p.Legal(seat, nil) {
		choices = append(choices, engine.Rated{Action: a, Win: worth[i], Often: mix[i]})
	}
	return choices
}
