package review

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/solve"
)

// solutions holds one solution for each deck that a record has had.
type solutions []*solve.Solution

func (known *solutions) of(p engine.Position) *solve.Solution {
	for _, solution := range *known {
		if solution.Fits(p.(engine.Solvable)) {
			return solution
		}
	}
	solution := solve.Solve(p.(engine.Solvable))
	*known = append(*known, solution)
	return solution
}

// solveWith values every state and judges every choice by the solution of its deck.
func (s *story) solveWith(known *solutions) {
	for _, state := range s.states {
		win := known.of(state.position).Win(state.position.(engine.Solvable), 0)
		state.win = []float64{win, 1 - win}
	}
	for _, m := range s.moments {
		if m.kind == decided {
			m.judgeExactly(known.of(m.before.position))
		}
	}
}

// judgeExactly holds each choice against the other seat's best mix, and not against what happened to come.
func (m *moment) judgeExactly(solution *solve.Solution) {
	p := m.before.position.(engine.Solvable)
	var chosen [2]int
	for seat := range chosen {
		legal := p.Legal(seat, nil)
		worth := solution.Worth(p, seat)
		chosen[seat] = slices.IndexFunc(legal, func(a engine.Action) bool { return slices.Contains(m.actions, a) })
		d := m.decision(seat, p.Label(legal[chosen[seat]]))
		d.clause += seat - 1 // The moment's clause is the second seat's, and the first seat's stands before it.
		if loss := solution.Win(p, seat) - worth[chosen[seat]]; loss > coach.Negligible {
			mix := solution.Mix(p, seat)
			d.Loss = loss
			d.Mark = markFor(loss)
			d.Better = p.Label(legal[slices.Index(mix, slices.Max(mix))])
		}
		m.verdicts = append(m.verdicts, d)
	}
	gain := m.verdicts[1].Loss - m.verdicts[0].Loss
	m.skill = []float64{gain, -gain}
	if m.after.position.Next().Need == engine.Roll {
		win := solution.Revealed(p, chosen[0], chosen[1])
		m.after.win = []float64{win, 1 - win}
	}
}
