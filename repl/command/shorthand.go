package command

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
	"github.com/bout/bout/repl/table"
)

// This file tells commands from notation. A word that is not reserved may be a command, a name or a move,
// so that depends on the position and on where the line comes from.

// steps are the short words for moving about in a record, with the line that each stands for.
var steps = map[string]string{
	"n": "next", "p": "back", "prev": "back", "previous": "back", "b": "back", "start": "goto start", "end": "goto end",
}

var bestOf = regexp.MustCompile(`^(?i)best[ -]of[ -](\d+)$`)

var startsWithDice = regexp.MustCompile(`^(?i)\d*d[\d%][^(]*$`)

// spellOut returns the command line that a shorthand stands for, and any other text as it is.
func spellOut(call *Call, text string) string {
	word, args := cutWord(text)
	if _, isCommand := call.commands.find(word); isCommand {
		return text
	}
	if name, slashed := strings.CutPrefix(word, "/"); slashed {
		if _, isCommand := call.commands.find(name); isCommand {
			return strings.TrimSpace(name + " " + args)
		}
	}
	if step, ok := steps[word]; ok && meansStep(call, text) {
		return strings.TrimSpace(step + " " + args)
	}
	if meansRoll(call, text) {
		return "roll " + text
	}
	if length := bestOf.FindStringSubmatch(text); length != nil && !mayBeTitle(call, text) {
		return "match " + length[1]
	}
	if meansOrder(call, text) {
		return "orders " + text
	}
	return text
}

// meansStep reports whether a line that starts with one of the steps is meant as that.
func meansStep(call *Call, text string) bool {
	word, args := cutWord(text)
	hasWords := strings.Trim(args, "0123456789") != "" // A step takes only a number.
	if !call.Fight().LookingBack() || inVariation(call) || hasWords || isFighter(call.Position(), word) {
		return false
	}
	// Programs keep every move that they could give, and at the end of a line there is nowhere further to step.
	if !isTyped(call) || word == "end" && call.Fight().Line().Next() == nil {
		return !gameReads(call, text)
	}
	return slices.Contains(call.Record().Game.TableWords, word) || !isMoveName(call, word)
}

// meansRoll reports whether a line is dice and nothing else.
// At a question or in a window, those are a try at an answer.
func meansRoll(call *Call, text string) bool {
	if !startsWithDice.MatchString(text) || !report.IsDice(text) || mayBeTitle(call, text) {
		return false
	}
	_, blocked := call.Fight().Blocked()
	_, inWindow := call.Fight().Closer()
	return !blocked && !inWindow && !gameReads(call, text)
}

// givesWay reports whether a line that starts with a built-in command's name is notation after all.
func givesWay(call *Call, text string) bool {
	word, args := cutWord(text)
	if word == "vs" {
		_, inWindow := call.Fight().Closer()
		return inWindow || gameReads(call, text)
	}
	if notation.IsReserved(word) {
		return false
	}
	return mayBeTitle(call, text) || args != "" && isFighter(call.Position(), word) || gameReads(call, text)
}

// mayBeTitle reports whether a line could be the title of a record that is piped or pasted, as "Rematch" could.
func mayBeTitle(call *Call, text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return call.Who.ReadsAhead() && call.Record().Root.Next() == nil && unicode.IsUpper(first)
}

// gameReads reports whether a line can be played now.
func gameReads(call *Call, text string) bool {
	line, err := notation.Parse(text)
	return err == nil && line.Kind == notation.Statements && isPlayable(call, line)
}

// isMoveName reports whether a word is the whole name of a move that is legal now.
func isMoveName(call *Call, word string) bool {
	p := call.Position()
	for _, seat := range engine.Waiting(p) {
		for _, a := range p.Legal(seat, nil) {
			if name, _ := cutWord(p.Label(a)); notation.Same(name, word) {
				return true
			}
		}
	}
	return false
}

// WithoutNote returns an answer to a window without the note that it was shown with, and any other text as it is.
func WithoutNote(fight *table.Fight, text string) string {
	typed := strings.TrimSpace(text)
	if _, inWindow := fight.Closer(); !inWindow || !strings.HasSuffix(typed, ")") {
		return text
	}
	for _, form := range fight.Position().Menu(fight.Speaker(), engine.Lists{}).Forms {
		for _, answer := range answersOf(form) {
			if typed == withNote(answer.Line, answer.Note) {
				return answer.Line
			}
		}
	}
	return text
}

// commandOf returns the command that a line starts with. A fighter or a move of the same name comes first.
func commandOf(call *Call, text string) (c Command, args string, ok bool) {
	text = spellOut(call, strings.TrimSpace(text))
	word, args := cutWord(text)
	c, ok = call.commands.find(word)
	if !ok {
		c, ok = call.commands.find(synonyms[word])
	}
	if word == engine.NextFight {
		return c, args, !isFightStatement(call, args)
	}
	if !ok || c.Group != own && givesWay(call, text) {
		return Command{}, "", false
	}
	line, err := notation.Parse(text)
	if err != nil || args == "" && notation.IsReserved(text) {
		return c, args, true
	}
	isMove, _ := call.Fight().Try(line.Clauses)
	return c, args, !isMove
}

// isPlayable reports whether a line is no statement, or one that can be played now once its dice are rolled.
func isPlayable(call *Call, line notation.Line) bool {
	if line.Kind != notation.Statements {
		return true
	}
	_, err := call.Fight().Try(line.Clauses)
	return err == nil || errors.Is(err, engine.ErrDry)
}

// isTyped reports whether a person typed the line itself: it is not from a paste, a macro or a script.
func isTyped(call *Call) bool { return call.options.OnTerminal && call.Who.Attended() && !call.inMacro }
