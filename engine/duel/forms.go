package duel

import "github.com/bout/bout/engine"

func (s *state) Menu(seat int, _ engine.Lists) (menu engine.Menu) {
	for _, a := range s.Legal(seat, nil) {
		_, c := split(a)
		menu.Add(engine.Form{Verb: s.Label(a), Label: s.cards[c].name, Note: s.effectInWords(c)})
	}
	return menu
}
