package ability

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
)

// Marks are what a fight has put on one fighter. They never change: a method returns new ones. Nil has none.
type Marks struct {
	statuses []Held   // by name
	spent    []string // the abilities with once that have fired, by name
	quarryOf []int    // the sides whose goal is to fell the fighter
	wardOf   []int    // the sides that lose if the fighter falls
	key      string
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
			quarryOf: slices.Clone(m.quarryOf), wardOf: slices.Clone(m.wardOf),
		}
	}
	change(&own)
	if len(own.statuses)+len(own.spent)+len(own.quarryOf)+len(own.wardOf) == 0 {
		return nil
	}
	var key []byte
	for _, held := range own.statuses {
		key = append(append(key, held.Name...), 0, byte(held.Rounds))
	}
	key = append(key, 0)
	for _, name := range own.spent {
		key = append(append(key, name...), 0)
	}
	if len(own.quarryOf)+len(own.wardOf) > 0 {
		key = fmt.Append(key, own.quarryOf, own.wardOf)
	}
	own.key = string(key)
	return &own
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

// IsQuarry reports whether some side's goal is to fell the fighter.
func (m *Marks) IsQuarry() bool { return m != nil && len(m.quarryOf) > 0 }

// IsWard reports whether some side loses if the fighter falls.
func (m *Marks) IsWard() bool { return m != nil && len(m.wardOf) > 0 }

// IsPrizeFor reports whether the fighter's fall would bring a side nearer to winning by a goal.
func (m *Marks) IsPrizeFor(side int) bool {
	return m != nil && (slices.Contains(m.quarryOf, side) || len(m.wardOf) > 0 && !slices.Contains(m.wardOf, side))
}
