// Package engine defines what a game is, and drives one.
//
// The rules never roll, read input or print. A State says what it needs next,
// a choice or a roll, and whoever drives it answers: a Match with players and
// random dice, a Hand with a line of notation, an analysis with every face in turn.
//
// # Writing a game
//
// A game is a [Game] whose Start returns a [Position], and an entry in package games.
// Its state embeds [Defaults] for the methods that it does not need. The example of Defaults is a whole game.
//
// What every game has is a method of Position. What only some have is a field of Game, and nil where it is lacking.
// No other package looks at the type of a position.
//
// A [Player] may also be a [Starter] or a [Finisher].
package engine
