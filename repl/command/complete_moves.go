package command

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/table"
)

// A moveCompleter offers the words of the moves that are legal now.
type moveCompleter struct{ fight *table.Fight }

// nextWords returns the words that can follow those typed in a move that is legal now.
func (c moveCompleter) nextWords(typed []string) []string {
	p := c.fight.Position()
	isSecret := p.Next().Need == engine.Secret
	vsAt := slices.IndexFunc(typed, func(word string) bool { return notation.Same(word, "vs") })
	switch {
	case len(typed) == 0:
		return append(c.firstWords(), c.tableWords()...)
	case notation.Same(typed[0], "gm"):
		return c.gmWords(typed[1:])
	case isSecret && vsAt >= 0:
		return c.wordsAfterVs(typed[0], typed[vsAt+1:])
	}
	var words []string
	withName := needsName(p)
	for _, seat := range engine.Movers(p) {
		// Only the choices of the fighter who is named are written out, since there may be very many.
		if !withName || notation.Same(typed[0], notation.Quote(p.Name(seat))) {
			words = append(words, c.wordsFor(seat, typed)...)
		}
	}
	return words
}

// firstWords returns the words that can start a fighter's move. Of those whom scripts play, only the one due counts.
func (c moveCompleter) firstWords() (words []string) {
	p := c.fight.Position()
	withName := needsName(p)
	for _, seat := range engine.Movers(p) {
		if c.fight.PlaysItself(seat) && seat != c.fight.Speaker() {
			continue
		}
		if withName {
			words = append(words, notation.Quote(p.Name(seat)))
		} else {
			words = append(words, c.wordsFor(seat, nil)...)
		}
	}
	return words
}

// tableWords returns the words that can start a statement with no actor.
func (c moveCompleter) tableWords() (words []string) {
	p := c.fight.Position()
	inSetUp := p.Next().Need == engine.Setup
	for _, word := range c.fight.Record().Game.TableWords {
		_, err := c.fight.Try([]notation.Clause{notation.Say(word)})
		lacksArguments := inSetUp && notation.HasFault(err, notation.Invalid)
		if err == nil || lacksArguments {
			words = append(words, word)
		}
	}
	if inSetUp && !slices.Contains(words, "define") {
		words = append(words, "define")
	}
	return words
}

// gmWords returns the words that can follow those typed after "gm".
func (c moveCompleter) gmWords(typed []string) []string {
	switch len(typed) {
	case 0:
		return []string{"set", "remove", "give", "status", "end"}
	case 1:
		return quotedFighters(c.fight.Position())
	}
	var statuses []string
	for _, d := range c.fight.Position().Definitions() {
		if len(typed) == 2 && notation.Same(typed[0], "status") && d.Sort == "status" {
			statuses = append(statuses, notation.Quote(d.Name))
		}
	}
	return statuses
}

// wordsFor returns the words that can follow those typed in a seat's move.
func (c moveCompleter) wordsFor(seat int, typed []string) []string {
	takesVs := c.fight.Position().Next().Need == engine.Secret && !c.fight.FacesScript()
	words, hasVerb := c.wordsInMove(seat, typed)
	if takesVs && hasVerb { // Two people's secret choices go on one line.
		words = append(words, "vs")
	}
	return words
}

// wordsAfterVs completes the second secret choice of a line.
// It cannot be that of the fighter whom the line names first.
func (c moveCompleter) wordsAfterVs(firstWord string, typed []string) (words []string) {
	p := c.fight.Position()
	for _, seat := range engine.Waiting(p) {
		if !notation.Same(firstWord, p.Name(seat)) {
			next, _ := c.wordsInMove(seat, typed)
			words = append(words, next...)
		}
	}
	return words
}

// wordsInMove returns the words that can follow those typed in one move of a seat, which may start with its name,
// and whether they have a form's verb already.
func (c moveCompleter) wordsInMove(seat int, typed []string) (words []string, hasVerb bool) {
	p := c.fight.Position()
	name := notation.Quote(p.Name(seat))
	switch {
	case len(typed) == 0:
		words = []string{name}
	case notation.Same(typed[0], name):
		typed = typed[1:]
	}
	for _, form := range p.Menu(seat, engine.Lists{}).Forms {
		words = append(words, wordsInForm(form, typed)...)
		hasVerb = hasVerb || len(typed) > 0 && notation.Same(typed[0], form.Verb)
	}
	return words, hasVerb
}
