package party

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// This file deals with foes who are declared under a name that the campaign has had before.

// Gone returns the names of those who have died or left for good on the way to a line.
func Gone(r *replays.Record, line *replays.Node) (names []string) {
	for start := line.FightStart(); start.Parent != nil; start = start.Parent.FightStart() {
		after := r.Game.Fates(r.At(start).Position)
		for _, fate := range r.Game.Fates(r.At(start.Parent).Position) {
			if !slices.ContainsFunc(after, func(f engine.Fate) bool { return f.Name == fate.Name }) {
				names = append(names, fate.Name)
			}
		}
	}
	return names
}

// RemarkOnNamesakes says which of the scenario's fighters take the name of one who is gone.
func (m *Meeting) RemarkOnNamesakes(gone []string) {
	for _, name := range m.scenario.Foes(m.team) {
		if notation.Exact(name, gone) >= 0 && m.oldFoe(name) == "" && !m.partyIsCalled(name) {
			m.remark("The campaign's %[1]s is dead or gone for good, so this %[1]s is a new fighter.", name)
		}
	}
}

// Recalled returns what stands for a line of set-up once a foe whom it declares turns out to be alive.
// It reports false if the line declares no such foe, or cannot be played even so.
func Recalled(r *replays.Record, p engine.Position, line []notation.Clause) (statements []notation.Clause, ok bool) {
	team, err := TeamOf(r, p)
	if err != nil || r.Game.Foes == nil {
		return nil, false
	}
	m := &Meeting{Position: p, known: r.Game.Fates(p), team: team}
	for _, clause := range line {
		clause.Joined = false
		replacement := []notation.Clause{clause}
		if name := m.declaredFoe(clause); name != "" {
			ok = true
			if replacement, err = r.Game.Foes.Recall(m.Position, name, clause); err != nil {
				return nil, false
			}
		}
		for _, statement := range replacement {
			if m.play(statement) != nil {
				return nil, false
			}
		}
		statements = append(statements, replacement...)
	}
	return statements, ok
}

// declaredFoe returns the old foe whom a statement declares, or "".
func (m *Meeting) declaredFoe(clause notation.Clause) string {
	isTableWord := slices.ContainsFunc(m.Position.Game().TableWords, clause.Args[0].Is)
	if !isTableWord || len(clause.Args) < 2 || engine.IsRuling(clause) || engine.IsDefinition(clause) {
		return ""
	}
	return m.oldFoe(clause.Args[1].Text)
}
