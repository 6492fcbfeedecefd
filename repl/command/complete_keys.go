package command

import (
	"errors"
	"strings"

	"github.com/bout/bout/notation"
)

// wrongWord is a word that no statement takes.
const wrongWord = "zzzzzz"

// keyWords returns what can follow the typed words of a statement with settings, such as a definition.
// It tries a wrong word there, and takes the right ones from the error.
func (c moveCompleter) keyWords(typed []string, word string) (words []string) {
	start := word[:strings.LastIndexAny(word, "=,")+1] // of a key's value, or of the last name in its list
	text := strings.Join(typed, " ") + " " + start
	line, err := notation.Parse(text + wrongWord)
	if err != nil {
		return nil
	}
	_, err = c.fight.Try(line.Clauses)
	var refusal *notation.Error
	if !errors.As(err, &refusal) || refusal.At < len(text)-len(start) {
		return nil
	}
	for _, choice := range refusal.Choices {
		if start != "" {
			choice = notation.Quote(choice)
		}
		words = append(words, start+choice)
	}
	return words
}
