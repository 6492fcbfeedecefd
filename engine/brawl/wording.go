package brawl

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func choiceInWords(p engine.Position, a engine.Action) string {
	s := stateOf(p)
	d := unpack(a)
	var names []string
	for _, pick := range s.targetsOf(d) {
		names = append(names, s.targetName(pick.target))
	}
	targets := strings.Join(names, " and ")
	switch d.kind {
	case hit:
		return fmt.Sprintf("Hit %s with %s", targets, s.diceInWords(d))
	case boost:
		return "Boost the hit with " + s.diceInWords(d)
	case block:
		return "Block with " + s.diceInWords(d)
	case kick:
		return "Kick " + targets
	case strike:
		return "Strike " + targets
	case shift:
		return "Shift the dice that enter the Meter"
	case land:
		return "Let the hit land as it is"
	case take:
		return "Take the blow"
	case wait:
		return "Hold back for now"
	case keep:
		return "Keep dice in the Meter"
	case grab:
		return "Pick up the " + s.weapons[d.grabbed].name
	case playCombo:
		if targets == "" {
			return "Play " + s.combos[d.combo].name
		}
		return fmt.Sprintf("Play %s on %s", s.combos[d.combo].name, targets)
	case end:
		return "End the heroes' turn"
	case refill, keepNothing:
		return "Refill, and keep nothing"
	}
	return "Play " + s.Label(a)
}

// diceInWords names what a deed throws, as in "2d6 and the knife".
func (s *state) diceInWords(d deed) string {
	var parts []string
	for _, h := range s.handfuls(d) {
		if h.word != "" {
			parts = append(parts, "the "+h.word)
		} else if h.dice > 0 {
			parts = append(parts, fmt.Sprintf("%dd%d", h.dice, h.sides))
		}
	}
	return notation.And(parts)
}

func (s *state) diceIn(d deed) (dice int) {
	for _, h := range s.handfuls(d) {
		dice += h.dice
	}
	return dice
}

// stakesOf lists what a choice can be compared by, for the reasons that come with advice.
func stakesOf(p engine.Position, a engine.Action, _ []engine.Rated) []engine.Stake {
	s := stateOf(p)
	d := unpack(a)
	spent := engine.Stake{Before: "it spends", After: "of your dice", IsBad: true}
	switch d.kind {
	case hit, boost:
		spent.Amount = float64(d.poolDice())
		fallen := func(p engine.Position) int { return stateOf(p).fells(deed{kind: land}) }
		stakes := append(rolledKnockouts(s.Forecasts(a)[0], fallen), spent)
		if dice := s.diceIn(d); dice != 1 {
			stakes = append(stakes, engine.Stake{Before: "it puts", After: "dice into the hit", Amount: float64(dice)})
		}
		return stakes
	case playCombo: // It spends the Meter's dice, and none from a pool.
		if rolls := s.Forecasts(a); rolls != nil {
			return rolledKnockouts(rolls[0], s.fallenSince())
		}
		return certainKnockouts(s.fells(d))
	case land, kick:
		return append(certainKnockouts(s.fells(d)), spent)
	case wait, end:
		return append(certainKnockouts(0), spent)
	case block:
		spent.Amount = float64(d.poolDice())
		return append(s.defenseStakes(d, a), spent)
	case take:
		return append(s.defenseStakes(d, a), spent)
	}
	return nil
}

// certainKnockouts returns two stakes: whether any target falls, and how many do.
func certainKnockouts(fallen int) []engine.Stake {
	return []engine.Stake{
		{Before: "it fells a target", After: "of the time", Scale: engine.Chance, Amount: float64(min(1, fallen))},
		{Before: "it fells", After: "targets on average", Scale: engine.Mean, Amount: float64(fallen)},
	}
}

// rolledKnockouts returns the same stakes for a roll, after which fallen counts the targets.
func rolledKnockouts(roll engine.Forecast, fallen func(engine.Position) int) []engine.Stake {
	stakes := certainKnockouts(0)
	stakes[0].Forecast = roll.Measuring(func(p engine.Position) int { return min(1, fallen(p)) })
	stakes[1].Forecast = roll.Measuring(fallen)
	return stakes
}

// defenseStakes says what the strike does to a hero who blocks no further.
func (s *state) defenseStakes(d deed, a engine.Action) []engine.Stake {
	hp := s.fighters[d.actor].hp
	damage := func(p engine.Position) int { return min(stateOf(p).fighters[d.actor].incoming, hp) }
	isOut := func(p engine.Position) int { return engine.Bits(damage(p) == hp) }
	out := engine.Stake{Before: "the blow then knocks you out", After: "of the time", Scale: engine.Chance, IsBad: true}
	lost := engine.Stake{Before: "you lose", After: "HP on average", Scale: engine.Mean, IsBad: true}
	if d.kind == block {
		roll := s.Forecasts(a)[0]
		out.Forecast = roll.Measuring(isOut)
		lost.Forecast = roll.Measuring(damage)
	} else {
		out.Amount = float64(isOut(s))
		out.Never = "it cannot finish you"
		lost.Amount = float64(damage(s))
	}
	return []engine.Stake{out, lost}
}
