package export

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/narration"
)

// A sentence is one event in words.
type sentence struct {
	Text  string
	Class string // in the page's style
}

var toneClasses = [...]string{
	engine.Plain:  "plain",
	engine.Quiet:  "quiet",
	engine.Harm:   "harm",
	engine.Gain:   "gain",
	engine.Climax: "climax",
}

func sentences(events []engine.Event, isWhatIf bool) (told []sentence) {
	for _, event := range events {
		text := event.Text
		if event.Kind == "over" && isWhatIf {
			text = "It would have ended so: " + text
		}
		if text != "" {
			told = append(told, sentence{text, toneClasses[event.Tone]})
		}
	}
	return told
}

// A note is something said about a move, by the record's author or by the coach.
type note struct {
	Class   string // in the page's style
	Speaker string
	Text    string
}

var passageClasses = [...]string{
	narration.Note:   "comment",
	narration.Scene:  "scene",
	narration.Words:  "narration",
	narration.Speech: "speech",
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
func notesOf(n *replays.Node) (notes []note) {
	for _, clause := range n.Clauses() {
		if clause.Glyph != "" {
			meaning := markInWords(clause.Glyph)
			text := fmt.Sprintf("%s is marked “%s”: %s.", markedPart(clause), clause.Glyph, meaning)
			notes = append(notes, note{Class: "marked", Text: text})
		}
	}
	for _, comment := range n.Notes() {
		passage := narration.Read(comment)
		notes = append(notes, note{Class: passageClasses[passage.Kind], Speaker: passage.Speaker, Text: passage.Text})
	}
	return notes
}
