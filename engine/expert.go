package engine

import "context"

// An Expert is a Position whose game has a stronger player than the default one, which must stay as it is for
// seeded runs to repeat. The coach plays fights out with it, so it must be quick.
type Expert interface {
	// ExpertChoice is like State.Default. It keeps to what Judge.Advisable allows, and does not allocate.
	ExpertChoice(seat int, chance uint64) Action
	// ExpertWork estimates what one such choice takes with its dice, in seconds of one ordinary core.
	ExpertWork() float64
}

// ExpertChoice returns the choice of a game's strongest quick player.
func ExpertChoice(p Position, seat int, chance uint64) Action {
	if expert, ok := p.(Expert); ok {
		return expert.ExpertChoice(seat, chance)
	}
	return p.Default(seat, chance)
}

// A Tractable is a Position of open play that can be solved exactly when the fight is small enough.
type Tractable interface {
	// SolveWork estimates what Solve takes, in seconds of one ordinary core. It depends only on the position,
	// and is +Inf where there is no way to solve it.
	SolveWork() float64
	// Solve returns the solution from here on, or the context's error. Solutions are kept, so that a later
	// position of the same fight takes no time. Progress may be nil.
	Solve(ctx context.Context, progress func(done, total int)) (Oracle, error)
}

// An Oracle knows the exact chances of the position that was solved, and of those that follow from it.
// Goroutines can share one.
type Oracle interface {
	// Win returns a side's chance if everyone plays perfectly and in character. An endless fight counts one half.
	Win(p Position, side int) float64
}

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
