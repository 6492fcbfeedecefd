package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file turns the error of a mistyped command into a suggestion.

// suggestCommand rewords the error of a line whose first word is a slip for a command.
// An error that has its line already needs no text.
func suggestCommand(call *Call, err error, text string) error {
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Fault != notation.Invalid {
		return err
	}
	if e.Source != "" {
		text = e.Source
	}
	words := strings.Fields(text)
	if len(words) == 0 || !isStrange(call, words[0]) {
		return err
	}
	reworded := *e
	if closest := notation.Closest(words[0], call.commands.names()); closest != "" {
		reworded.At = strings.Index(text, words[0])
		reworded.Msg = fmt.Sprintf("there is no command or move %q; did you mean %s?", words[0], closest)
	} else if len(words) == 1 && !strings.HasSuffix(e.Msg, "?") { // A question has suggested a word already.
		reworded.Msg = fmt.Sprintf(`%s. "help" lists the commands`, strings.TrimSuffix(e.Msg, "."))
	}
	return &reworded
}

// isStrange reports whether a word means nothing to the game, and is not even close to a word that does.
func isStrange(call *Call, word string) bool {
	const shortest = 3 // of a word that is told from a slip
	line, err := notation.Parse(word)
	if err != nil || len(word) < shortest || line.Kind != notation.Statements {
		return false
	}
	_, err = call.Fight().Try(line.Clauses)
	e, ok := errors.AsType[*notation.Error](err)
	if !ok || e.Fault != notation.Invalid || e.At > 0 {
		return false
	}
	firstWords := moveCompleter{call.Fight()}.nextWords(nil)
	known := slices.Concat(firstWords, engine.Names(call.Position()), call.Record().Game.TableWords)
	return notation.Closest(word, known) == ""
}
