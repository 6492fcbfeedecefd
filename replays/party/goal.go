package party

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file gives a scenario's goals to the sides and fighters that are there now.

// goalSideIndex is the argument that says whose a goal is, as in "goal heroes rounds=4".
const goalSideIndex = 1

// isGoal is false of the statement of a fighter who is called so.
func (s statement) isGoal() bool {
	return s.Args[0].Is("goal") && len(s.Args) > goalSideIndex+1 && s.Args[goalSideIndex+1].Kind == notation.Pair
}

// setGoal plays a goal under the names that hold now. The replaced team's goal is the party's.
func (m *Meeting) setGoal(s statement) error {
	side := m.nameNow(s.Args[goalSideIndex].Text)
	if theirs, err := engine.FindSide(m.scenario.final, s.Args[goalSideIndex]); err == nil && theirs == m.replaced {
		side = m.team
	}
	var settings []notation.Arg
	for _, setting := range s.Args[goalSideIndex+1:] {
		namesFighters := notation.Exact(setting.Text, []string{"fell", "protect"}) >= 0 && !notation.Same(setting.Value, "none")
		if namesFighters {
			setting = notation.Set(setting.Text, strings.Join(m.presentOf(setting), ","))
		}
		if setting.Value != "" {
			settings = append(settings, setting)
		}
	}
	if settings == nil {
		return nil
	}
	return m.play(notation.Say("goal", slices.Insert(settings, 0, notation.Name(side))...))
}

// presentOf returns the present names of those in a goal's list who are on the field and standing.
func (m *Meeting) presentOf(setting notation.Arg) (names []string) {
	for name := range strings.SplitSeq(setting.Value, ",") {
		seat := notation.Exact(m.nameNow(name), engine.Names(m.Position))
		if seat < 0 || !m.Position.Standing(seat) {
			m.remark("Left out of a goal, since that fighter takes no part: %s=%s", setting.Text, name)
			continue
		}
		names = append(names, m.Position.Name(seat))
	}
	return names
}
