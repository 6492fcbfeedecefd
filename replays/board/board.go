// Package board is the picture of a fight that the exported page and the live page share: its style, its script, and
// what they draw of an event.
package board

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays/narration"
)

//go:embed page
var files embed.FS

// Style returns the CSS of the colours, the narration and the board.
func Style() string { return Join(files, "theme.css", "board.css") }

// Script returns the JavaScript that draws a board.
func Script() string { return Join(files, "draw.js", "board.js", "fit.js", "arrows.js") }

// Join returns files of the folder "page", one after another.
func Join(from fs.FS, names ...string) string {
	var joined strings.Builder
	for _, name := range names {
		content, _ := fs.ReadFile(from, "page/"+name) // The browser tests fail if one is missing.
		joined.Write(content)
	}
	return strings.ReplaceAll(joined.String(), "\r\n", "\n")
}

// A Deed is what the board draws of an event that has a verb. The scripts call it an Act.
type Deed struct {
	Actor   int          `json:"actor"`
	Verb    string       `json:"verb"`
	Targets []int        `json:"targets,omitempty"` // those that an arrow points at
	Card    string       `json:"card,omitempty"`
	Dice    []engine.Die `json:"dice,omitempty"`
	Total   int          `json:"total,omitempty"`
}

// Deeds returns the deeds of a move, for a position after it.
func Deeds(p engine.Position, events []engine.Event) (deeds []Deed) {
	for _, e := range engine.Deeds(events) {
		if !e.Actor.IsIn(p) {
			continue // It has been renamed since, or another fight has begun.
		}
		drawn := Deed{Actor: e.Actor.Seat, Verb: e.Verb, Card: e.Card, Dice: e.Dice, Total: e.Total}
		for _, target := range e.Targets {
			if e.Aimed && target.IsIn(p) {
				drawn.Targets = append(drawn.Targets, target.Seat)
			}
		}
		deeds = append(deeds, drawn)
	}
	return deeds
}

// A Sentence is one event in words.
type Sentence struct {
	Text  string `json:"text"`
	Class string `json:"class"` // its CSS class
}

var toneClasses = [...]string{
	engine.Plain:  "plain",
	engine.Quiet:  "quiet",
	engine.Harm:   "harm",
	engine.Gain:   "gain",
	engine.Climax: "climax",
}

// Sentences returns the sentences of the events that have a text.
func Sentences(events []engine.Event) (told []Sentence) {
	for _, event := range events {
		if event.Text != "" {
			told = append(told, Sentence{Text: event.Text, Class: toneClasses[event.Tone]})
		}
	}
	return told
}

// A Note is something said about a move, by the record's author or by the coach.
type Note struct {
	Class   string `json:"class"` // its CSS class
	Speaker string `json:"speaker,omitempty"`
	Text    string `json:"text"`
}

// SceneClass is the CSS class of the title of a scene.
const SceneClass = "scene"

var passageClasses = [...]string{
	narration.Note:   "comment",
	narration.Scene:  SceneClass,
	narration.Words:  "narration",
	narration.Speech: "speech",
}

// Passages returns a line's comments as notes.
func Passages(comments []string) (notes []Note) {
	for _, comment := range comments {
		passage := narration.Read(comment)
		notes = append(notes, Note{Class: passageClasses[passage.Kind], Speaker: passage.Speaker, Text: passage.Text})
	}
	return notes
}
