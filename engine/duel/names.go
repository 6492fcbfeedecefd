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

// wrongWord explains a play whose last word is no card.
func (s *state) wrongWord(words []*notation.Arg, c *notation.Clause) error {
	word := *words[len(words)-1]
	_, notAPlayer := engine.FindSeat(s, word)
	afterCard := len(words) > 1 && isCardWord(words[len(words)-2])
	var names []string
	for c := range noCard {
		names = append(names, cards[c].code, cards[c].short, cards[c].rankName)
	}
	closest := notation.Closest(word.Text, names)
	switch {
	case word.Is("strike"):
		return notation.Errorf(notation.Ambiguous, word.At, "%q could be Fast Strike or Heavy Strike", word.Text)
	case afterCard && notAPlayer == nil:
		return notation.Errorf(notation.Invalid, word.At,
			"a player's name goes before their own card, as in P1 HS vs P2 FS")
	case afterCard:
		return notation.Errorf(notation.Invalid, word.At,
			"%q does not belong after a card: want faces or \"vs\"", word.Text)
	case notAPlayer == nil:
		return notation.Errorf(notation.Invalid, c.End, "want a card for %s: %s", word.Text, cardList())
	case closest != "":
		return notation.Errorf(notation.Invalid, word.At, "there is no card %q; did you mean %s? The cards are %s",
			word.Text, closest, cardList())
	case len(c.Args) == 1 && !c.Joined:
		return notation.Errorf(notation.Invalid, word.At, "%q is no card, player or command; the cards are %s",
			word.Text, cardList())
	}
	return notation.Errorf(notation.Invalid, word.At, "there is no card %q; the cards are %s", word.Text, cardList())
}

// wrongName explains a play whose card follows words that name no player.
func wrongName(words []*notation.Arg, err error) error {
	if notation.HasFault(err, notation.Invalid) && len(words) == 2 && isCardWord(words[0]) {
		return notation.Errorf(notation.Invalid, words[1].At, "want \"vs\" between the cards, as in %s vs %s",
			words[0].Text, words[1].Text)
	}
	return err
}

// isCardWord reports whether a word can only be meant as a card. One letter may as well begin a name or a sentence.
func isCardWord(word *notation.Arg) bool { return len(word.Text) > 1 && findCard(word.Text) != noCard }
