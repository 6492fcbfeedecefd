package engine

import "context"

// This file holds the ways in which a game can be solved exactly.

// Solvable is a Position of a game of two seats that choose in secret, with
// so few positions that it can be solved exactly.
type Solvable interface {
	Position
	// Grid returns every position at which a round can start, with no limit on rounds.
	Grid() []Position
	// Cell returns this position's index in Grid.
	Cell() int
	// Coordinates returns the dice that tell this cell from the others.
	Coordinates() []int
	// RoundsLeft returns the rounds until the fight is a draw, or 0 for no limit.
	RoundsLeft() int
}

// A Dealer is a Solvable whose choices are cards that a record can define.
type Dealer interface {
	// DeckKey is equal for two positions whose cards play alike.
	DeckKey() string
	// Opening returns the start of a new fight with this deck and these house rules.
	Opening() Solvable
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
