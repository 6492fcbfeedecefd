package duel

import (
	"fmt"

	"github.com/bout/bout/engine"
)

// Portrait implements engine.Portrayer. There is no gauge, since one blow ends a duel.
func (s *state) Portrait(seat int) engine.Portrait {
	sides := s.die(seat)
	die := engine.Fact{Label: "Die", Text: fmt.Sprintf("%d sides", sides), Sides: sides}
	portrait := engine.Portrait{Facts: []engine.Fact{die}}
	if sides >= s.knockdown && s.Standing(seat) {
		portrait.Badges = []string{"can knock down"}
	}
	return portrait
}

// Caption implements engine.Portrayer. It names the round whose cards lie on the table.
func (s *state) Caption() string {
	switch {
	case s.round == 0 || s.next.Need == engine.Over:
		return ""
	case s.rounds > 0:
		return fmt.Sprintf("Round %d of %d", s.round, s.rounds)
	}
	return fmt.Sprintf("Round %d", s.round)
}

// Acts implements engine.Portrayer.
func (s *state) Acts(events []engine.Event) []engine.Act {
	var acts []engine.Act
	for i, event := range events {
		switch {
		case event.Kind == "reroll":
			for seat := range 2 {
				acts = append(acts, cardAct(s.Name(seat), throw, event.Dice[seat:seat+1]))
			}
		case event.Kind == "round" && i >= 2:
			acts = append(acts, roundActs([2]engine.Event(events[i-2:i]), event.Actor)...)
		}
	}
	return acts
}

// roundActs returns both cards of a round. With nobody named as succeeding, any attacks were traded.
func roundActs(plays [2]engine.Event, succeeded string) []engine.Act {
	var acts []engine.Act
	for _, played := range plays {
		c := findCard(played.Move)
		act := cardAct(played.Actor, c, played.Dice)
		if cards[c].attack && (succeeded == played.Actor || succeeded == "") {
			act.Targets = []string{played.Target}
		}
		acts = append(acts, act)
	}
	return acts
}

func cardAct(actor string, c card, dice []engine.Die) engine.Act {
	return engine.Act{Actor: actor, Verb: cards[c].name, Card: cards[c].rank, Dice: dice}
}

// rolledDice returns a seat's last roll. Of two dice the higher is dropped, or the second if they are equal.
func rolledDice(s *state, seat int) []engine.Die {
	var dice []engine.Die
	for _, face := range s.faces[seat][:s.rolled[seat]] {
		dice = append(dice, engine.Die{Sides: ladder[s.last.rung[seat]], Face: face})
	}
	if len(dice) == 2 {
		dice[count(dice[1].Face >= dice[0].Face)].Dropped = true
	}
	return dice
}

// Legend implements engine.Portrayer.
func (s *state) Legend() []engine.Term {
	aim := fmt.Sprintf("Each round, both players pick a card in secret and roll their die, and the higher roll "+
		"succeeds. Success changes the size of the dice. An attack that connects with %d or more wins.", s.knockdown)
	if s.rounds > 0 {
		aim += fmt.Sprintf(" It is a draw after round %d.", s.rounds)
	}
	return []engine.Term{
		{Meaning: aim},
		{Word: "Die", Meaning: "It grows and shrinks through 4, 6, 8, 10, 12 and 20 sides; d8 means 8 sides."},
		{Word: "Knockdown", Meaning: fmt.Sprintf("The winning blow, which needs a roll of %d or more.", s.knockdown)},
		{Word: "Connects", Meaning: "The attack gets through."},
		{Word: "Weak to", Meaning: "A card that is weak to the other rolls twice and drops the higher roll."},
		{Word: cardWithKey(fast), Meaning: "An attack that grows your die; weak to Block."},
		{Word: cardWithKey(heavy), Meaning: "An attack that grows your die twice and shrinks theirs; " +
			"weak to Fast Strike and Block."},
		{Word: cardWithKey(throw), Meaning: "An attack that shrinks their die; weak to both Strikes."},
		{Word: cardWithKey(block), Meaning: "Stops an attack, grows your die and shrinks theirs; weak to Throw."},
		{Word: cardWithKey(dodge), Meaning: fmt.Sprintf("Escapes any attack on %d or more, and shrinks both dice.",
			dodgeRoll)},
	}
}

// cardWithKey names a card with its code and the playing card that stands for it.
func cardWithKey(c card) string {
	return fmt.Sprintf("%s (%s, the %s)", cards[c].name, cards[c].code, cards[c].rankName)
}
