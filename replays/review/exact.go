package review

import (
	"cmp"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
)

// This file reviews a fight of secret choices, whose game is solved.

// solveWith values every state and judges every choice by the solution of its deck.
func (s *story) solveWith(known *coach.Oracles) {
	for _, state := range s.states {
		win := known.Solved(state.position).Win(state.position, 0)
		state.win = []float64{win, 1 - win}
	}
	for _, m := range s.moments {
		if m.kind == decided {
			m.judgeExactly(known.Solved(m.before.position))
		}
	}
}

// judgeExactly holds each choice against the other seat's best mix, and not against what happened to come.
func (m *moment) judgeExactly(oracle engine.Oracle) {
	p := m.before.position
	for seat := range 2 {
		own := slices.IndexFunc(m.actions, func(a engine.Action) bool { return p.Actor(a) == seat })
		d := m.decision(seat, p.Label(m.actions[own]))
		d.clause += seat - 1 // The moment's clause is the second seat's, and the first seat's stands before it.
		d.Loss, d.Better = lossToBestMix(oracle, p, m.actions[own])
		d.Mark = markFor(d.Loss)
		m.verdicts = append(m.verdicts, d)
	}
	gain := m.verdicts[1].Loss - m.verdicts[0].Loss
	m.skill = []float64{gain, -gain}
}

// lossToBestMix returns what a secret choice gives up, if anything, and the choice that the best mix makes most often.
func lossToBestMix(oracle engine.Oracle, p engine.Position, card engine.Action) (loss float64, better string) {
	seat := p.Actor(card)
	choices := oracle.Choices(p, seat)
	played := slices.IndexFunc(choices, func(c engine.Rated) bool { return c.Action == card })
	loss = oracle.Win(p, p.Side(seat)) - choices[played].Win
	if loss <= coach.Negligible {
		return 0, ""
	}
	usual := slices.MaxFunc(choices, func(a, b engine.Rated) int { return cmp.Compare(a.Often, b.Often) })
	return loss, p.Label(usual.Action)
}
