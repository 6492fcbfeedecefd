package engine_test

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
)

func noTags(string) string { return "" }

// A Hand plays a line of notation, and tells what happened.
func ExampleHand() {
	game, _ := games.Find("duel")
	position := game.Start(nil, noTags)
	line, _ := notation.Parse("P1 HS d8 (4,8) vs P2 FS d8 (6)")
	hand := engine.Hand{Log: new(engine.Log)}
	if err := hand.Play(position, line.Clauses); err != nil {
		fmt.Println(err)
	}
	fmt.Println(hand.Log.Events[0].Text)
	fmt.Println(position.Summary())
	// Output:
	// P1 Heavy 4 (drops 8: weak to Fast) vs P2 Fast 6.
	// P1 d8 | P2 d10
}

// A Match plays a whole fight. The same seed gives the same fight on every machine.
func ExampleMatch() {
	game, _ := games.Find("duel")
	match := engine.Match{Game: game}
	match.Reset(game.Start(nil, noTags), 7, 0, 0)
	if err := match.Play([]engine.Player{engine.Random{}, engine.Random{}}); err != nil {
		fmt.Println(err)
	}
	fmt.Println(engine.WinnerName(match.Position), "wins in round", match.Position.Round())
	// Output: P2 wins in round 34
}
