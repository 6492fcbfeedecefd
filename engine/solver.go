package engine

import (
	"context"
	"math"
)

// This file holds the ways in which a game can be solved exactly. Package coach gives an Oracle for either.

// A GridPosition is a Position of a game of two seats that choose in secret, with so few positions
// that package solve can solve them all at once. Of several dice that are rolled together, only the lowest counts.
type GridPosition interface {
	Position
	// Grid returns every position at which a round can start, with no limit on rounds.
	Grid() []GridPosition
	// Cell returns this position's index in Grid.
	Cell() int
	// Coordinates returns the dice of this cell.
	Coordinates() []int
	// Dials returns what else tells this cell from the others. It is empty if only the dice do.
	Dials() Object
	// AtEveryDice returns the cells that differ from this one in nothing but the dice.
	AtEveryDice() []GridPosition
	// Hand returns every choice that a seat has in any cell, in the order of Legal.
	Hand(seat int) []Action
	// RoundsLeft returns the rounds until the fight ends, or 0 for no limit.
	RoundsLeft() int
	// Deadline returns the round at whose end a side wins, and that side. It is 0 if a limit on rounds means a draw.
	Deadline() (round, side int)
	// DeckKey is equal for two positions that have the same grid, whose cards play alike.
	DeckKey() string
	// Opening returns the start of a fight with this set-up and these house rules.
	Opening() GridPosition
	// Swapped returns a round's start or a fight's end with the seats exchanged. It is only for solving.
	Swapped() GridPosition
	// Decks returns the names of those that are defined.
	Decks() []string
	// Matchup returns the start of a fight between two decks, with no goals and no statuses.
	Matchup(first, second string) (GridPosition, error)
}

// IsSolved reports whether every fight of the game is solved exactly, and at once.
func (g *Game) IsSolved() bool { return g.Grid != nil }

// OnGrid returns a position with its place in its game's grid. The game must be solved.
func OnGrid(p Position) GridPosition { return p.Game().Grid(p) }

// A Solver solves a fight of open play exactly, when it is small enough.
type Solver struct {
	// Work estimates what Solve takes, in seconds of one ordinary core. It depends only on the position,
	// and is +Inf where there is no way to solve it.
	Work func(p Position) float64
	// Solve returns the solution from p on, or the context's error. Solutions are kept, so that a later
	// position of the same fight takes no time. Progress may be nil.
	Solve func(ctx context.Context, p Position, progress func(done, total int)) (Oracle, error)
}

// SolveWork returns what it takes a game's Solver to solve a position, or +Inf.
func SolveWork(p Position) float64 {
	if solver := p.Game().Solver; solver != nil {
		return solver.Work(p)
	}
	return math.Inf(1)
}

// An Oracle knows the exact chances of the position that was solved, and of those that follow from it.
// Goroutines can share one.
type Oracle interface {
	// Win returns a side's chance if everyone plays perfectly and in character. An endless fight counts one half.
	Win(p Position, side int) float64
	// Choices rates the legal choices that keep to a seat's limit, in the order of Legal.
	Choices(p Position, seat int) []Rated
}

// A Rated is a choice with its exact worth.
type Rated struct {
	Action Action
	Win    float64 // the chance of its side; a secret choice is held against the other seat's best mix
	Often  float64 // its share of the best mix, where choices are secret
}
