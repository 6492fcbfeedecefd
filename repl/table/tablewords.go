package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A table word is one that has no actor, such as "end" or "refill". From the game master it speaks for everyone.
// This file decides what it does from a side.

// tableWordActions returns the actions of a line that is one such word, perhaps after a fighter's name, or else nil.
// A word that lets a window go does so for the side's own fighters. Any other needs the side to be the only one due.
func (s side) tableWordActions(clauses []notation.Clause) (actions []engine.Action) {
	args := clauses[0].Args
	if len(clauses) > 1 || len(args) > 2 {
		return nil
	}
	p := s.fight.Position().CopyTo(nil)
	word := args[len(args)-1]
	seats := s.own
	if hasName := len(args) == 2; hasName {
		seats = slices.DeleteFunc(slices.Clone(seats), func(seat int) bool { return !args[0].Is(p.Name(seat)) })
	}
	for _, seat := range seats {
		if closer, inWindow := p.Closer(seat); inWindow && word.Is(p.Label(closer)) {
			actions = append(actions, closer)
			p.Apply(closer, nil)
		} else if actions == nil {
			if a, ok := choiceForAll(p, seat, word); ok && s.isOnlyOneDue() {
				return []engine.Action{a}
			}
		}
	}
	return actions
}

// choiceForAll returns the choice that a word names, if it is made for everyone who is due, as the end of a turn is.
func choiceForAll(p engine.Position, seat int, word notation.Arg) (engine.Action, bool) {
	for _, a := range p.Legal(seat, nil) {
		if !word.Is(p.Label(a)) || !slices.Contains(p.Game().TableWords, p.Label(a)) {
			continue
		}
		if closer, inWindow := p.Closer(p.Actor(a)); !inWindow || a != closer {
			return a, true
		}
	}
	return 0, false
}

// isOnlyOneDue reports whether no person outside the side is due.
func (s side) isOnlyOneDue() bool { return len(s.ownDue()) == len(s.fight.People()) }

// refuseTableWords refuses table words, rulings and definitions, with or without a name in front.
func (s side) refuseTableWords(clauses []notation.Clause) error {
	p := s.fight.Position()
	isName := func(arg notation.Arg) bool { return notation.Exact(arg.Text, engine.Names(p)) >= 0 }
	for _, c := range clauses {
		word := c.Args[0]
		if len(c.Args) == 2 && isName(word) {
			word = c.Args[1]
		}
		isTableWord := word.Kind == notation.Word && notation.Exact(word.Text, p.Game().TableWords) >= 0
		if isName(word) { // A fighter may be called Goal.
			isTableWord = false
		}
		if isTableWord || word.Is("gm") || engine.IsDefinition(c) {
			return s.refusalOf(word)
		}
	}
	return nil
}

// refusalOf says who may use a word. It adds that a side may too, if only others being due stands in the way.
func (s side) refusalOf(word notation.Arg) error {
	p := s.fight.Position()
	isWord := func(a engine.Action) bool { return word.Is(p.Label(a)) }
	exception := ""
	if slices.ContainsFunc(s.own, func(seat int) bool { return slices.ContainsFunc(p.Legal(seat, nil), isWord) }) {
		exception = ", or for a side when nobody else is due"
	}
	return notation.Errorf(notation.Illegal, word.At,
		"%q speaks for the whole table, so it is for the game master%s", word.Text, exception)
}
