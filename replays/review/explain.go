package review

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/reason"
)

// This file puts a review's verdicts and its turning point into words.

// adviceFor says why one choice is better than the one that was played, if any is.
func adviceFor(known *coach.Oracles, p engine.Position, seat int, better, played string) reason.Advice {
	if better == "" {
		return reason.Advice{}
	}
	var oracle engine.Oracle
	if p.Game().IsSolved() {
		oracle = known.Solved(p)
	}
	return reason.Between(p, seat, better, played, oracle)
}

// Advice says why a verdict's better choice is better, in the position in which a seat was judged.
func (j *Judge) Advice(p engine.Position, seat int, v Verdict) reason.Advice {
	return adviceFor(&j.known, p, seat, v.Better, v.Played)
}

// explain gives each verdict of a story its advice.
func (s *story) explain(known *coach.Oracles) {
	for _, m := range s.moments {
		for i := range m.verdicts {
			d := &m.verdicts[i]
			seat := m.seat
			if m.isSecret() {
				seat = i // Secret choices are judged in the order of their seats.
			}
			d.Advice = adviceFor(known, m.before.position, seat, d.Better, d.Played)
		}
	}
}

// explainTurning says why the turning point helped a side, unless the move was that side's own.
func (f *Fight) explainTurning(s *story) {
	t := f.Turning
	if t == nil {
		return
	}
	first := slices.IndexFunc(s.moments, func(m *moment) bool {
		return m.kind != lineEnd && m.node.Number == t.Move && m.node.Text == t.Text
	})
	if first < 0 {
		return
	}
	m := s.moments[first]
	p := m.before.position
	isOwnMove := !m.isSecret() && p.SideName(p.Side(m.seat)) == t.Side
	luck := 0.0
	for _, roll := range f.Rolls {
		if roll.Move == t.Move {
			luck += roll.Luck[t.Side]
		}
	}
	var slip Decision
	for _, d := range f.Decisions {
		if d.Move == t.Move && d.Side != t.Side && d.Loss > slip.Loss {
			slip = d
		}
	}
	const leastShare = 0.25 // of the swing, for a cause to be named
	gained := slices.IndexFunc(f.Sides, func(side Side) bool { return side.Name == t.Side })
	gainer := f.Sides[gained].Alias
	switch {
	case max(luck, slip.Loss) < leastShare*t.Swing:
	case slip.Loss > luck:
		t.Reason = fmt.Sprintf("It helped %s because %s's %s gave up %s points.",
			gainer, slip.Fighter, slip.Played, Points(slip.Loss, slip.Error))
	case isOwnMove: // Luck on a side's own move reads as it should.
	case m.isSecret():
		t.Reason = fmt.Sprintf("The cards and the dice fell %s's way: luck gave %s points.", gainer, Points(luck, 0))
	default:
		t.Reason = fmt.Sprintf("The move was %s's, but the dice fell better for %s than could be expected, by %s points.",
			p.Alias(m.seat), gainer, Points(luck, 0))
	}
}
