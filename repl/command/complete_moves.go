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
	needsName := c.needsName()
	for _, seat := range engine.Waiting(p) {
		// Only the choices of the fighter who is named are written out, since there may be very many.
		if !needsName || notation.Same(typed[0], notation.Quote(p.Name(seat))) {
			words = append(words, c.wordsFor(seat, typed)...)
		}
	}
	return words
}

// needsName reports whether several fighters may act, so that a move must start with a name.
func (c moveCompleter) needsName() bool {
	p := c.fight.Position()
	return p.Next().Need != engine.Secret && len(engine.Waiting(p)) != 1
}

// firstWords returns the words that can start a fighter's move. Of those whom scripts play, only the one due counts.
func (c moveCompleter) firstWords() (words []string) {
	p := c.fight.Position()
	needsName := c.needsName()
	for _, seat := range engine.Waiting(p) {
		if c.fight.PlaysItself(seat) && seat != c.fight.Speaker() {
			continue
		}
		if needsName {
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
	_, defines := p.(engine.Definer)
	if defines && inSetUp && !slices.Contains(words, "define") {
		words = append(words, "define")
	}
	return words
}

// gmWords returns the words that can follow those typed after "gm".
func (c moveCompleter) gmWords(typed []string) []string {
	switch len(typed) {
	case 0:
		return []string{"set", "remove", "give", "end"}
	case 1:
		return quotedFighters(c.fight.Position())
	}
	return nil
}

// wordsFor returns the words that can follow those typed in a seat's move.
func (c moveCompleter) wordsFor(seat int, typed []string) (words []string) {
	isSecret := c.fight.Position().Next().Need == engine.Secret
	takesVs := isSecret && !c.fight.FacesScript() // Two people's secret choices go on one line.
	for _, line := range c.linesOf(seat, !c.needsName()) {
		if takesVs {
			line = append(line, "vs")
		}
		words = append(words, c.following(line, typed, isSecret)...)
	}
	return words
}

// wordsAfterVs completes the second secret choice of a line.
// It cannot be that of the fighter whom the line names first.
func (c moveCompleter) wordsAfterVs(firstWord string, typed []string) (words []string) {
	p := c.fight.Position()
	for _, seat := range engine.Waiting(p) {
		if notation.Same(firstWord, p.Name(seat)) {
			continue
		}
		for _, line := range c.linesOf(seat, true) {
			words = append(words, c.following(line, typed, true)...)
		}
	}
	return words
}

// linesOf returns a seat's choices as words, with its name in front, and also without where that can be left out.
func (c moveCompleter) linesOf(seat int, nameIsOptional bool) (lines [][]string) {
	p := c.fight.Position()
	name := notation.Quote(p.Name(seat))
	for _, a := range p.Legal(seat, nil) {
		words := splitWords(p.Label(a))
		lines = append(lines, append([]string{name}, words...))
		if nameIsOptional {
			lines = append(lines, words)
		}
	}
	return lines
}

// following returns the word of a line that comes after those typed, if they fit it.
// Choices list only one of several like targets, so any target fits, and each that is legal is offered.
func (c moveCompleter) following(line, typed []string, skipDice bool) []string {
	at := 0
	for _, word := range typed {
		if skipDice && isDice(word) {
			continue
		}
		if at == len(line) {
			return nil
		}
		fits := notation.Same(word, line[at]) || isTarget(word) && isTarget(line[at])
		if !fits {
			return nil
		}
		at++
	}
	switch {
	case at == len(line):
		return nil
	case isTarget(line[at]):
		return c.targetsLike(line[at])
	}
	return []string{line[at]}
}

// targetsLike returns a target, and then each fighter of its side that stands and that the game itself plays.
func (c moveCompleter) targetsLike(target string) []string {
	p := c.fight.Position()
	targets := []string{target}
	listed, _ := notation.Parse(target) // The game wrote it.
	seat, err := engine.FindSeat(p, listed.Clauses[0].Args[0])
	if err != nil {
		return targets
	}
	for other := range p.Seats() {
		if p.Automatic(other) && p.Standing(other) && p.Side(other) == p.Side(seat) {
			targets = append(targets, notation.At(p.Name(other)).String())
		}
	}
	return targets
}
