package engine

import "github.com/bout/bout/notation"

// A Fate is what the fights so far have left a fighter with.
type Fate struct {
	Name, Team string
	SitsOut    bool
	IsGone     bool // dead, or has left for good
	IsDown     bool // goes on, but cannot fight as things stand
	Text       string
	Figures    []Lasting
}

// A Lasting is a number that a fighter takes into the next fight.
type Lasting struct {
	Key   string
	Value int
}

// Foes brings opponents off and on between the fights of a campaign.
type Foes struct {
	// Dismiss returns the statement with which a fighter leaves the field until they are recalled.
	Dismiss func(name string) notation.Clause
	// Recall returns the statements that make a fighter of p what a declaration asks for, with their scars.
	Recall func(p Position, name string, declaration notation.Clause) ([]notation.Clause, error)
}
