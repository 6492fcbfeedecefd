package playtest

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// ToSolve returns the set-up with which a record ends, as a fight that has not begun and has no scripts.
// A record that has been played loses its moves, since they would not fit every variant.
func ToSolve(r *replays.Record) *Setup {
	lines := r.Root.End().Path()
	hasBegun := engine.IsOver(r.Final()) || r.Final().Round() > 1 || slices.ContainsFunc(lines, (*replays.Node).StartsFight)
	if hasBegun {
		lines = setupLines(r, lines)
	}
	s := &Setup{Record: r.Setup(r.Root)}
	s.Record.SetTag("Result", "")
	appendLines(s.Record, lines)
	return s
}

// setupLines returns the set-up statements that are still in force after some lines.
func setupLines(r *replays.Record, lines []*replays.Node) (kept []*replays.Node) {
	isPerFight := func(n *replays.Node) bool {
		return slices.ContainsFunc(r.Game.PerFight, n.Clauses()[0].Args[0].Is)
	}
	for _, n := range lines {
		switch {
		case n.StartsFight():
			kept = slices.DeleteFunc(kept, isPerFight)
		case !n.IsMove && len(n.Clauses()) > 0:
			kept = append(kept, n)
		}
	}
	return kept
}
