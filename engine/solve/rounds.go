package solve

import (
	"bytes"
	"slices"

	"github.com/bout/bout/engine"
)

// A round is where one pair of choices leads from one cell.
type round struct {
	payoff float64 // the first seat's chance of winning at once, less that of losing
	stay   float64 // the chance that it ends in the same cell
	exits  []exit  // to other cells
}

// An exit is another cell that a round can lead to, with the chance that it does.
type exit struct {
	cell int
	p    float64
}

// value returns the round's payoff, given what each cell is worth.
func (r *round) value(from int, values []float64) float64 {
	return r.leaving(values) + float64(r.stay*values[from])
}

// leaving returns the part of the round's value that comes from ending the fight or reaching another cell.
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

// A roundWalk plays a round through the rules with every face of every die, and adds up where it ends.
type roundWalk struct {
	cells     []float64 // the chance of reaching each
	payoff    float64
	total     float64           // short of 1 by the chance that the roll starts again
	firstStep engine.Step       // the round's first roll
	firstKey  []byte            // the position at that roll
	key       []byte            // scratch
	scratch   []engine.Position // by depth
}

// play returns where a pair of choices leads from a cell, whose index is from.
func (w *roundWalk) play(cell engine.Position, from int, mine, theirs engine.Action) round {
	p := cell.CopyTo(nil)
	p.Apply(mine, nil)
	p.Apply(theirs, nil)
	return w.finish(p, from)
}

// finish returns where a round leads from p, in which both choices are made.
func (w *roundWalk) finish(p engine.Position, from int) (r round) {
	w.firstStep = p.Next()
	w.payoff = 0
	w.total = 0
	w.firstKey = p.Key(w.firstKey[:0])
	clear(w.cells)
	w.roll(p, w.firstStep, 1, 0)
	r.payoff = w.payoff / w.total
	r.stay = w.cells[from] / w.total
	for to, chance := range w.cells {
		if chance > 0 && to != from {
			r.exits = append(r.exits, exit{to, chance / w.total})
		}
	}
	return r
}

func (w *roundWalk) roll(p engine.Position, step engine.Step, chance float64, depth int) {
	switch {
	case step.Need == engine.Over:
		w.payoff += float64(chance * payoff(p))
		w.total += chance
		return
	case step.Need != engine.Roll:
		w.cells[engine.OnGrid(p).Cell()] += chance
		w.total += chance
		return
	case depth > 0 && step == w.firstStep:
		w.key = p.Key(w.key[:0])
		if bytes.Equal(w.key, w.firstKey) {
			return // A roll that starts again ends as the others do, so play shares its chance out.
		}
	}
	if depth == len(w.scratch) {
		w.scratch = append(slices.Clip(w.scratch), nil)
	}
	for face := 1; face <= step.Sides; face++ {
		next := p.CopyTo(w.scratch[depth])
		w.scratch[depth] = next
		var after engine.Step
		for range step.Count { // Only the lowest face counts, so one roll stands for all that have it.
			after = next.Apply(engine.Action(face), nil)
		}
		w.roll(next, after, chanceOfLowest(face, step, chance), depth+1)
	}
}

// chanceOfLowest returns the part of a chance in which a face is the lowest of the dice that are left to roll.
func chanceOfLowest(face int, step engine.Step, chance float64) float64 {
	noneLower := 1
	allHigher := 1
	for range step.Count {
		noneLower *= step.Sides - face + 1
		allHigher *= step.Sides - face
		chance /= float64(step.Sides)
	}
	return float64(chance * float64(noneLower-allHigher))
}
