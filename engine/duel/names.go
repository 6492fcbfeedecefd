package duel

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (r reader) readSeat(words []*notation.Arg, p *play) (err error) {
	for seat := range 2 {
		if len(words) == 1 && words[0].Text == r.Name(seat) {
			p.seat = seat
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
	isBothAliases := notation.Same(r.Alias(0), r.Alias(1)) && notation.Same(name.Text, r.Alias(0))
	if isBothAliases && notation.Exact(name.Text, engine.Names(r.state)) < 0 {
		return notation.Errorf(notation.Ambiguous, name.At, "%q could be P1 or P2", name.Text)
	}
	p.seat, err = engine.FindSeat(r.state, name)
	return err
}

// joinCardName makes one word of a card's name that was written as several, as in P1 Heavy Strike.
// Of two such names the one that ends later counts, and then the longer.
func (d *catalog) joinCardName(words []*notation.Arg) []*notation.Arg {
	if len(words) < 2 || d.findCode(words[len(words)-1].Text) != noCard {
		return words
	}
	for end := len(words); end >= 2; end-- {
		for start := max(0, end-maxNameWords); start <= end-2; start++ {
			joined := *words[start]
			for _, word := range words[start+1 : end] {
				joined.Text += " " + word.Text
			}
			if d.findCard(joined.Text) != noCard {
				return slices.Concat(words[:start], []*notation.Arg{&joined}, words[end:])
			}
		}
	}
	return words
}

// wrongWord explains a play whose last word is no card.
func (r reader) wrongWord(words []*notation.Arg, c *notation.Clause) error {
	word := *words[len(words)-1]
	_, notAPlayer := engine.FindSeat(r.state, word)
	afterCard := len(words) > 1 && r.isCardWord(words[len(words)-2])
	var names, endingSo []string
	for c := range r.size {
		if strings.HasSuffix(notation.Fold(r.cards[c].name), " "+notation.Fold(word.Text)) {
			endingSo = append(endingSo, r.cards[c].name)
		}
		names = append(names, r.cards[c].code, r.cards[c].short)
		if c < standard.size {
			names = append(names, playingCards[c].name)
		}
	}
	closest := notation.Closest(word.Text, names)
	switch {
	case len(endingSo) > 1:
		return notation.Errorf(notation.Ambiguous, word.At, "%q could be %s", word.Text, notation.Or(endingSo))
	case afterCard && notAPlayer == nil:
		return notation.Errorf(notation.Invalid, word.At,
			"a player's name goes before their own card, as in P1 HS vs P2 FS")
	case afterCard:
		return notation.Errorf(notation.Invalid, word.At,
			"%q does not belong after a card: want faces or \"vs\"", word.Text)
	case notAPlayer == nil:
		return notation.Errorf(notation.Invalid, c.End, "want a card for %s: %s", word.Text, r.cardList())
	case closest != "":
		return notation.Errorf(notation.Invalid, word.At, "there is no card %q; did you mean %s? The cards are %s",
			word.Text, closest, r.cardList())
	case len(c.Args) == 1 && !c.Joined:
		return notation.Errorf(notation.Invalid, word.At, "%q is no card, player or command; the cards are %s",
			word.Text, r.cardList())
	}
	return notation.Errorf(notation.Invalid, word.At, "there is no card %q; the cards are %s", word.Text, r.cardList())
}

// wrongName explains a play whose card follows words that name no player.
func (r reader) wrongName(words []*notation.Arg, err error) error {
	if notation.HasFault(err, notation.Invalid) && len(words) == 2 && r.isCardWord(words[0]) {
		return notation.Errorf(notation.Invalid, words[1].At, "want \"vs\" between the cards, as in %s vs %s",
			words[0].Text, words[1].Text)
	}
	return err
}

// isCardWord reports whether a word can only be meant as a card. One letter may as well begin a name or a sentence.
func (d *catalog) isCardWord(word *notation.Arg) bool {
	return len(word.Text) > 1 && d.findCard(word.Text) != noCard
}
