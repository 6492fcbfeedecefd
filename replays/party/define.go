package party

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file brings a scenario's definitions into a campaign that may have others of the same names.

// The arguments of "define SORT NAME".
const (
	sortIndex      = 1
	definedIndex   = 2
	firstKeysIndex = 3
)

func definitionIn(p engine.Position, statement notation.Clause) (engine.Definition, bool) {
	definitions := p.Definitions()
	at := slices.IndexFunc(definitions, func(d engine.Definition) bool {
		return statement.Args[sortIndex].Is(d.Sort) && statement.Args[definedIndex].Is(d.Name)
	})
	if at < 0 {
		return engine.Definition{}, false
	}
	return definitions[at], true
}

// define plays one of the scenario's definitions. If the campaign has a different one of that name, that one is
// revised to match. If it cannot be, as when someone uses it, the scenario's comes in under another name.
func (m *Meeting) define(s statement) error {
	clause := m.translate(s)
	ours, isKnown := definitionIn(m.before, clause)
	if !isKnown {
		return m.play(clause)
	}
	if ours.BuiltIn && m.play(clause) == nil {
		return nil
	}
	theirs, _ := definitionIn(m.scenario.final, s.Clause)
	whole := m.translate(statement{Clause: theirs.Statement})
	now, _ := definitionIn(m.Position, clause)
	if readsAlike(now.Statement, whole) || m.revise(ours.Statement, whole) {
		return nil
	}
	free := m.freeName(ours.Name)
	m.definitions[notation.Fold(ours.Name)] = free
	m.remark("The scenario's %s is %s here, since the campaign has one of that name.", ours.Name, free)
	clause.Args[definedIndex] = notation.Name(free)
	if ours.BuiltIn { // The scenario's own statement says only what differs.
		clause.Args = slices.Concat(clause.Args[:firstKeysIndex], whole.Args[firstKeysIndex:])
	}
	return m.play(clause)
}

func readsAlike(a, b notation.Clause) bool {
	return notation.Same(notation.Print(a), notation.Print(b))
}

// emptyValues are the ways to set a key of a definition to nothing. Which one a key takes is found by trying them.
var emptyValues = []string{"0", "none", "false", "one", "1", ""}

// revise reports whether it could make a definition just like another. A revision keeps the keys that it leaves out,
// so those are set to nothing.
func (m *Meeting) revise(old, whole notation.Clause) bool {
	try := func(clause notation.Clause) (engine.Position, bool) {
		after := m.Position.CopyTo(nil)
		return after, new(engine.Hand).Play(after, []notation.Clause{clause}) == nil
	}
	revision := notation.Clause{Args: slices.Clone(whole.Args)}
	for _, setting := range old.Args[firstKeysIndex:] {
		if slices.ContainsFunc(whole.Args[firstKeysIndex:], func(arg notation.Arg) bool { return arg.Text == setting.Text }) {
			continue
		}
		for _, nothing := range emptyValues {
			longer := notation.Clause{Args: append(slices.Clip(revision.Args), notation.Set(setting.Text, nothing))}
			if _, isLegal := try(longer); isLegal {
				revision = longer
				break
			}
		}
	}
	after, isLegal := try(revision)
	if !isLegal {
		return false
	}
	revised, _ := definitionIn(after, whole)
	return readsAlike(revised.Statement, whole) && m.play(revision) == nil
}
