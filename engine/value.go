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
