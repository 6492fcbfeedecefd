package engine

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A Value is a piece of a position as JSON and Lua see it. Nil is null.
type Value interface{ isValue() }

// The kinds of Value.
type (
	Int    int
	Float  float64
	Text   string
	Bool   bool
	List   []Value
	Object []Field // keeps its order
)

// A Field is one key of an Object.
type Field struct {
	Key   string
	Value Value
}

func (Int) isValue()    {}
func (Float) isValue()  {}
func (Text) isValue()   {}
func (Bool) isValue()   {}
func (List) isValue()   {}
func (Object) isValue() {}

// F returns a Field.
func F(key string, value Value) Field { return Field{key, value} }

// Ints returns numbers as a List.
func Ints(numbers []int) List {
	list := make(List, len(numbers))
	for i, n := range numbers {
		list[i] = Int(n)
	}
	return list
}

// TextOrNull returns text as a Value, and null for "".
func TextOrNull(text string) Value {
	if text == "" {
		return nil
	}
	return Text(text)
}

// MarshalJSON writes the fields in their order.
func (o Object) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, field := range o {
		key, _ := json.Marshal(field.Key) // A string always marshals.
		value, err := json.Marshal(field.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(append(text, key...), ':'), value...)
	}
	return append(text, '}'), nil
}

// Snapshot returns a position as JSON shows it.
func Snapshot(game *Game, p Position) Object {
	fighters := make(List, p.Seats())
	for seat := range fighters {
		fighters[seat] = p.Fighter(seat)
	}
	return Object{
		{"game", Text(game.Name)}, {"over", Bool(IsOver(p))}, {"winner", TextOrNull(WinnerName(p))},
		{"round", Int(p.Round())}, {"asking", TextOrNull(p.Asking())}, {"fighters", fighters},
	}
}

// IsOver reports whether the current fight has ended.
func IsOver(s State) bool { return s.Next().Need == Over }

// WinnerName returns the winning side's name, or "".
func WinnerName(p Position) string {
	if p.Winner() == NoSide {
		return ""
	}
	return p.SideName(p.Winner())
}

// Sides returns the sides that have fighters, in the order of their first seats.
func Sides(s State) []int {
	var sides []int
	seen := map[int]bool{}
	for seat := range s.Seats() {
		if side := s.Side(seat); !seen[side] {
			seen[side], sides = true, append(sides, side)
		}
	}
	return sides
}

// Waiting returns the seats that have a choice to make.
func Waiting(s State) []int {
	var seats []int
	var legal []Action
	for seat := range s.Seats() {
		if legal = s.Legal(seat, legal[:0]); len(legal) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// A Board is a picture of a position, which a terminal draws as tables and a page as cards.
type Board struct {
	Groups []Group  `json:"groups"`
	Notes  []string `json:"notes,omitempty"`
}

// A Group is a set of pieces whose cells have the same labels.
type Group struct {
	Title  string  `json:"title,omitempty"`
	Pieces []Piece `json:"pieces"`
}

// A Piece is a fighter, or several that are alike.
type Piece struct {
	Name   string   `json:"name"`
	Count  int      `json:"count,omitempty"` // how many it stands for; 0 is one
	Active bool     `json:"active,omitempty"`
	Out    bool     `json:"out,omitempty"`
	Cells  []Cell   `json:"cells"`
	Badges []string `json:"badges,omitempty"`
	Detail string   `json:"detail,omitempty"`
}

// A Cell is one fact about a Piece. Text always says it; the other fields let it be drawn.
type Cell struct {
	Label string `json:"label"`
	Text  string `json:"text"`
	Value int    `json:"value,omitempty"` // with Max, a bar
	Max   int    `json:"max,omitempty"`
	Dice  []Die  `json:"dice,omitempty"`
	Card  string `json:"card,omitempty"` // the rank of a playing card
}

// A Die is one die to draw.
type Die struct {
	Sides   int  `json:"sides"`
	Face    int  `json:"face,omitempty"` // 0 for a die not yet rolled
	Dropped bool `json:"dropped,omitempty"`
}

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
	total, terms := 0, make([]string, len(faces))
	for i, face := range faces {
		total, terms[i] = total+face, strconv.Itoa(face)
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
