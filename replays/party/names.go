package party

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// nameIndex returns which argument names the one fighter that a statement brings on, or 0.
func nameIndex(s statement) int {
	if len(s.joins) != 1 {
		return 0
	}
	return max(0, slices.IndexFunc(s.Args, func(arg notation.Arg) bool { return nameOf(arg) == s.joins[0] }))
}

// nameOf returns the name in a word or in the value of a pair.
func nameOf(arg notation.Arg) string { return cmp.Or(arg.Value, arg.Text) }

func withName(arg notation.Arg, name string) notation.Arg {
	if arg.Kind == notation.Pair {
		return notation.Set(arg.Text, name)
	}
	return notation.Name(name)
}

// freeName returns the first of name-2, name-3... that neither the scenario nor the campaign uses.
func (m *Meeting) freeName(name string) string {
	theirs := m.scenario.final
	taken := engine.Names(theirs)
	for _, side := range engine.Sides(theirs) {
		taken = append(taken, theirs.SideName(side))
	}
	for _, f := range m.known {
		taken = append(taken, f.Name)
	}
	for _, d := range slices.Concat(theirs.Definitions(), m.before.Definitions()) {
		taken = append(taken, d.Name)
	}
	return firstFree(name, taken)
}

func firstFree(name string, taken []string) string {
	for number := 2; ; number++ {
		if free := name + "-" + strconv.Itoa(number); notation.Exact(free, taken) < 0 {
			return free
		}
	}
}

// translate returns one of the scenario's statements with the names that its subjects have now.
func (m *Meeting) translate(s statement) notation.Clause {
	clause := s.Clause
	clause.Args = slices.Clone(clause.Args)
	hasKeywords := s.isRuling() || s.isDefinition() // It starts with two, as in "gm set" and "define goon".
	for i := range clause.Args {
		arg := &clause.Args[i]
		switch {
		case hasKeywords && i < 2:
		case i == 0, i == subjectIndex && s.isRuling():
			arg.Text = m.nameNow(arg.Text)
		case i == nameIndex(s): // If a newcomer's name is taken, bringOn changes it.
		case arg.Kind == notation.Pair && arg.Text == "team":
			arg.Value = renamed(m.teams, arg.Value)
		case arg.Kind == notation.Pair:
			arg.Value = renamedInList(m.definitions, arg.Value)
		case arg.Kind == notation.Word:
			arg.Text = renamed(m.definitions, arg.Text)
		}
	}
	return clause
}

// nameNow returns what one of the scenario's fighters or teams is called in the campaign.
func (m *Meeting) nameNow(name string) string {
	if fighter, stays := m.fighters[notation.Fold(name)]; stays {
		return fighter
	}
	return renamed(m.teams, name)
}

func renamed(names map[string]string, name string) string {
	return cmp.Or(names[notation.Fold(name)], name)
}

var listItem = regexp.MustCompile(`[^,+]+`)

// renamedInList renames a value, or else each name in one such as leech,keen or atk2+leech.
func renamedInList(names map[string]string, value string) string {
	if whole := renamed(names, value); whole != value {
		return whole
	}
	return listItem.ReplaceAllStringFunc(value, func(name string) string { return renamed(names, name) })
}
