package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file makes a state an ability.Fight, which has statuses and goals.

func (s *state) Statuses() []*ability.Status   { return s.statuses }
func (s *state) Marks(seat int) *ability.Marks { return s.fighters[seat].marks }
func (s *state) Goals() *ability.Goals         { return s.goals }
func (s *state) SetGoals(goals *ability.Goals) { s.goals = goals }
func (s *state) IsLate() bool                  { return false }

func (s *state) SetMarks(seat int, marks *ability.Marks) {
	s.fighters[seat].marks = marks
	s.isMarked = true
}

// atTurnover is a fight whose statuses are about to be counted down.
type atTurnover struct{ *state }

func (atTurnover) IsLate() bool { return true }

func ruleOnStatus(p engine.Position, seat int, args *engine.Args) ([]notation.Arg, error) {
	return ability.RuleOnStatus(stateOf(p), seat, args)
}

func (r reader) isGoal(args []notation.Arg) bool {
	return args[0].Is(ability.GoalWord) && ability.IsGoal(args, r.isTaken(args[0]))
}

func (r reader) readGoal(args *engine.Args) error {
	if err := ability.ReadGoal(r.state, args, r.hand); err != nil {
		return err
	}
	r.Resume(r.hand.Log)
	return nil
}

// settleGoals ends the fight if the fallen decide it. Where it goes on,
// a side that has lost the one whom it protects is out.
func (s *state) settleGoals(log *engine.Log) {
	winners, losers := ability.Felled(s)
	var left []int   // the sides that have someone standing, and have not lost
	var beaten []int // the seats that stand on a side that has lost
	for seat := range s.fighters {
		switch side := s.Side(seat); {
		case !s.Standing(seat):
		case slices.Contains(losers, side):
			beaten = append(beaten, seat)
		case !slices.Contains(left, side):
			left = append(left, side)
		}
	}
	winners = slices.DeleteFunc(winners, func(side int) bool { return !slices.Contains(left, side) })
	if len(winners) == 0 && len(beaten) == 0 {
		return
	}
	if len(winners) == 0 && len(left) > 1 {
		for _, seat := range beaten {
			s.Remove(seat)
			narrator{s, log}.tellBeaten(seat)
		}
		s.Resume(log)
		return
	}
	if len(winners) == 0 {
		winners = left
	}
	ability.TellFelled(s, log)
	if len(winners) == 1 {
		s.End(winners[0])
	} else {
		s.End(engine.NoSide)
	}
	log.TellResult(s)
}

// isGoalTarget reports whether a foe's fall would bring a seat's side nearer to winning by a goal.
func (s *state) isGoalTarget(seat, foe int) bool {
	return s.fighters[foe].marks.IsGoalTargetOf(s.Side(seat))
}
