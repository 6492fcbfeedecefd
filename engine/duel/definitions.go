package duel

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// Definitions lists the cards, with the abilities and statuses among them, and then the decks.
// A card that must come before an ability that it holds comes twice: first without it.
func (s *state) Definitions() (all []engine.Definition) {
	early := s.cardsBeforeBook()
	for c := range early {
		all = append(all, s.cardDefinition(c, nil))
	}
	onCards := s.namesOnCards()
	for _, d := range language.Definitions(s.book, s.codes()) {
		d.Unnamed = slices.Contains(onCards, d.Name)
		if d.Sort == ability.AbilitySort {
			if c := follows(s.book.Ability(d.Name)); c != noCard {
				d.Needs = append(d.Needs, s.cards[c].code)
			}
		}
		all = append(all, d)
	}
	for c := range s.size {
		if c >= early || s.cards[c].abilities != nil {
			all = append(all, s.cardDefinition(c, s.cards[c].abilities))
		}
	}
	for _, d := range s.decks {
		all = append(all, s.deckDefinition(d))
	}
	return all
}

// namesOnCards returns the abilities and statuses that cards refer to. Like the cards, they are in play unnamed.
func (s *shared) namesOnCards() []string {
	var held []string
	for _, own := range s.cards {
		held = append(held, own.abilities...)
	}
	book := s.book.Reach(held, nil)
	return append(ability.Names(book.Abilities), ability.StatusNames(book.Statuses)...)
}

// cardsBeforeBook returns how many cards are listed before the abilities and statuses: those before the first
// that holds an ability, and more if it takes more to include every added card that an after= names.
func (s *shared) cardsBeforeBook() (count card) {
	for count < s.size && s.cards[count].abilities == nil {
		count++
	}
	for _, a := range s.book.Abilities {
		if c := follows(a); c != noCard && c >= standard.size {
			count = max(count, c+1)
		}
	}
	return count
}

func (s *shared) cardDefinition(c card, abilities []string) engine.Definition {
	d := engine.Definition{Sort: cardSort, Name: s.cards[c].code, Statement: s.statement(c), Meaning: s.cardMeaning(c)}
	d.Unnamed = true
	isAsPublished := c < standard.size && notation.Print(d.Statement) == notation.Print(standard.statement(c))
	d.BuiltIn = isAsPublished && s.cards[c].abilities == nil
	for earlier := range c {
		if s.cards[c].weakTo[earlier] || s.cards[earlier].weakTo[c] {
			d.Needs = append(d.Needs, s.cards[earlier].code)
		}
	}
	addAbilities(&d, abilities)
	return d
}

func (s *shared) deckDefinition(own *deck) engine.Definition {
	codes := s.codesOf(own.cards)
	d := engine.Definition{Sort: deckWord, Name: own.name, Meaning: s.deckMeaning(own), Needs: codes}
	d.Statement = notation.Say("define", notation.Name(deckWord), notation.Name(own.name))
	d.Statement.Add(notation.Set("cards", strings.Join(codes, ",")))
	addAbilities(&d, own.abilities)
	return d
}

func addAbilities(d *engine.Definition, abilities []string) {
	if abilities != nil {
		d.Statement.Add(notation.Set("abilities", strings.Join(abilities, ",")))
		d.Needs = slices.Concat(d.Needs, abilities)
	}
}

func (s *shared) cardMeaning(c card) string {
	return s.meaning(c) + s.abilitiesInWords(" Whoever plays it holds ", s.cards[c].abilities)
}

func (s *shared) deckMeaning(d *deck) string {
	return "A deck of " + notation.And(s.namesOf(d.cards)) + "." + s.abilitiesInWords(" Its player holds ", d.abilities)
}

// abilitiesInWords ends a sentence with some abilities and what they do. It returns "" for none.
func (s *shared) abilitiesInWords(start string, abilities []string) string {
	if abilities == nil {
		return ""
	}
	var held []string
	for _, name := range abilities {
		held = append(held, name+" ("+s.abilityInWords(name)+")")
	}
	return start + notation.And(held) + "."
}
