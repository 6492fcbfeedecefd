package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Tone is the weight of an Event, for colour.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Quiet
	Harm
	Gain
	Climax
)

// An Event is something that happened in a fight.
type Event struct {
	Kind   string
	Actor  string
	Target string
	Move   string // the card, move, combo or item
	Amount int
	Faces  []int
	Text   string // the same in words; empty if another event tells it
	Tone   Tone

	// These are for a Portrayer's Acts, and are set only where the fields above do not say enough.
	Dice     []Die    `json:"-"` // the faces with their sizes
	Fighters []string `json:"-"` // all that it is aimed at, or who finds what is dropped
}

// Fields returns the event as JSON and Lua show it.
func (e Event) Fields() Object {
	return Object{
		{"kind", Text(e.Kind)}, {"actor", TextOrNull(e.Actor)}, {"target", TextOrNull(e.Target)},
		{"move", TextOrNull(e.Move)}, {"amount", Int(e.Amount)}, {"faces", Ints(e.Faces)}, {"text", Text(e.Text)},
	}
}

// A Log collects events. A nil Log collects nothing.
type Log struct{ Events []Event }

// Tell adds an event with its words.
func (l *Log) Tell(e Event, format string, args ...any) {
	if l != nil {
		e.Text = fmt.Sprintf(format, args...)
		l.Events = append(l.Events, e)
	}
}

// TellResult adds the event that ends a fight.
func (l *Log) TellResult(p Position) {
	if l == nil {
		return
	}
	l.Tell(Event{Kind: "over", Actor: WinnerName(p), Tone: Climax}, "%s", Verdict(p))
}

// Verdict says how a fight ended.
func Verdict(p Position) string {
	if p.Winner() == NoSide {
		return "The fight is a draw."
	}
	return "Victory for " + SideAlias(p, p.Winner()) + "."
}

// SideAlias is what people call a side: its fighter's alias, where the side is named after one.
func SideAlias(p Position, side int) string {
	for seat := range p.Seats() {
		if p.Side(seat) == side && p.Name(seat) == p.SideName(side) {
			return p.Alias(seat)
		}
	}
	return p.SideName(side)
}

// Sum shows the arithmetic of a roll: "3+5 = 8", or "4" for one die.
func Sum(faces []int) string {
	const mostShown = 16
	total := 0
	terms := make([]string, len(faces))
	for i, face := range faces {
		total += face
		terms[i] = strconv.Itoa(face)
	}
	if len(faces) == 1 || len(faces) > mostShown {
		return strconv.Itoa(total)
	}
	return strings.Join(terms, "+") + " = " + strconv.Itoa(total)
}

// Percent returns 100 for true and 0 for false, so that a mean of them is a percentage.
func Percent(is bool) int {
	if is {
		return 100
	}
	return 0
}
