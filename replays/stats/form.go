package stats

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/replays/library"
)

// Form is a player's mistakes and luck over time, in winning chance from 0 to 1, as a review measures them.
type Form struct {
	Exact   bool      `json:"exact"`
	GivenUp Estimate  `json:"given_up"` // in a fight
	Luck    Estimate  `json:"luck"`     // in a fight
	Trend   *Estimate `json:"trend"`    // GivenUp in the later half less the earlier; nil with too few fights
	Fights  []Entry   `json:"fights"`   // the oldest first
}

// An Estimate is a figure with its 95% margin.
type Estimate struct {
	Value float64 `json:"value"`
	Error float64 `json:"error"`
}

// IsClear reports whether the figure differs from zero by more than rounding, and with 99% confidence.
// A profile makes several claims, so at 95% too many profiles would hold a false one.
func (e Estimate) IsClear() bool {
	const rounding = 0.0005 // what is printed as 0.0%
	return math.Abs(e.Value) > max(e.Error*z99/coach.Z95, rounding)
}

// An Entry is one fight of a Form.
type Entry struct {
	Date    string  `json:"date"` // "" if it has none, which counts as the oldest
	File    string  `json:"file"`
	Record  int     `json:"record"`
	Fight   int     `json:"fight"`
	GivenUp float64 `json:"given_up"`
	Luck    float64 `json:"luck"`
}

func newEntry(item library.Item, f fight) Entry {
	return Entry{Date: library.Date(item.Record.Tag("Date")), File: item.Path, Record: item.Number, Fight: f.number}
}

// compare orders by time. The name of a saved fight starts with its time, which settles the order within a day.
func (e Entry) compare(other Entry) int {
	return cmp.Or(
		cmp.Compare(e.Date, other.Date), cmp.Compare(e.File, other.File), e.Record-other.Record, e.Fight-other.Fight,
	)
}

func newForm(entries []Entry, isExact bool) Form {
	form := Form{Exact: isExact, Fights: append([]Entry{}, entries...)}
	slices.SortStableFunc(form.Fights, Entry.compare)
	givenUp, luck := form.Series()
	form.GivenUp = meanOf(givenUp)
	form.Luck = meanOf(luck)
	if half := len(givenUp) / 2; half >= FewFights {
		early := meanOf(givenUp[:half])
		late := meanOf(givenUp[half:])
		form.Trend = &Estimate{late.Value - early.Value, math.Hypot(early.Error, late.Error)}
	}
	return form
}

// Series returns the figures of each fight, the oldest first.
func (f Form) Series() (givenUp, luck []float64) {
	for _, entry := range f.Fights {
		givenUp = append(givenUp, entry.GivenUp)
		luck = append(luck, entry.Luck)
	}
	return givenUp, luck
}

// meanOf gives fewer than two values a margin of 1, the whole range of a chance.
func meanOf(values []float64) Estimate {
	switch len(values) {
	case 0:
		return Estimate{Error: 1}
	case 1:
		return Estimate{values[0], 1}
	}
	n := float64(len(values))
	mean, deviation := stat.MeanStdDev(values, nil)
	return Estimate{mean, distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * stat.StdErr(deviation, n)}
}
