package duel

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

const maxHand = 10

// openHandLimit says why a seat with no deck may lack a card.
const openHandLimit = "a player with no deck holds at most 10 cards, and no more than can be solved"

// A hand is what a seat brings to a fight. Only the deck is chosen: dealCards and arrange work out the rest.
type hand struct {
	deck       string // "" for none
	cards      []card
	choices    []engine.Action      // of those cards
	limited    []card               // those that have uses
	fullCharge int                  // the highest cost: charge stops there
	abilities  [][]*ability.Ability // by card: those that it and the deck give; nil if none has any
	dials      []dial
	key        string // equal for hands that play alike; "" for all the cards and nothing else
}

var standardHands = [2]hand{
	{cards: standard.all(), choices: choicesOf(0, standard.all())},
	{cards: standard.all(), choices: choicesOf(1, standard.all())},
}

func choicesOf(seat int, cards []card) (choices []engine.Action) {
	for _, c := range cards {
		choices = append(choices, choice(seat, c))
	}
	return choices
}

func (s *shared) holds(seat int, c card) bool { return slices.Contains(s.hands[seat].cards, c) }

// isLeftOut reports whether a seat that has no deck lacks a card.
func (s *shared) isLeftOut(c card) bool {
	return s.hands[0].deck == "" && !s.holds(0, c) || s.hands[1].deck == "" && !s.holds(1, c)
}

func (s *state) usesLeft(seat int, c card) int {
	return max(0, s.cards[c].uses-int(s.played[seat][c]))
}

// canAfford reports whether a seat has a use of a card left, and the charge for it.
func (s *state) canAfford(seat int, c card) bool {
	own := &s.cards[c]
	return s.charge[seat] >= own.costs && (own.uses == 0 || s.usesLeft(seat, c) > 0)
}

// playable appends the cards that a seat can choose from in this round.
func (s *state) playable(seat int, buf []card) []card {
	for _, c := range s.hands[seat].cards {
		if s.canAfford(seat, c) {
			buf = append(buf, c)
		}
	}
	return buf
}

// objection says why a seat cannot play a card, or returns nil.
func (s *state) objection(seat int, c card, at int) error {
	own := &s.cards[c]
	h := &s.hands[seat]
	switch isHeld := s.holds(seat, c); {
	case isHeld && s.canAfford(seat, c):
		return nil
	case !isHeld && h.deck == "":
		return engine.Illegal(at, "%s needs a deck to play %s: %s", s.Alias(seat), own.code, openHandLimit)
	case !isHeld:
		return engine.Illegal(at, "%s is not in %s's deck: %s has %s",
			own.code, s.Alias(seat), h.deck, notation.And(s.codesOf(h.cards)))
	case own.uses > 0 && s.usesLeft(seat, c) == 0:
		return engine.Illegal(at, "%s has used up %s, which has %s in a fight",
			s.Alias(seat), own.code, notation.Plural(own.uses, "use"))
	}
	return engine.Illegal(at, "%s costs %d charge, and %s has %d", own.code, own.costs, s.Alias(seat), s.charge[seat])
}

// rearrange follows a change of definitions or decks, and refuses a set-up that cannot be played or solved.
// The state must own its shared fields.
func (s *state) rearrange(at int) error {
	if s.isUnderWay() {
		s.arrange()
	} else {
		s.dealCards()
	}
	const needsFreeCard = "%s needs a card with no uses= and no costs=, so that there is always one to play"
	isFree := func(c card) bool { return s.cards[c].isFree() }
	for _, d := range s.decks {
		if !slices.ContainsFunc(d.cards, isFree) {
			return engine.Illegal(at, needsFreeCard, "the deck "+d.name)
		}
	}
	for seat := range s.hands {
		if !slices.ContainsFunc(s.hands[seat].cards, isFree) {
			return engine.Illegal(at, needsFreeCard, s.Alias(seat))
		}
		s.charge[seat] = min(s.charge[seat], s.hands[seat].fullCharge)
	}
	return s.checkSize(at)
}

// dealCards gives each seat its deck. A seat with none gets the built-in cards, and each added card that fits:
// the cards of a whole roster are defined before anyone has a deck.
func (s *state) dealCards() {
	open := standard.all()
	s.dealWith(open)
	for c := standard.size; c < s.size && len(open) < maxHand; c++ {
		more := append(slices.Clip(open), c)
		s.dealWith(more)
		if s.dialSettings() <= maxDialSettings {
			open = more
		}
	}
	s.dealWith(open)
}

// dealWith gives each seat its deck, and the open cards to a seat that has none.
func (s *state) dealWith(open []card) {
	for seat := range s.hands {
		s.hands[seat].cards = open
		if d := s.findDeck(s.hands[seat].deck); d != nil {
			s.hands[seat].cards = d.cards
		}
	}
	s.arrange()
}

// arrange works out all that follows from the cards that are dealt, the statuses and the goals.
func (s *state) arrange() {
	for seat := range s.hands {
		s.hands[seat] = s.handOf(s.hands[seat].deck, s.hands[seat].cards)
	}
	s.isPlain = true
	for seat, reach := range s.reach() {
		h := &s.hands[seat]
		h.choices = choicesOf(seat, h.cards)
		h.dials = s.dialsFor(h, reach)
		h.key = s.keyOf(h, reach)
		hasBonus := slices.ContainsFunc(h.cards, func(c card) bool { return s.cards[c].bonus != 0 })
		if hasBonus || h.abilities != nil || h.dials != nil || s.marks[seat] != nil {
			s.isPlain = false
		}
	}
	if s.isPlain {
		s.bonus = [2]int{}
	}
	s.setLimit()
	s.setKey()
}

func (s *shared) handOf(deckName string, cards []card) hand {
	h := hand{deck: deckName, cards: cards}
	var always []string
	if d := s.findDeck(deckName); d != nil {
		always = d.abilities
	}
	for _, c := range cards {
		own := &s.cards[c]
		h.fullCharge = max(h.fullCharge, own.costs)
		if own.uses > 0 {
			h.limited = append(h.limited, c)
		}
		for _, name := range slices.Concat(own.abilities, always) {
			if h.abilities == nil {
				h.abilities = make([][]*ability.Ability, s.size)
			}
			h.abilities[c] = including(h.abilities[c], s.book.Ability(name))
		}
	}
	return h
}

// including returns a list that has an ability once.
func including(list []*ability.Ability, a *ability.Ability) []*ability.Ability {
	if slices.Contains(list, a) {
		return list
	}
	return append(list, a)
}

// keyOf returns hand.key. It goes into a position's Key, so its bytes must not change.
func (s *shared) keyOf(h *hand, r reach) string {
	if slices.Equal(h.cards, s.all()) && r.abilities == nil && h.dials == nil {
		return ""
	}
	key := fmt.Append(nil, h.cards)
	for _, held := range h.abilities {
		key = fmt.Append(key, ability.Names(held))
	}
	for _, a := range r.abilities {
		key = fmt.Append(key, *a)
	}
	for _, d := range r.statuses {
		key = fmt.Append(key, *d.status)
	}
	for _, d := range h.dials {
		key = fmt.Append(key, d.name, d.size)
	}
	return string(key)
}

func (s *shared) setKey() {
	s.setupKey = s.key
	if s.hands[0].key != "" || s.hands[1].key != "" {
		s.setupKey += s.hands[0].key + " vs " + s.hands[1].key
	}
	if s.deadlineWinner != engine.NoSide {
		s.setupKey += fmt.Sprint(" goal ", s.deadlineWinner, s.rounds)
	}
}
