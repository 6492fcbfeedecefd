package duel

import "github.com/bout/bout/engine"

func (s *state) Menu(seat int, _ engine.Lists) (menu engine.Menu) {
	if s.next.Need != engine.Secret || s.chosen[seat] != noCard {
		return menu
	}
	for _, c := range s.hands[seat].cards {
		own := &s.cards[c]
		if menu.Allows(own.code, s.objection(seat, c, 0)) {
			form := engine.Form{Verb: own.code, Label: own.name, Note: s.effectInWords(c)}
			form.Abilities = s.glosses(own.abilities)
			menu.Add(form)
		}
	}
	return menu
}

func (s *shared) glosses(abilities []string) (glosses []engine.Gloss) {
	for _, name := range abilities {
		glosses = append(glosses, engine.Gloss{Name: name, Meaning: language.Meaning(s.book.Ability(name), s.scope())})
	}
	return glosses
}
