// Package narration is the convention by which a record's comments tell a story.
package narration

import (
	"regexp"
	"strings"
)

// Kind says what a comment is.
type Kind uint8

// The kinds of comment.
const (
	Note   Kind = iota // any comment that is no part of the story
	Scene              // == The rooftop ==
	Words              // GM: Rain falls.
	Speech             // Kaito: "Not today."
)

// A Passage is one comment, read.
type Passage struct {
	Kind      Kind
	Speaker   string // only of a Speech
	Text      string
	IsPrivate bool // it is a Note for the game master alone
}

var (
	privateForm = regexp.MustCompile(`^(?i)private: *`)
	sceneForm   = regexp.MustCompile(`^== (.+) ==$`)
	speechForm  = regexp.MustCompile(`^([^"]+?): "(.*)"$`)
)

const (
	wordsLead = "GM: "
	coachName = "review" // starts a review's notes, which look like speech if they end with a quoted name
)

// Read tells which kind a comment is.
func Read(comment string) Passage {
	if lead := privateForm.FindString(comment); lead != "" {
		return Passage{Text: comment[len(lead):], IsPrivate: true}
	}
	if parts := sceneForm.FindStringSubmatch(comment); parts != nil {
		return Passage{Kind: Scene, Text: parts[1]}
	}
	if text, ok := strings.CutPrefix(comment, wordsLead); ok {
		return Passage{Kind: Words, Text: text}
	}
	if parts := speechForm.FindStringSubmatch(comment); parts != nil && parts[1] != coachName {
		return Passage{Kind: Speech, Speaker: parts[1], Text: parts[2]}
	}
	return Passage{Text: comment}
}

// Comment returns the passage as a record holds it, on one line.
func (p Passage) Comment() string {
	text := strings.Join(strings.Fields(p.Text), " ")
	if p.IsPrivate {
		return "private: " + text
	}
	switch p.Kind {
	case Scene:
		return "== " + text + " =="
	case Words:
		return wordsLead + text
	case Speech:
		return p.Speaker + `: "` + text + `"`
	}
	return text
}
