package ability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
)

// Marks are what a fight has put on one fighter: statuses, spent abilities, and the goals that name them.
// Copies of a position share them, so they never change and a method returns new ones. A nil *Marks is empty.
type Marks struct {
	statuses    []Held   // by name
	spent       []string // the abilities with once that have fired, by name
	toFellBy    []int    // the sides whose goal is to fell the fighter
	protectedBy []int    // the sides that lose if the fighter falls
	key         string
}

// Held is a status on a fighter.
type Held struct {
	Name    string
	Rounds  int  // how many more rounds end before it does; 0 for no limit
	Outlast bool // the game master put it on until it is removed, so it stays after the fight
}

// Key is equal for marks that are alike, and "" for none.
func (m *Marks) Key() string {
	if m == nil {
		return ""
	}
	return m.key
}

// changed returns a changed copy, or nil if nothing is left.
func (m *Marks) changed(change func(*Marks)) *Marks {
	var own Marks
	if m != nil {
		own = Marks{
			statuses: slices.Clone(m.statuses), spent: slices.Clone(m.spent),
			toFellBy: slices.Clone(m.toFellBy), protectedBy: slices.Clone(m.protectedBy),
		}
	}
	change(&own)
	if len(own.statuses)+len(own.spent)+len(own.toFellBy)+len(own.protectedBy) == 0 {
		return nil
	}
	own.key = own.encode()
	return &own
}

func (m *Marks) encode() string {
	var key []byte
	for _, held := range m.statuses {
		key = append(key, held.Name...)
		key = append(key, 0, byte(held.Rounds))
	}
	key = append(key, 0)
	for _, name := range m.spent {
		key = append(key, name...)
		key = append(key, 0)
	}
	if len(m.toFellBy)+len(m.protectedBy) > 0 {
		key = fmt.Append(key, m.toFellBy, m.protectedBy)
	}
	return string(key)
}

// Statuses returns those that the fighter has. The caller must not change them.
func (m *Marks) Statuses() []Held {
	if m == nil {
		return nil
	}
	return m.statuses
}

// Find returns a status if the fighter has it.
func (m *Marks) Find(status string) (Held, bool) {
	for _, held := range m.Statuses() {
		if notation.Same(held.Name, status) {
			return held, true
		}
	}
	return Held{}, false
}

// Has reports whether the fighter has a status.
func (m *Marks) Has(status string) bool {
	_, has := m.Find(status)
	return has
}

// With puts a status on, in the place of any of that name.
func (m *Marks) With(held Held) *Marks {
	return m.Without(held.Name).changed(func(own *Marks) {
		own.statuses = append(own.statuses, held)
		slices.SortFunc(own.statuses, func(a, b Held) int { return strings.Compare(a.Name, b.Name) })
	})
}

// Without takes a status off.
func (m *Marks) Without(status string) *Marks {
	if !m.Has(status) {
		return m
	}
	return m.changed(func(own *Marks) {
		own.statuses = slices.DeleteFunc(own.statuses, func(held Held) bool { return notation.Same(held.Name, status) })
	})
}

// HasSpent reports whether an ability with once has fired.
func (m *Marks) HasSpent(name string) bool { return m != nil && slices.Contains(m.spent, name) }

// Spending notes that an ability with once has fired.
func (m *Marks) Spending(name string) *Marks {
	if m.HasSpent(name) {
		return m
	}
	return m.changed(func(own *Marks) {
		own.spent = append(own.spent, name)
		slices.Sort(own.spent)
	})
}

// afterRound counts the statuses down, and returns those that have run out too.
func (m *Marks) afterRound() (after *Marks, ended []string) {
	if !slices.ContainsFunc(m.Statuses(), func(held Held) bool { return held.Rounds > 0 }) {
		return m, nil
	}
	after = m.changed(func(own *Marks) {
		own.statuses = own.statuses[:0]
		for _, held := range m.statuses {
			if held.Rounds == 1 {
				ended = append(ended, held.Name)
				continue
			}
			held.Rounds = max(0, held.Rounds-1)
			own.statuses = append(own.statuses, held)
		}
	})
	return after, ended
}

// AfterFight returns what the fighter takes into the next fight.
func (m *Marks) AfterFight() (kept *Marks) {
	for _, held := range m.Statuses() {
		if held.Outlast {
			kept = kept.With(held)
		}
	}
	return kept
}

// IsToFell reports whether some side's goal is to fell the fighter.
func (m *Marks) IsToFell() bool { return m != nil && len(m.toFellBy) > 0 }

// IsToProtect reports whether some side loses if the fighter falls.
func (m *Marks) IsToProtect() bool { return m != nil && len(m.protectedBy) > 0 }

func (m *Marks) isToFellBy(side int) bool    { return m != nil && slices.Contains(m.toFellBy, side) }
func (m *Marks) isProtectedBy(side int) bool { return m != nil && slices.Contains(m.protectedBy, side) }

// IsGoalTargetOf reports whether the fighter's fall would bring a side nearer to winning by a goal.
func (m *Marks) IsGoalTargetOf(side int) bool {
	return m.isToFellBy(side) || m.IsToProtect() && !m.isProtectedBy(side)
}
