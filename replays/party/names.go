package party

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// nameIndex returns which argument is the name that a statement introduces, or 0.
func nameIndex(s statement) int {
	switch {
	case s.isRuling() || len(s.Args) < 2:
		return 0
	case s.isDefinition():
		return 2
	case len(s.joins) == 1:
		return max(1, slices.IndexFunc(s.Args, func(arg notation.Arg) bool { return nameOf(arg) == s.joins[0] }))
	}
	return 1
}

// nameOf returns the name in a word or in the value of a pair.
func nameOf(arg notation.Arg) string { return cmp.Or(arg.Value, arg.Text) }

func withName(arg notation.Arg, name string) notation.Arg {
	if arg.Kind == notation.Pair {
		return notation.Set(arg.Text, name)
	}
	return notation.Name(name)
}

// namesIn returns the names that statements introduce.
func namesIn(statements []statement) (names []string) {
	for _, s := range statements {
		if i := nameIndex(s); i > 0 {
			names = append(names, nameOf(s.Args[i]))
		}
	}
	return names
}

// freeName returns the first of name-2, name-3... that neither the party nor the scenario uses.
func (m *merger) freeName(name string) string {
	taken := slices.Concat(namesIn(m.ours), namesIn(m.theirs), engine.Names(m.scenario), []string{m.team})
	for _, side := range engine.Sides(m.scenario) {
		taken = append(taken, m.scenario.SideName(side))
	}
	for number := 2; ; number++ {
		if free := name + "-" + strconv.Itoa(number); notation.Exact(free, taken) < 0 {
			return free
		}
	}
}
