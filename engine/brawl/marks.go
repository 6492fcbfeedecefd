package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// This file makes a state an ability.Fight, and ends it by its goals.

func (s *state) Statuses() []*ability.Status   { return s.statuses }
func (s *state) Marks(seat int) *ability.Marks { return s.fighters[seat].marks }
func (s *state) Goals() *ability.Goals         { return s.goals }
func (s *state) SetGoals(goals *ability.Goals) { s.goals = goals }

// IsLate is true from the goons' turn on, since abilities with on=turn have fired by then.
func (s *state) IsLate() bool { return s.inGoonsTurn }

func (s *state) SetMarks(seat int, marks *ability.Marks) {
	s.isMarked = true
	s.fighters[seat].marks = marks
	s.refit(&s.fighters[seat])
}

// refit works out the kits of a fighter whose statuses, class or kind have changed.
// A status lends only the abilities that such a fighter could hold.
func (c *content) refit(f *fighter) {
	f.statusKits = nil
	holder := goonSort
	if f.isHero() {
		holder = classSort
	}
	var lent []*trait
	for _, name := range ability.Lent(c.statuses, f.marks) {
		if a := c.abilityNamed(name); heldEvents[holder].Has(a.On) {
			lent = append(lent, a)
		}
	}
	with := func(own *kit) *kit { return newKit(slices.Concat(own.abilities, lent)) }
	switch {
	case lent == nil:
	case f.isHero():
		f.statusKits = &statusKits{calm: with(f.class.calm), raging: with(f.class.raging)}
	default:
		f.statusKits = &statusKits{calm: with(f.kind.kit)}
	}
}

func (s *state) refitAll() {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.marks != nil {
			s.refit(f)
		}
	}
}

// endByFall ends the fight if a fall has settled a goal.
func (s *state) endByFall(log *engine.Log) bool {
	winners, losers := ability.Felled(s)
	for _, side := range losers {
		winners = append(winners, 1-side)
	}
	if len(winners) == 0 {
		return false
	}
	winner := winners[0]
	if slices.Contains(winners, 1-winner) {
		winner = engine.NoSide
	}
	ability.TellFelled(s, log)
	s.End(winner)
	log.TellResult(s)
	return true
}

// endByDeadline ends the fight if a side wins as this round ends.
func (s *state) endByDeadline(log *engine.Log) bool {
	if s.goals == nil {
		return false
	}
	side, isOver := ability.HeldOut(s, s.round, log)
	if isOver {
		s.End(side)
		log.TellResult(s)
	}
	return isOver
}

// isGoalTarget reports whether a fighter's fall would help the other side to a goal.
func (f *fighter) isGoalTarget() bool {
	foes := heroes
	if f.isHero() {
		foes = goons
	}
	return f.marks != nil && f.marks.IsGoalTargetOf(foes) // Most have no marks, and this saves the call.
}

// isProtectedByHeroes reports whether a goon is one whom the heroes must not fell.
func (f *fighter) isProtectedByHeroes() bool {
	return f.marks != nil && f.marks.IsGoalTargetOf(goons)
}
