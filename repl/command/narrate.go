package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/report"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays/narration"
)

func sceneCommand(call *Call) error {
	title := withoutQuotes(call.Args)
	if title == "" {
		return errors.New("want scene TITLE, as in: scene The rooftop")
	}
	return addPassage(call, narration.Passage{Kind: narration.Scene, Text: title})
}

func narrateCommand(call *Call) error {
	text := call.Args
	if text == "" {
		return errors.New("want narrate TEXT, as in: narrate Rain falls")
	}
	return addPassage(call, narration.Passage{Kind: narration.Words, Text: text})
}

// sayCommand adds a character's line. The character need not be a fighter.
func sayCommand(call *Call) error {
	name, text := splitName(call.Args)
	if !call.Who.IsMaster() {
		name, text = speakerFor(call)
	}
	name = strings.TrimSpace(strings.TrimSuffix(name, ":"))
	text = withoutQuotes(strings.TrimPrefix(text, ": "))
	if name == "" || text == "" {
		return errors.New(`want say NAME TEXT, with a name of several words in quotes: say "Old Man" Go home`)
	}
	p := call.Position()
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
	return addPassage(call, passage)
}

// speakerFor returns whose line a side's words are, and the words. Its own name may be left out.
func speakerFor(call *Call) (name, text string) {
	name, text = splitName(call.Args)
	if isFighter(call.Position(), strings.TrimSuffix(name, ":")) || notation.Same(name, call.Who.Side) {
		return name, text
	}
	return call.Who.Side, call.Args
}

func addPassage(call *Call, passage narration.Passage) error {
	if err := call.Do(table.Narrate(passage)); err != nil {
		return err
	}
	report.Comments(call.Out, "  ", []string{passage.Comment()})
	return nil
}
