package engine

import (
	"encoding/json"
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

// Texts returns words as a List.
func Texts(words []string) List {
	list := make(List, len(words))
	for i, word := range words {
		list[i] = Text(word)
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
		text = append(text, key...)
		text = append(text, ':')
		text = append(text, value...)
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
			seen[side] = true
			sides = append(sides, side)
		}
	}
	return sides
}

// Waiting returns the seats that have a choice to make.
func Waiting(s State) []int {
	var seats []int
	var legal []Action
	for seat := range s.Seats() {
		legal = s.Legal(seat, legal[:0])
		if len(legal) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
