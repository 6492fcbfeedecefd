package repl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/replays/narration"
)

func (a annotator) scene(args string) error {
	title := withoutQuotes(args)
	if title == "" {
		return errors.New("want scene TITLE, as in: scene The rooftop")
	}
	return a.addPassage(narration.Passage{Kind: narration.Scene, Text: title})
}

func (a annotator) narrate(text string) error {
	if text == "" {
		return errors.New("want narrate TEXT, as in: narrate Rain falls")
	}
	return a.addPassage(narration.Passage{Kind: narration.Words, Text: text})
}

// say adds a character's line. The character need not be a fighter.
func (a annotator) say(args string) error {
	name, text := splitName(args)
	name = strings.TrimSpace(strings.TrimSuffix(name, ":"))
	text = withoutQuotes(strings.TrimPrefix(text, ": "))
	if name == "" || text == "" {
		return errors.New(`want say NAME TEXT, with a name of several words in quotes: say "Old Man" Go home`)
	}
	p := a.fight.Position()
	for seat := range p.Seats() {
		if notation.Same(name, p.Name(seat)) || notation.Same(name, p.Alias(seat)) {
			name = p.Alias(seat)
			break
		}
	}
	passage := narration.Passage{Kind: narration.Speech, Speaker: name, Text: text}
	if narration.Read(passage.Comment()).Speaker != name {
		return fmt.Errorf(`%q cannot be a speaker's name; "narrate TEXT" gives the game master's words`, name)
	}
	return a.addPassage(passage)
}

func (a annotator) addPassage(passage narration.Passage) error {
	line := a.noted()
	comment := passage.Comment()
	if err := a.edit(func(e *edit.Editor) error { return e.Note(line, comment) }); err != nil {
		return err
	}
	report.Comments(a.out, "  ", []string{comment})
	return nil
}
