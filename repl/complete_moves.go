package repl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/live"
)

// A moveCompleter offers the words of the moves that are legal now.
type moveCompleter struct{ fight *live.Fight }

// nextWords returns the words that can follow those typed in a move that is legal now.
func (c moveCompleter) nextWords(typed []string) (words []string) {
	p := c.fight.Position()
	if len(typed) > 0 && notation.Same(typed[0], "gm") {
		return [][]string{{"set", "remove", "give", "end"}, completer{fight: c.fight}.names(false), nil}[min(len(typed)-1, 2)]
	}
	secret, seats := p.Next().Need == engine.Secret, engine.Waiting(p)
	answering := slices.IndexFunc(typed, func(word string) bool { return notation.Same(word, "vs") })
	if secret && answering >= 0 {
		named := func(seat int) bool { return notation.Same(typed[0], p.Name(seat)) }
		seats, typed = slices.DeleteFunc(seats, named), typed[answering+1:]
	}
	for _, seat := range seats {
		if len(typed) == 0 && answering < 0 && c.fight.PlaysItself(seat) && seat != c.fight.Speaker() {
			continue
		}
		bare := len(seats) == 1 || secret
		// Where many may act, each line starts with a name, so only the choices of the one named are written out.
		name := notation.Quote(p.Name(seat))
		if !bare && len(typed) == 0 {
			words = append(words, name)
			continue
		}
		if !bare && !notation.Same(typed[0], name) {
			continue
		}
		for _, line := range c.linesOf(seat, bare) {
			if secret && answering < 0 && !c.fight.FacesScript() {
				line = append(line, "vs")
			}
			words = append(words, c.following(line, typed, secret)...)
		}
	}
	if len(typed) == 0 && answering < 0 {
		for _, word := range c.fight.Record().Game.TableWords {
			if _, err := c.fight.Try([]notation.Clause{notation.Say(word)}); err == nil || p.Next().Need == engine.Setup && notation.HasFault(err, notation.Invalid) {
				words = append(words, word)
			}
		}
		_, defines := p.(engine.Definer)
		if defines && p.Next().Need == engine.Setup && !slices.Contains(words, "define") {
			words = append(words, "define")
		}
	}
	return words
}

// linesOf returns a seat's choices as words, with its name in front, and also without where that can be left out.
func (c moveCompleter) linesOf(seat int, bare bool) (lines [][]string) {
	for _, a := range c.fight.Position().Legal(seat, nil) {
		words := splitWords(c.fight.Position().Label(a))
		if lines = append(lines, append([]string{notation.Quote(c.fight.Position().Name(seat))}, words...)); bare {
			lines = append(lines, words)
		}
	}
	return lines
}

// following returns the word of a line that comes after those typed, if they fit it.
// Choices list only one of several like targets, so any target fits, and each that is legal is offered.
func (c moveCompleter) following(line, typed []string, skipDice bool) (words []string) {
	at := 0
	for _, word := range typed {
		if skipDice && isDice(word) {
			continue
		}
		if at == len(line) || !notation.Same(word, line[at]) && !(word[0] == '@' && line[at][0] == '@') {
			return nil
		}
		at++
	}
	if at == len(line) {
		return nil
	} else if words = line[at : at+1 : at+1]; line[at][0] != '@' {
		return words
	}
	listed, _ := notation.Parse(line[at])
	seat, err := engine.FindSeat(c.fight.Position(), listed.Clauses[0].Args[0])
	for other := 0; err == nil && other < c.fight.Position().Seats(); other++ {
		if c.fight.Position().Automatic(other) && c.fight.Position().Standing(other) && c.fight.Position().Side(other) == c.fight.Position().Side(seat) {
			words = append(words, notation.At(c.fight.Position().Name(other)).String())
		}
	}
	return words
}
