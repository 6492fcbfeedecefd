package solve

import (
	"bytes"
	"slices"

	"github.com/bout/bout/engine"
)

// A round is where one pair of choices leads from one cell.
type round struct {
	payoff float64 // the first seat's chance of winning at once, less that of losing
	stay   float64 // the chance that the dice do not change
	exits  []exit  // to other cells
}

type exit struct {
	cell int
	p    float64
}

// value returns the round's payoff, given what each cell is worth.
func (r *round) value(from int, values []float64) float64 {
	return r.leaving(values) + float64(r.stay*values[from])
}

func (r *round) leaving(values []float64) float64 {
	sum := r.payoff
	for _, e := range r.exits {
		sum += float64(e.p * values[e.cell])
	}
	return sum
}

// payoff scores a finished fight for the first seat.
func payoff(p engine.Position) float64 {
	switch p.Winner() {
	case engine.NoSide:
		return 0
	case p.Side(0):
		return 1
	}
	return -1
}

// A tally plays a round through the rules with every face of every die.
type tally struct {
	cells      []float64
	payoff     float64
	total      float64 // short of 1 by the chance that the roll starts again
	first      engine.Step
	key, again []byte
	scratch    []engine.Position // by depth
}

func (t *tally) play(cell engine.Position, from int, mine, theirs engine.Action) (r round) {
	p := cell.CopyTo(nil)
	p.Apply(mine, nil)
	t.first, t.payoff, t.total = p.Apply(theirs, nil), 0, 0
	t.key = p.Key(t.key[:0])
	clear(t.cells)
	t.roll(p, t.first, 1, 0)
	r.payoff, r.stay = t.payoff/t.total, t.cells[from]/t.total
	for to, chance := range t.cells {
		if chance > 0 && to != from {
			r.exits = append(r.exits, exit{to, chance / t.total})
		}
	}
	return r
}

func (t *tally) roll(p engine.Position, step engine.Step, chance float64, depth int) {
	switch {
	case step.Need == engine.Over:
		t.payoff += float64(chance * payoff(p))
		t.total += chance
		return
	case step.Need != engine.Roll:
		t.cells[p.(engine.Solvable).Cell()] += chance
		t.total += chance
		return
	case depth > 0 && step == t.first:
		if t.again = p.Key(t.again[:0]); bytes.Equal(t.again, t.key) {
			return
		}
	}
	if depth == len(t.scratch) {
		t.scratch = append(slices.Clip(t.scratch), nil)
	}
	for face := 1; face <= step.Sides; face++ {
		next := p.CopyTo(t.scratch[depth])
		t.scratch[depth] = next
		t.roll(next, next.Apply(engine.Action(face), nil), chance/float64(step.Sides), depth+1)
	}
}
