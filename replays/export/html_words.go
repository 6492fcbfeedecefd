package export

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/board"
)

func sentences(events []engine.Event, isWhatIf bool) []board.Sentence {
	events = slices.Clone(events)
	for i, event := range events {
		if event.Kind == "over" && isWhatIf {
			events[i].Text = "It would have ended so: " + event.Text
		}
	}
	return board.Sentences(events)
}

// marks explains the marks of chess annotation.
var marks = []engine.Term{
	{Word: "!!", Meaning: "a brilliant move"},
	{Word: "!", Meaning: "a good move"},
	{Word: "!?", Meaning: "an interesting move"},
	{Word: "?!", Meaning: "a doubtful move"},
	{Word: "?", Meaning: "a mistake"},
	{Word: "??", Meaning: "a blunder"},
}

func markInWords(mark string) string {
	for _, term := range marks {
		if term.Word == mark {
			return term.Meaning
		}
	}
	return ""
}

// markedPart returns the first words of a clause: as a rule, who did what.
func markedPart(clause notation.Clause) string {
	return notation.Print(notation.Clause{Args: clause.Args[:min(2, len(clause.Args))]})
}

// notesOf returns a line's marks in words, and its comments.
func notesOf(n *replays.Node) (notes []board.Note) {
	for _, clause := range n.Clauses() {
		if clause.Glyph != "" {
			meaning := markInWords(clause.Glyph)
			text := fmt.Sprintf("%s is marked “%s”: %s.", markedPart(clause), clause.Glyph, meaning)
			notes = append(notes, board.Note{Class: "marked", Text: text})
		}
	}
	return append(notes, board.Passages(n.Notes())...)
}
