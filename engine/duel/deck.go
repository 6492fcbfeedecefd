package duel

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

const deckWord = "deck"

// A deck is a character: the cards that a seat holds, and abilities that it holds in every round.
// It never changes once it is defined.
type deck struct {
	name      string
	cards     []card
	abilities []string
}

// Decks implements engine.GridPosition.
func (s *shared) Decks() []string {
	names := make([]string, len(s.decks))
	for i, d := range s.decks {
		names[i] = d.name
	}
	return names
}

// findDeck returns the deck of a name, or nil.
func (s *shared) findDeck(name string) *deck {
	for _, d := range s.decks {
		if notation.Same(d.name, name) {
			return d
		}
	}
	return nil
}

func (r reader) defineDeck(args *engine.Args) (reading, error) {
	name, err := args.NewName("a name, as in: define deck boxer cards=FS,HS,BL", []string{"none"})
	if err != nil {
		return reading{}, err
	}
	old := r.findDeck(name.Text)
	d := &deck{name: name.Text}
	if old != nil {
		*d = *old
	} else if len(r.decks) == ability.MostDefined {
		return reading{}, engine.Illegal(name.At, "a record holds at most %d decks: that is the limit", ability.MostDefined)
	}
	cards := r.cardsSetting("cards", func(places []int) {
		d.cards = nil
		for _, place := range places {
			d.cards = append(d.cards, card(place))
		}
	})
	cards.Required = old == nil
	given := args.Rest
	abilities := ability.ListSetting(&d.abilities, ability.Names(r.book.Abilities))
	settings, err := define.Read(args, []define.Setting{cards, abilities})
	if err != nil {
		return reading{}, err
	}
	if len(d.cards) > maxHand {
		return reading{}, engine.Illegal(ability.PlaceOf("cards", given, name.At),
			"a deck holds at most %d cards, and this one has %d", maxHand, len(d.cards))
	}
	if len(settings) == 0 {
		return reading{}, notation.Errorf(notation.Invalid, args.End, "this definition needs cards= or abilities=")
	}
	read := reading{name: d.name, meaning: r.deckMeaning(d)}
	read.statement = notation.Say("define", notation.Name(deckWord), notation.Name(d.name))
	read.statement.Add(settings...)
	if old == nil {
		r.decks = append(slices.Clip(r.decks), d)
		return read, nil
	}
	isDealt := r.hands[0].deck == d.name || r.hands[1].deck == d.name
	read.disturbs = isDealt && !(slices.Equal(d.cards, old.cards) && slices.Equal(d.abilities, old.abilities))
	r.decks = slices.Clone(r.decks)
	r.decks[slices.Index(r.decks, old)] = d
	return read, nil
}
