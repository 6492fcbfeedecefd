package duel

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
)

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
