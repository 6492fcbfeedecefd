package engine

// Wording is how a game puts its choices into advice.
type Wording struct {
	// Choice returns a legal choice as a command in plain words, as in "Take the blow".
	Choice func(p Position, a Action) string
	// Stakes returns what a legal choice brings and costs, the weightiest first.
	// Where choices are secret, mix is the other seat's best mix, if that is known.
	Stakes func(p Position, a Action, mix []Rated) []Stake
}

// A Scale is the kind of figure that a Stake has.
type Scale uint8

// The scales.
const (
	Count  Scale = iota // a whole number
	Mean                // an average
	Chance              // from 0 to 1
	Truth               // 0 or 1; the words are said without a figure
)

// A Stake is one figure of a choice. Those of two choices are compared if they have the same words.
type Stake struct {
	Before, After string // the words around the figure, as in "it costs" and "endurance"
	Never         string // if set, what to say of a figure of 0, which makes the choice safe
	Scale         Scale
	IsBad         bool // less is better
	Amount        float64
	// Forecast, unless nil, replaces Amount: the figure is the mean Rank of its outcomes.
	Forecast *Forecast
}

// Measuring returns the same forecast with a figure in place of its outcomes, for a Stake.
func (f Forecast) Measuring(figure func(p Position) int) *Forecast {
	f.Read = func(p Position) Outcome { return Outcome{Rank: figure(p)} }
	return &f
}
