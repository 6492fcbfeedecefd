package review

import (
	"context"
	"math"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/search"
)

// This file reviews a fight of open play that is small enough to solve.

// solveWork returns what it takes to solve those states of the story that can be, and whether all can.
// A state that follows from the one before takes no more, and is solved with it.
func (s *story) solveWork() (total float64, all bool) {
	all = true
	last := 0.0
	for _, state := range s.states {
		work := engine.SolveWork(state.position)
		if math.IsInf(work, 1) {
			all = all && engine.IsOver(state.position)
			work = 0
		}
		if work > last {
			total += work
		}
		last = work
	}
	return total, all
}

// solve values every state and judges every choice by the exact chances.
func (s *story) solve(ctx context.Context, progress func(done, total int)) error {
	if _, err := new(coach.Oracles).Of(ctx, s.states[0].position, progress); err != nil {
		return err
	}
	for _, state := range s.states {
		if err := state.solve(ctx, s.sides, state.position); err != nil {
			return err
		}
	}
	for _, m := range s.moments {
		if m.kind != decided {
			continue
		}
		afterBest, err := m.judgePerfectly(ctx)
		if err == nil && m.before.position.Next().Need == engine.Opening {
			// Who opens is not chosen, so the fight starts from the one who did.
			err = m.before.solve(ctx, s.sides, afterBest)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// solve gives the state the chances of p.
func (s *state) solve(ctx context.Context, sides []int, p engine.Position) (err error) {
	s.win = make([]float64, len(sides))
	for i := 0; i < len(sides) && err == nil; i++ {
		s.win[i], err = coach.ExactWin(ctx, p, sides[i])
	}
	return err
}

// judgePerfectly holds the played choice against the best, and returns the position after that one.
func (m *moment) judgePerfectly(ctx context.Context) (afterBest engine.Position, err error) {
	p := m.before.position
	side := p.Side(m.seat)
	d := m.decision(m.seat, m.label())
	bestWin := -1.0
	for _, a := range new(search.Searcher).Candidates(p, m.seat) {
		after := p.CopyTo(nil)
		after.Apply(a, nil)
		win, err := coach.ExactWin(ctx, after, side)
		if err != nil {
			return nil, err
		}
		if win > bestWin+search.NearEqual { // Of near equals, the expert's is named.
			d.Better = p.Label(a)
		}
		if win > bestWin {
			bestWin = win
			afterBest = after
		}
	}
	playedWin, err := coach.ExactWin(ctx, m.after.position, side)
	d.Loss = bestWin - playedWin
	if d.Loss <= search.NearEqual || m.inCharacter() {
		d.Loss = 0
		d.Better = ""
	}
	d.Mark = markFor(d.Loss)
	if len(p.Legal(m.seat, nil)) > 1 {
		m.verdicts = []Decision{d}
	}
	return afterBest, err
}
