package engine

// This file holds the parts that a Game may declare. Their functions take only positions of that game.

// Orders are standing answers, which spare people the questions of an open window.
type Orders struct {
	// Forms has how each order is typed, with what it does as the note.
	Forms []Option
	// Add reads an order as a person types it, and returns a seat's orders with that one added and any
	// that it contradicts left out. Each is a canonical word of letters, digits and dashes.
	Add func(p Position, seat int, orders []string, text string) ([]string, error)
	// Obey returns the choice that some orders make for a seat that is due, if they make one.
	Obey func(p Position, seat int, orders []string) (Action, bool)
}

// Character is what fighters care about besides winning.
type Character struct {
	// Limits says in a sentence what the coach takes for granted.
	Limits string
	// KeepsLimit reports whether a choice is within what the fighter is willing to pay. The coach weighs no other.
	KeepsLimit func(p Position, a Action) bool
	// GivesUp reports whether a choice is to leave the fight, which the coach never calls a mistake.
	GivesUp func(a Action) bool
}

// KeepsLimit reports whether a choice is one that its fighter is willing to pay for.
func KeepsLimit(p Position, a Action) bool {
	character := p.Game().Character
	return character == nil || character.KeepsLimit(p, a)
}

// Cost is what a fight has cost a side so far, in a unit that players know.
type Cost struct {
	Unit string
	Of   func(p Position, side int) int
}

// A Build is one way to spend a fighter's budget.
type Build struct {
	Summary   string // in a few words, without names
	Statement string // the line that gives it to the fighter
}
