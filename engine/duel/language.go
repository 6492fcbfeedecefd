package duel

import (
	"fmt"

	"github.com/bout/bout/engine/internal/ability"
)

// The events.
const (
	onPlay ability.Event = iota
	onHit
	onBlock
	onStruck
	onStopped
	onTurn
)

// The effects that the rules look up.
const (
	afterEffect = iota
	bonusEffect
)

const (
	theOther = "the other player"
	parity   = ability.Evens | ability.Odds
)

// afterRoll has the events at which a round is settled.
var afterRoll = ability.Events(onHit, onBlock, onStruck, onStopped, onTurn)

// language is the duel's events and effects. An effect may take a die or a charge past its end: see finishRound.
var language = ability.Language[subject]{
	Events: []ability.EventInfo{
		onPlay:    {Word: "play", When: "when its card is revealed", IsBeforeLanding: true},
		onHit:     {Word: "hit", When: "when its attack connects", Other: theOther, Takes: parity},
		onBlock:   {Word: "block", When: "when its defense succeeds", Other: theOther, Takes: parity},
		onStruck:  {Word: "struck", When: "when the other's attack connects", Other: theOther, Takes: parity},
		onStopped: {Word: "stopped", When: "when the other's defense succeeds", Other: theOther, Takes: parity},
		onTurn:    {Word: "turn", When: "at the end of a round", Other: theOther},
	},
	Effects: []ability.Effect[subject]{
		afterEffect: {
			Key: "after", Form: ability.Named, On: afterRoll | ability.Events(onPlay), Limits: true,
			Words: func(p ability.Phrase) string { return "in the round after its " + p.Named },
		},
		bonusEffect: {
			Key: "bonus", Form: ability.Change, Most: maxBonus, On: ability.Events(onPlay),
			Words: ability.Saying("gives %+d to the roll"),
			Do:    func(p subject, bonus int) { p.bonus[p.seat] += bonus },
		},
		{
			Key: "own", Form: ability.Change, Most: maxStep, On: afterRoll,
			Words: func(p ability.Phrase) string { return stepInWords(p.Amount, "its holder's die") },
			Do:    func(p subject, steps int) { p.rung[p.seat] += steps },
		},
		{
			Key: "other", Form: ability.Change, Most: maxStep, On: afterRoll,
			Words: func(p ability.Phrase) string { return stepInWords(p.Amount, "the other die") },
			Do:    func(p subject, steps int) { p.rung[1-p.seat] += steps },
		},
		{
			Key: "charge", Form: ability.Change, Most: maxCharge, On: afterRoll,
			Words: chargeInWords,
			Do:    func(p subject, charge int) { p.charge[p.seat] += charge },
		},
		{
			Key: "drain", Form: ability.Count, Most: maxCharge, On: afterRoll,
			Words: ability.Saying("drains %d charge from WHOM"),
			Do:    func(p subject, charge int) { p.charge[1-p.seat] -= charge },
		},
	},
}

func chargeInWords(p ability.Phrase) string {
	if p.Amount < 0 {
		return fmt.Sprintf("loses %d charge", -p.Amount)
	}
	return fmt.Sprintf("gains %d charge", p.Amount)
}

// follows returns the card that an ability names with after=, or noCard.
func follows(a *ability.Ability) card {
	if a.Amounts[afterEffect] == 0 {
		return noCard
	}
	return card(a.Amounts[afterEffect] - 1)
}

func (s *shared) scope() ability.Scope { return s.book.Scope(s.codes()) }

func (s *shared) abilityInWords(name string) string {
	return language.InWords(s.book.Ability(name), s.scope())
}
