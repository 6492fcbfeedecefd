package engine

// A Character is a Position in which winning is not all that fighters care about.
type Character interface {
	// KeepsLimit reports whether a choice is within what the fighter is willing to pay. The coach weighs no other.
	KeepsLimit(a Action) bool
	// GivesUp reports whether a choice is to leave the fight, which the coach never calls a mistake.
	GivesUp(a Action) bool
	// Limits says in a sentence what the coach takes for granted.
	Limits() string
}

// KeepsLimit reports whether a choice is one that its fighter is willing to pay for.
func KeepsLimit(p Position, a Action) bool {
	character, ok := p.(Character)
	return !ok || character.KeepsLimit(a)
}

// A Costed is a Position that can say what the fight has cost a side so far, in units that players know.
type Costed interface {
	Cost(side int) (amount int, unit string)
}
