package engine

// Judge is what analysis needs to know beyond the rules.
type Judge interface {
	// Advisable reports whether a player in character would consider a legal choice.
	Advisable(seat int, a Action) bool
	// Toll is what the fight has cost a side apart from its result, where a lost fight is 1.
	Toll(side int) float64
	// Figures names what a simulation measures for each seat.
	Figures() []string
	// Figure returns a seat's value for the i-th of Figures, if it has one.
	Figure(seat, i int) (value int, ok bool)
	// Forecasts returns the questions worth asking about the odds of a choice.
	Forecasts(a Action) []Forecast
}

// A Forecast is one question about how a choice will turn out.
type Forecast struct {
	Title string
	// Reply answers each choice that follows; false means the outcome is in. It may be nil.
	Reply func(p Position) (Action, bool)
	// Key, unless nil, replaces State.Key with one that keeps only what the outcome depends on.
	Key func(p Position, buf []byte) []byte
	// Read names an outcome. Outcomes are listed by rank.
	Read func(p Position) Outcome
}

// An Outcome is one way in which a Forecast can end.
type Outcome struct {
	Rank   int
	Label  string
	Fields Object // the same for programs
}
