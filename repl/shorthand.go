package repl

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
)

// This file decides when a word that is not reserved means a command. Such a word may also be a name or a move.

// steps are the short words for moving about in a record, with the line that each stands for.
var steps = map[string]string{
	"n": "next", "p": "back", "prev": "back", "previous": "back", "b": "back", "start": "goto start", "end": "goto end",
}

var startsWithDice = regexp.MustCompile(`^(?i)\d*d[\d%][^(]*$`)

// spellOut returns the command line that a shorthand stands for, and any other text as it is.
func (s *session) spellOut(text string) string {
	word, args := cutWord(text)
	if _, isCommand := s.findCommand(word); isCommand {
		return text
	}
	if name, slashed := strings.CutPrefix(word, "/"); slashed {
		if _, isCommand := s.findCommand(name); isCommand {
			return strings.TrimSpace(name + " " + args)
		}
	}
	if step, ok := steps[word]; ok && s.meansStep(text) {
		return strings.TrimSpace(step + " " + args)
	}
	if s.meansRoll(text) {
		return "roll " + text
	}
	return text
}

// meansStep reports whether a line that starts with one of the steps is meant as that.
func (s *session) meansStep(text string) bool {
	word, args := cutWord(text)
	if !s.fight.LookingBack() || s.inVariation() || strings.Trim(args, "0123456789") != "" || s.isFighter(word) {
		return false
	}
	// Programs keep every move that they could give, and at the end of a line there is nowhere further to step.
	isTyped := s.onTerminal && !s.client.ReadsAhead && !s.client.IsScript && !s.driver.inMacro
	if !isTyped || word == "end" && s.fight.Line().Next() == nil {
		return !s.gameReads(text)
	}
	return slices.Contains(s.record().Game.TableWords, word) || !s.isMoveName(word)
}

// meansRoll reports whether a line is dice and nothing else.
// At a question or in a window, those are a try at an answer.
func (s *session) meansRoll(text string) bool {
	if !startsWithDice.MatchString(text) || !report.IsDice(text) || s.mayBeTitle(text) {
		return false
	}
	_, blocked := s.fight.Blocked()
	_, inWindow := s.fight.Closer()
	return !blocked && !inWindow && !s.gameReads(text)
}

// givesWay reports whether a line that starts with a built-in command's name is notation after all.
func (s *session) givesWay(text string) bool {
	word, args := cutWord(text)
	if word == "vs" {
		_, inWindow := s.fight.Closer()
		return inWindow || s.gameReads(text)
	}
	if notation.IsReserved(word) {
		return false
	}
	return s.mayBeTitle(text) || args != "" && s.isFighter(word) || s.gameReads(text)
}

// mayBeTitle reports whether a line could be the title of a record that is piped or pasted, as "Rematch" could.
func (s *session) mayBeTitle(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return s.client.ReadsAhead && s.record().Root.Next() == nil && unicode.IsUpper(first)
}

// withoutNote returns an answer to a window without the note that it was shown with, and any other text as it is.
func (s *session) withoutNote(text string) string {
	typed := strings.TrimSpace(text)
	if _, inWindow := s.fight.Closer(); !inWindow || !strings.HasSuffix(typed, ")") {
		return text
	}
	p := s.position()
	for _, a := range p.Legal(s.fight.Speaker(), nil) {
		if option := p.Describe(a); option.Note != "" && typed == withNote(option) {
			return option.Text
		}
	}
	return text
}

// gameReads reports whether a line can be played now.
func (s *session) gameReads(text string) bool {
	line, err := notation.Parse(text)
	if err != nil || line.Kind != notation.Statements {
		return false
	}
	_, err = s.fight.Try(line.Clauses)
	return err == nil || errors.Is(err, engine.ErrDry)
}

func (s *session) isFighter(word string) bool {
	p := s.position()
	for seat := range p.Seats() {
		if notation.Same(word, p.Name(seat)) || notation.Same(word, p.Alias(seat)) {
			return true
		}
	}
	return false
}

// isMoveName reports whether a word is the whole name of a move that is legal now.
func (s *session) isMoveName(word string) bool {
	p := s.position()
	for _, seat := range engine.Waiting(p) {
		for _, a := range p.Legal(seat, nil) {
			if name, _ := cutWord(p.Label(a)); notation.Same(name, word) {
				return true
			}
		}
	}
	return false
}

// cutWord splits a line that has no space around it into its first word, in lower case, and the rest.
func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	return strings.ToLower(text[:end]), strings.TrimSpace(text[end:])
}
