package duel

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) readSeat(words []*notation.Arg, p *play) (err error) {
	for seat := range 2 {
		if p.seat = seat; len(words) == 1 && words[0].Text == s.Name(seat) {
			return nil
		}
	}
	name := *words[0]
	for _, word := range words[1:] {
		name.Text += " " + word.Text
	}
	if len(words) == 2 && words[0].Is("player") && words[1].Kind == notation.Number {
		name.Text = "P" + words[1].Text
	}
	if notation.Same(s.Alias(0), s.Alias(1)) && notation.Same(name.Text, s.Alias(0)) && notation.Exact(name.Text, engine.Names(s)) < 0 {
		return notation.Errorf(notation.Ambiguous, name.At, "%q could be P1 or P2", name.Text)
	}
	p.seat, err = engine.FindSeat(s, name)
	return err
}

// byInitial finds a card by its code's first letter, which is much quicker than trying each.
var byInitial = func() (index [256]card) {
	for c := range noCard {
		index[cards[c].code[0]] = c
	}
	return index
}()

func findCard(word string) card {
	if len(word) == 2 && cards[byInitial[word[0]]].code == word {
		return byInitial[word[0]]
	}
	for c := range noCard {
		if notation.Exact(word, spellings(c)) >= 0 {
			return c
		}
	}
	return noCard
}

func spellings(c card) []string {
	return []string{cards[c].code, cards[c].short, cards[c].name, cards[c].rank, cards[c].rankName}
}

func cardList() string {
	var list []string
	for _, c := range cards {
		list = append(list, c.code+" ("+c.name+")")
	}
	return notation.Or(list)
}

func (s *state) unknownCard(word notation.Arg, end int) error {
	if word.Is("strike") {
		return notation.Errorf(notation.Ambiguous, word.At, "%q could be Fast Strike or Heavy Strike", word.Text)
	}
	if notation.Exact(word.Text, []string{"P1", "P2", s.Alias(0), s.Alias(1)}) >= 0 {
		return notation.Errorf(notation.Invalid, end, "want a card for %s: %s", word.Text, cardList())
	}
	var names []string
	for c := range noCard {
		names = append(names, cards[c].code, cards[c].short, cards[c].rankName)
	}
	hint := "the"
	if closest := notation.Closest(word.Text, names); closest != "" {
		hint = "did you mean " + closest + "? The"
	}
	return notation.Errorf(notation.Invalid, word.At, "there is no card %q; %s cards are %s", word.Text, hint, cardList())
}
