// Package duel implements "Beat'em up!": two players, a few cards and one die each.
package duel

import (
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// ladder holds the sizes that a die moves along.
var ladder = [...]int{4, 6, 8, 10, 12, 20}

const (
	defaultKnockdown = 10
	usualRung        = 2 // the d8
)

var tableWords = []string{"fight", "define", deckWord, ability.GoalWord}

var seatTags = []string{"P1", "P2"}

var game = &engine.Game{
	Name: "duel", Title: "Beat'em up!", Opponent: "rushdown", UsualAsking: "card", Example: "P1 HS d8 vs P2 FS d8",
	TableWords: tableWords, SeatTags: seatTags, Cap: 1000, Start: start,
	SecretName: "card", PerFight: []string{ability.GoalWord}, Status: ruleOnStatus, Unkeyed: unkeyed,
	HouseRules: []engine.HouseRule{
		{Key: "start", Values: []string{"d8", "d4", "d6", "d10", "d12", "d20"}},
		{Key: "knockdown", Min: 1, Max: 20, Default: defaultKnockdown},
		{Key: "block-tie", Values: []string{"blocker", "attacker"}},
		{Key: "double-ko", Values: []string{"draw", "continue"}},
		{Key: "rounds", Min: 1, Max: 1_000_000},
	},
	Wording: engine.Wording{Choice: choiceInWords, Stakes: stakesOf},
	Grid:    func(p engine.Position) engine.GridPosition { return p.(*state) },
	Secrets: func(p engine.Position) engine.Secrets { return p.(*state) },
}

// Game returns the duel.
func Game() *engine.Game { return game }

func (*state) Game() *engine.Game { return game }

func (s *state) Rules() engine.Rules { return s.houseRules }

// shared holds what no round changes. Copies of a state share it.
type shared struct {
	catalog
	book            ability.Book
	decks           []*deck
	hands           [2]hand
	goals           *ability.Goals
	setupKey        string // equal for set-ups that play alike
	isPlain         bool   // a round changes only the dice, and nothing is added to a roll
	houseRules      engine.Rules
	aliases         [2]string
	knockdown       int
	attackerWinsTie bool
	drawOnDoubleKO  bool
	rounds          int // after which the fight ends, by house rule or by a goal; 0 for no limit
	deadlineWinner  int // who wins then, or NoSide
}

// ownShared gives a state shared fields that it may change. Other copies of the state keep theirs.
func (s *state) ownShared() {
	own := *s.shared
	s.shared = &own
}

func start(rules engine.Rules, tag func(string) string) engine.Position {
	s := &state{
		shared: &shared{
			catalog:         *standard,
			hands:           standardHands,
			setupKey:        standard.key,
			isPlain:         true,
			deadlineWinner:  engine.NoSide,
			houseRules:      rules,
			aliases:         [2]string{tag(seatTags[0]), tag(seatTags[1])},
			knockdown:       rules.Number("knockdown", defaultKnockdown),
			attackerWinsTie: rules["block-tie"] == "attacker",
			drawOnDoubleKO:  rules["double-ko"] != "continue",
			rounds:          rules.Number("rounds", 0),
		},
		first: usualRung,
	}
	for i, sides := range ladder {
		if rules["start"] == "d"+strconv.Itoa(sides) {
			s.first = i
		}
	}
	s.newFight()
	return s
}
