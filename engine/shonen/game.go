package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

var offOrOn = []string{"off", "on"}

var game = &engine.Game{
	Name:        "shonen",
	Title:       "Anime Fighting Game",
	Scenario:    "rivals",
	TableWords:  tableWords,
	PerFight:    []string{ability.GoalWord},
	Cap:         500,
	UsualAsking: "move",
	Status:      ruleOnStatus,
	Start:       start,
	Example:     "fighter Kaito team=heroes Jab=atk2 Comet=atk4 Guard=def3 Bind=hin3",
	HouseRules: []engine.HouseRule{
		{Key: "escalation-cost", Values: offOrOn},
		{Key: "endurance-cap", Values: offOrOn},
		{Key: "ally-defense", Values: offOrOn},
		{Key: "max-escalations", Max: maxEscalations, Default: maxEscalations},
	},
	KeyFigure: figures[0],
	Hooks:     []engine.Hook{{Name: "escalate", Asking: "hurt", Yes: "escalate", No: "succumb"}},

	Orders:    &engine.Orders{Forms: orderForms, Add: addOrder, Obey: obey},
	Facts:     &engine.Facts{Describe: describe, Life: lifeOf},
	Character: &engine.Character{Limits: limitsInWords, KeepsLimit: keepsLimit, GivesUp: givesUp},
	Wording:   engine.Wording{Choice: choiceInWords, Stakes: stakesOf},
	Cost:      &engine.Cost{Unit: "dice of fallout", Of: falloutDice},
	Solver:    &engine.Solver{Work: solveWork, Solve: solve},
	Fates:     fates,
	Foes:      foes,
	Party:     party,
	Builds:    builds,
	Unkeyed:   unkeyed,
	Narrow:    narrow,
}

// Game returns the Anime Fighting Game.
func Game() *engine.Game { return game }

func (*state) Game() *engine.Game { return game }

// stateOf returns the state behind a position of this game.
func stateOf(p engine.Position) *state { return p.(*state) }

func (s *state) Rules() engine.Rules { return s.houseRules }

func (*state) Figures() []string { return figures }

func start(rules engine.Rules, _ func(string) string) engine.Position {
	return &state{
		shared: &shared{
			houseRules:     rules,
			escalationCost: rules["escalation-cost"] == "on",
			enduranceCap:   rules["endurance-cap"] == "on",
			allyDefense:    rules["ally-defense"] == "on",
			mostHeld:       rules.Number("max-escalations", maxEscalations),
			odds:           falloutOdds(),
		},
		holder: nobody, winner: engine.NoSide, round: 1,
	}
}
