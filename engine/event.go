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

// NoSeat is the seat of something that has none.
const NoSeat = -1

// A Who is a party to an event. With no name, it is nobody.
type Who struct {
	Name string
	Seat int // at the time of the event
}

// Seated returns the fighter in a seat.
func Seated(p Position, seat int) Who { return Who{p.Name(seat), seat} }

// Unseated returns a side, a thing, or a fighter who is joining or leaving the fight.
func Unseated(name string) Who { return Who{name, NoSeat} }

// IsIn reports whether a fighter still has its seat and its name in a later position.
func (w Who) IsIn(p Position) bool {
	return w.Seat != NoSeat && w.Seat < p.Seats() && p.Name(w.Seat) == w.Name
}

// An Event is something that happened in a fight.
type Event struct {
	Kind    string
	Actor   Who
	Targets []Who
	Move    string // the card, move, combo or item
	Amount  int
	Dice    []Die  // those whose faces are known
	Text    string // the same in words; empty if another event tells it
	Tone    Tone

	// An event with a Verb is its actor's deed, which a picture shows.
	Verb  string  // "blocks", "Heavy Strike"
	Aimed bool    // it goes from the actor to the targets, as a blow does
	Total int     // what the dice came to, where they add up
	Card  string  // the rank of a playing card
	Parts []Event // in place of a Verb: the deeds of others than its actor, or at others than its targets
}

// Target returns the first of the targets, or nobody.
func (e Event) Target() Who {
	if len(e.Targets) == 0 {
		return Who{}
	}
	return e.Targets[0]
}

// Deeds returns the events that a picture shows. One deed that is told in several sentences comes once.
func Deeds(events []Event) (deeds []Event) {
	for i, e := range events {
		deeds = append(deeds, e.Parts...)
		if e.Verb != "" && (i == 0 || !e.continues(events[i-1])) {
			deeds = append(deeds, e)
		}
	}
	return deeds
}

// continues reports whether an event only tells more of the deed before it.
func (e Event) continues(before Event) bool {
	rollsNothing := len(e.Dice) == 0 && e.Total == 0
	return e.Move != "" && rollsNothing && e.Actor == before.Actor && e.Verb == before.Verb
}

// Fields returns the event as JSON and Lua show it.
func (e Event) Fields() Object {
	faces := make(List, len(e.Dice))
	for i, die := range e.Dice {
		faces[i] = Int(die.Face)
	}
	return Object{
		{"kind", Text(e.Kind)}, {"actor", TextOrNull(e.Actor.Name)}, {"target", TextOrNull(e.Target().Name)},
		{"move", TextOrNull(e.Move)}, {"amount", Int(e.Amount)}, {"faces", faces}, {"text", Text(e.Text)},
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
	l.Tell(Event{Kind: "over", Actor: Unseated(WinnerName(p)), Tone: Climax}, "%s", Verdict(p))
}

// Verdict says how a fight ended.
func Verdict(p Position) string {
	if p.Winner() == NoSide {
		return "The fight is a draw."
	}
	return "Victory for " + SideAlias(p, p.Winner()) + "."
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
