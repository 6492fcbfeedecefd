package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

var game = &engine.Game{
	Name: "brawl", Title: "Beats of Rage", Scenario: "hallway", Example: "hero Guy dragon; goon puncher x4",
	TableWords: append(slices.Clip(tableWords), ability.GoalWord), KeyFigure: figures[0], Cap: 200, Start: start,
	PerFight: []string{"goon", "prop", ability.GoalWord}, Respite: "rest", UsualAsking: "action",
	HouseRules: []engine.HouseRule{
		{Key: "combos", Values: []string{"both", "roll", "meter"}},
		{Key: "drops", Values: []string{"on", "off"}},
	},

	Orders:  &engine.Orders{Forms: orderForms, Add: addOrder, Obey: obey},
	Facts:   &engine.Facts{Describe: describe, Life: lifeOf},
	Wording: engine.Wording{Choice: choiceInWords, Stakes: stakesOf},
	Cost:    &engine.Cost{Unit: "HP", Of: lostHP},
	Unkeyed: unkeyed,
	Status: func(p engine.Position, seat int, args *engine.Args) ([]notation.Arg, error) {
		return ability.RuleOnStatus(stateOf(p), seat, args)
	},
	Fates: fates,
	Party: func(p engine.Position, side int) ([]notation.Clause, error) {
		return writer{stateOf(p)}.party(side)
	},
	Digest: func(p engine.Position, events []engine.Event) []engine.Event {
		return digester{stateOf(p)}.digest(events)
	},
}

// Game returns Beats of Rage.
func Game() *engine.Game { return game }

func (*state) Game() *engine.Game { return game }

// stateOf returns the state behind a position of this game.
func stateOf(p engine.Position) *state { return p.(*state) }

func (s *state) Rules() engine.Rules { return s.houseRules }

func start(rules engine.Rules, _ func(string) string) engine.Position {
	return &state{
		content:    stock(),
		houseRules: rules,
		round:      1,
		winner:     engine.NoSide,
		noMeter:    rules["combos"] == "roll",
		noKick:     rules["combos"] == "meter",
		noDrops:    rules["drops"] == "off",
	}
}
