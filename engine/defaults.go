package engine

import "github.com/bout/bout/notation"

// Defaults has the methods of a Position for which doing nothing is a natural answer.
// A game embeds it in its state, and writes only those that it needs.
// Make it the first field, where it takes no memory.
type Defaults struct{}

// Rules says that no house rule is set.
func (Defaults) Rules() Rules { return nil }

// Definitions says that the game has no content.
func (Defaults) Definitions() []Definition { return nil }

// Advisable lets a player in character consider every legal choice.
func (Defaults) Advisable(seat int, a Action) bool { return true }

// Toll says that a fight costs nothing apart from its result.
func (Defaults) Toll(side int) float64 { return 0 }

// Figures names nothing to measure.
func (Defaults) Figures() []string { return nil }

// Figure measures nothing.
func (Defaults) Figure(seat, i int) (value int, ok bool) { return 0, false }

// Forecasts has no questions about the odds.
func (Defaults) Forecasts(a Action) []Forecast { return nil }

// Closer says that no window is open.
func (Defaults) Closer(seat int) (Action, bool) { return 0, false }

// FacesMatter allows no roll to be called by its total.
func (Defaults) FacesMatter() string { return "each die counts by itself" }

// Forced says that no choice is made unasked.
func (Defaults) Forced(seat int) bool { return false }

// Origin says that nobody has changed their name.
func (Defaults) Origin(seat int) string { return "" }

// Automatic says that no seat plays itself.
func (Defaults) Automatic(seat int) bool { return false }

// Situation gives scripts no fields of the game's own.
func (Defaults) Situation(seat int) Object { return nil }

// Legend explains nothing.
func (Defaults) Legend() []Term { return nil }

// Set refuses every field.
func (Defaults) Set(seat int, setting notation.Arg) (notation.Arg, error) {
	return setting, Illegal(setting.At, "this game has no fields to set")
}

// Give refuses every item.
func (Defaults) Give(seat int, item notation.Arg) (string, error) {
	return "", Illegal(item.At, "this game has no items")
}

// Reopen lets no fight go on once it has ended.
func (Defaults) Reopen() bool { return false }

// Resume has nothing to put right after a ruling.
func (Defaults) Resume(log *Log) {}
