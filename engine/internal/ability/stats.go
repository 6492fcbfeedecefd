package ability

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// EmptyList stands for no abilities, statuses or goals. It is shared, since scripts read those lists often.
var EmptyList engine.Value = engine.List{}

// StatusRow describes a fighter's statuses. Of returns the fight and the marks behind a game's handle on a fighter.
func StatusRow[T any](of func(T) (Fight, *Marks)) engine.Row[T] {
	return engine.Row[T]{
		Key: "statuses", Level: engine.OnCard, Shape: engine.Badge,
		Value: func(fighter T) engine.Value {
			_, marks := of(fighter)
			return statusesValue(marks)
		},
		Each: func(fighter T) []engine.Stat { return eachStatus(of(fighter)) },
	}
}

func statusesValue(marks *Marks) engine.Value {
	if len(marks.Statuses()) == 0 {
		return EmptyList
	}
	var list engine.List
	for _, held := range marks.Statuses() {
		var rounds engine.Value
		if held.Rounds > 0 {
			rounds = engine.Int(held.Rounds)
		}
		list = append(list, engine.Object{engine.F("name", engine.Text(held.Name)), engine.F("rounds", rounds)})
	}
	return list
}

// eachStatus also gives a badge to a fighter whom a goal names.
func eachStatus(f Fight, marks *Marks) (stats []engine.Stat) {
	for _, held := range marks.Statuses() {
		look := engine.Look{Text: held.Name, Detail: "for the rest of the fight"}
		if held.Outlast {
			look.Detail = "until it is removed"
		}
		if held.Rounds > 0 {
			look.Text = fmt.Sprintf("%s (%d)", held.Name, held.Rounds)
			look.Detail = fmt.Sprintf("until round %d ends", f.Round()+held.Rounds-1)
		}
		if status := FindStatus(f.Statuses(), held.Name); status != nil && len(status.Abilities) > 0 {
			look.Detail += ", with " + notation.And(status.Abilities)
		}
		stats = append(stats, engine.Stat{Label: held.Name, Look: look})
	}
	if marks.IsToFell() {
		stats = append(stats, engine.Stat{Label: "goal", Look: engine.Look{Text: "to fell", Detail: "the foes win by felling this one"}})
	}
	if marks.IsToProtect() {
		stats = append(stats, engine.Stat{Label: "goal", Look: engine.Look{Text: "to protect", Detail: "must not fall"}})
	}
	return stats
}

// GoalRow describes the goals of a fight. Of returns the fight behind a game's handle on the field.
func GoalRow[T any](of func(T) Fight) engine.Row[T] {
	return engine.Row[T]{
		Key: "goals", Level: engine.OnBoard,
		Value: func(field T) engine.Value { return goalsValue(of(field)) },
		Each:  func(field T) []engine.Stat { return eachGoal(of(field)) },
	}
}

func sidesWithGoals(f Fight) []int {
	if f.Goals() == nil {
		return nil
	}
	return slices.DeleteFunc(engine.Sides(f), func(side int) bool { return goalOf(f, side).isEmpty() })
}

func goalsValue(f Fight) engine.Value {
	if f.Goals() == nil {
		return EmptyList
	}
	list := engine.List{}
	for _, side := range sidesWithGoals(f) {
		g := goalOf(f, side)
		var rounds engine.Value
		if g.rounds > 0 {
			rounds = engine.Int(g.rounds)
		}
		list = append(list, engine.Object{
			engine.F("team", engine.Text(f.SideName(side))),
			engine.F("fell", engine.Texts(g.fell)),
			engine.F("protect", engine.Texts(g.protect)),
			engine.F("rounds", rounds),
		})
	}
	return list
}

func eachGoal(f Fight) (stats []engine.Stat) {
	for _, side := range sidesWithGoals(f) {
		label := "Goal of " + engine.SideAlias(f, side)
		text := goalInWords(f, side)
		if goalOf(f, side).rounds > 0 && !engine.IsOver(f) {
			text += fmt.Sprintf(" (this is round %d)", f.Round())
		}
		stats = append(stats, engine.Stat{Label: label, Look: engine.Look{Text: text}})
	}
	return stats
}
