package brawl

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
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

func (s *state) diceInWords(d deed) string {
	if dice := s.diceIn(d); dice != 1 {
		return fmt.Sprintf("%d dice", dice)
	}
	return "one die"
}

func (s *state) diceIn(d deed) (dice int) {
	for _, h := range s.handfuls(d) {
		dice += h.dice
	}
	return dice
}

func stakesOf(p engine.Position, a engine.Action, _ []engine.Rated) []engine.Stake {
	s := stateOf(p)
	d := unpack(a)
	spent := engine.Stake{Before: "it spends", After: "of your dice", IsBad: true}
	if d.kind == hit || d.kind == boost || d.kind == block {
		spent.Amount = float64(d.poolDice())
	}
	knockout := engine.Stake{Before: "it fells a target", After: "of the time", Scale: engine.Chance}
	knockouts := engine.Stake{Before: "the targets that it fells average", Scale: engine.Mean}
	switch d.kind {
	case hit, boost:
		roll := s.Forecasts(a)[0]
		fallen := func(p engine.Position) int { return stateOf(p).fells(deed{kind: land}) }
		knockout.Forecast = roll.Measuring(func(p engine.Position) int { return min(1, fallen(p)) })
		knockouts.Forecast = roll.Measuring(fallen)
		rolled := engine.Stake{Before: "it puts", After: "dice into the hit", Amount: float64(s.diceIn(d))}
		if s.diceIn(d) == 1 {
			return []engine.Stake{knockout, knockouts, spent}
		}
		return []engine.Stake{knockout, knockouts, spent, rolled}
	case land, kick, playCombo:
		if rolls := s.Forecasts(a); d.kind == playCombo && rolls != nil {
			fallen := s.fallenSince()
			knockout.Forecast = rolls[0].Measuring(func(p engine.Position) int { return min(1, fallen(p)) })
			knockouts.Forecast = rolls[0].Measuring(fallen)
			return []engine.Stake{knockout, knockouts}
		}
		knockout.Amount = float64(min(1, s.fells(d)))
		knockouts.Amount = float64(s.fells(d))
		if d.kind == playCombo { // It spends the Meter's dice.
			return []engine.Stake{knockout, knockouts}
		}
		return []engine.Stake{knockout, knockouts, spent}
	case wait, end:
		return []engine.Stake{knockout, knockouts, spent}
	case block, take:
		return append(s.defenseStakes(d, a), spent)
	}
	return nil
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
