package duel

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

func (s *state) Legend() []engine.Term {
	aim := fmt.Sprintf("Each round, both players pick a card in secret and roll their die, and the higher roll "+
		"succeeds. Success changes the size of the dice. An attack that connects with %d or more wins.", s.knockdown)
	if s.rounds > 0 && s.deadlineWinner == engine.NoSide {
		aim += fmt.Sprintf(" It is a draw after round %d.", s.rounds)
	}
	if s.deadlineWinner != engine.NoSide {
		aim += fmt.Sprintf(" %s wins by lasting until round %d ends.", s.Alias(s.deadlineWinner), s.rounds)
	}
	terms := []engine.Term{
		{Meaning: aim},
		{Word: "Die", Meaning: "It grows and shrinks through 4, 6, 8, 10, 12 and 20 sides; d8 means 8 sides."},
		{Word: "Knockdown", Meaning: fmt.Sprintf("The winning blow, which needs a roll of %d or more.", s.knockdown)},
		{Word: "Connects", Meaning: "The attack gets through."},
		{Word: "Weak to", Meaning: "A card that is weak to the other rolls twice and drops the higher roll."},
	}
	if s.hands[0].fullCharge+s.hands[1].fullCharge > 0 {
		terms = append(terms, engine.Term{Word: "Charge", Meaning: "Abilities build it up, and some cards spend it."})
	}
	for _, c := range s.attacksFirst() {
		if s.holds(0, c) || s.holds(1, c) {
			terms = append(terms, engine.Term{Word: s.nameWithKey(c), Meaning: s.legend(c)})
		}
	}
	reach := s.reach()
	inPlay := s.book.Reach(ability.Names(slices.Concat(reach[0].abilities, reach[1].abilities)), nil)
	for _, a := range inPlay.Abilities {
		terms = append(terms, engine.Term{Word: a.Name, Meaning: language.Meaning(a, s.scope())})
	}
	for _, status := range s.book.Statuses {
		if reach[0].canHave(status) || reach[1].canHave(status) {
			terms = append(terms, engine.Term{Word: status.Name, Meaning: status.Meaning(s.abilityInWords)})
		}
	}
	return terms
}

// attacksFirst returns the cards in the order of the legend: attacks, other contested cards, and the rest.
func (d *catalog) attacksFirst() []card {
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
func (d *catalog) nameWithKey(c card) string {
	if c >= standard.size {
		return fmt.Sprintf("%s (%s)", d.cards[c].name, d.cards[c].code)
	}
	return fmt.Sprintf("%s (%s, the %s)", d.cards[c].name, d.cards[c].code, playingCards[c].name)
}
