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
// # Optional interfaces
//
// A Position may also have any of these. Callers find them by type assertion, and do without them otherwise.
//
// At the prompt:
//   - [Totaller]: a roll can be called by its total.
//   - [Orderly]: standing orders can answer its windows.
//   - [Troupe]: a team can be taken into another record.
//
// To show a fight:
//   - [Digester]: a long run of like moves in a few lines.
//   - [Portrayer]: pictures and a legend for a spectator.
//
// For the coach and the solvers:
//   - [Expert]: a stronger quick player.
//   - [Character]: the limits that fighters keep to.
//   - [Costed]: what the fight has cost a side.
//   - [Solvable] and [Dealer]: an exact solution of secret choices, and for a record's own cards.
//   - [Tractable]: an exact solution of open play, where the fight is small.
//
// For a designer:
//   - [Definer]: content that a record can add to.
//   - [Measurer]: figures that depend on that content.
//   - [Shorthand] and [Buildable]: the ways in which a playtest can vary the set-up.
//
// Four more are private to their one user: concealer in secret.go hides a secret choice, reopener in resume.go
// allows "gm resume", narrower in package odds makes a forecast cheaper, and ruled in package scripts
// tells scripts the house rules.
//
// A [Player] may also be a [Starter], a [Rematcher] or a [Finisher].
package engine
