// Package duel implements "Beat'em up!": two players, five cards and one die each.
package duel

import (
	"strconv"

	"github.com/bout/bout/engine"
)

type card uint8

const (
	fast card = iota
	heavy
	dodge
	throw
	block
	noCard
)

var cards = [...]struct {
	code, name, short, rank, rankName string
	attack                            bool
	weakTo                            [noCard]bool
	own, other                        int // the steps that the dice take when it succeeds
}{
	fast:  {"FS", "Fast Strike", "Fast", "2", "two", true, [noCard]bool{block: true}, +1, 0},
	heavy: {"HS", "Heavy Strike", "Heavy", "A", "ace", true, [noCard]bool{fast: true, block: true}, +2, -1},
	dodge: {"DG", "Dodge", "Dodge", "J", "jack", false, [noCard]bool{}, -1, -1},
	throw: {"TH", "Throw", "Throw", "Q", "queen", true, [noCard]bool{fast: true, heavy: true}, 0, -1},
	block: {"BL", "Block", "Block", "K", "king", false, [noCard]bool{throw: true}, +1, -1},
}

// ladder holds the sizes that a die moves along.
var ladder = [...]int{4, 6, 8, 10, 12, 20}

const (
	dodgeRoll        = 3 // a Dodge cancels the attack from this roll up
	defaultKnockdown = 10
)

// Game returns the duel.
func Game() *engine.Game {
	game := &engine.Game{
		Name: "duel", Title: "Beat'em up!", Opponent: "rushdown", Example: "P1 HS d8 vs P2 FS d8", TableWords: []string{"fight"}, Cap: 1000, Start: start,
		HouseRules: []engine.HouseRule{
			{Key: "start", Values: []string{"d8", "d4", "d6", "d10", "d12", "d20"}},
			{Key: "knockdown", Min: 1, Max: 20},
			{Key: "block-tie", Values: []string{"blocker", "attacker"}},
			{Key: "double-ko", Values: []string{"draw", "continue"}},
			{Key: "rounds", Min: 1, Max: 1_000_000},
		},
	}
	for _, c := range cards {
		game.Figures = append(game.Figures, c.name+" played")
	}
	return game
}

// table holds what never changes in a fight.
type table struct {
	aliases         [2]string
	knockdown       int
	attackerWinsTie bool
	drawOnDoubleKO  bool
	rounds          int // 0 for no limit
}

func start(rules engine.Rules, tag func(string) string) engine.Position {
	s := &state{
		table: &table{
			aliases:         [2]string{tag("P1"), tag("P2")},
			knockdown:       rules.Number("knockdown", defaultKnockdown),
			attackerWinsTie: rules["block-tie"] == "attacker",
			drawOnDoubleKO:  rules["double-ko"] != "continue",
			rounds:          rules.Number("rounds", 0),
		},
		first: 2,
	}
	for i, sides := range ladder {
		if rules["start"] == "d"+strconv.Itoa(sides) {
			s.first = i
		}
	}
	s.newFight()
	return s
}
