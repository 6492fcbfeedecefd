package duel

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
)

// Acts implements engine.Portrayer.
func (s *state) Acts(events []engine.Event) []engine.Act {
	var acts []engine.Act
	for i, event := range events {
		switch {
		case event.Kind == "reroll":
			acts = append(acts, view{s}.rerollActs(event, events[i:])...)
		case event.Kind == "round" && i >= 2:
			acts = append(acts, view{s}.roundActs([2]engine.Event(events[i-2:i]), event)...)
		}
	}
	return acts
}

// rerollActs returns both cards with a roll that was made again. The events that follow it name the cards.
func (v view) rerollActs(reroll engine.Event, following []engine.Event) []engine.Act {
	played := v.last.cards
	i := slices.IndexFunc(following, func(event engine.Event) bool { return event.Kind == "card" })
	if i >= 0 && i+1 < len(following) {
		played = [2]card{v.findCode(following[i].Move), v.findCode(following[i+1].Move)}
	}
	firstDice := 1 + oneIf(v.cards[played[0]].weakTo[played[1]])
	return []engine.Act{
		v.cardAct(v.Name(0), played[0], reroll.Dice[:firstDice]),
		v.cardAct(v.Name(1), played[1], reroll.Dice[firstDice:]),
	}
}

// roundActs returns both cards of a round. An attack that connected has a target.
func (v view) roundActs(plays [2]engine.Event, result engine.Event) []engine.Act {
	traded := result.Actor == "" && result.Tone == engine.Harm
	var acts []engine.Act
	for _, played := range plays {
		c := v.findCard(played.Move)
		act := v.cardAct(played.Actor, c, played.Dice)
		if v.cards[c].attack && (result.Actor == played.Actor || traded) {
			act.Targets = []string{played.Target}
		}
		acts = append(acts, act)
	}
	return acts
}

func (v view) cardAct(actor string, c card, dice []engine.Die) engine.Act {
	return engine.Act{Actor: actor, Verb: v.cards[c].name, Card: c.rank(), Dice: dice}
}

// Legend implements engine.Portrayer.
func (s *state) Legend() []engine.Term {
	aim := fmt.Sprintf("Each round, both players pick a card in secret and roll their die, and the higher roll "+
		"succeeds. Success changes the size of the dice. An attack that connects with %d or more wins.", s.knockdown)
	if s.rounds > 0 {
		aim += fmt.Sprintf(" It is a draw after round %d.", s.rounds)
	}
	terms := []engine.Term{
		{Meaning: aim},
		{Word: "Die", Meaning: "It grows and shrinks through 4, 6, 8, 10, 12 and 20 sides; d8 means 8 sides."},
		{Word: "Knockdown", Meaning: fmt.Sprintf("The winning blow, which needs a roll of %d or more.", s.knockdown)},
		{Word: "Connects", Meaning: "The attack gets through."},
		{Word: "Weak to", Meaning: "A card that is weak to the other rolls twice and drops the higher roll."},
	}
	for _, c := range s.attacksFirst() {
		terms = append(terms, engine.Term{Word: s.nameWithKey(c), Meaning: s.legend(c)})
	}
	return terms
}

// attacksFirst returns the cards in the order of the legend: attacks, other contested cards, and the rest.
func (d *deck) attacksFirst() []card {
	var attacks, blocks, dodges []card
	for c := range d.size {
		switch {
		case d.cards[c].attack:
			attacks = append(attacks, c)
		case d.cards[c].needs == 0:
			blocks = append(blocks, c)
		default:
			dodges = append(dodges, c)
		}
	}
	return slices.Concat(attacks, blocks, dodges)
}

// nameWithKey names a card with its code and the playing card that stands for it, if any does.
func (d *deck) nameWithKey(c card) string {
	if c >= standard.size {
		return fmt.Sprintf("%s (%s)", d.cards[c].name, d.cards[c].code)
	}
	return fmt.Sprintf("%s (%s, the %s)", d.cards[c].name, d.cards[c].code, playingCards[c].name)
}
