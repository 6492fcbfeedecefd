package engine

import (
	"fmt"
	"slices"

	"github.com/bout/bout/notation"
)

// Level is how widely a stat shows. Each level includes those before it.
type Level uint8

// The levels.
const (
	InData  Level = iota // a key of JSON and Lua, which is left out of a View
	OnSheet              // and a row of the character sheet
	OnBoard              // and on the terminal's board
	OnCard               // and on a page's card, which has little room
)

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) {
	return []byte([...]string{"data", "sheet", "board", "card"}[l]), nil
}

// Shape is how a stat is drawn. A sheet draws them all alike, and a Fact has none.
type Shape string

// The shapes.
const (
	Fact  Shape = ""      // a label with its text: a column of the board
	Pool  Shape = "pool"  // a fact that is drawn as its dice
	Gauge Shape = "gauge" // a fact that is drawn as a bar of Value in Max
	Life  Shape = "life"  // the gauge that is empty once a fighter falls; a card has it at any level
	Badge Shape = "badge" // a passing state: its text alone, while it has any
	Note  Shape = "note"  // words after the name, such as a class, which a crowded board leaves out
)

// A Stat is one thing that is true of a fighter or of the field.
type Stat struct {
	Key   string `json:"key"`
	Label string `json:"label,omitempty"` // without one, it has no row on a sheet
	Level Level  `json:"level"`
	Shape Shape  `json:"shape,omitempty"`
	Look
}

// A Look is how a stat stands now.
type Look struct {
	Value  Value  `json:"value,omitempty"`
	Max    int    `json:"max,omitempty"`    // of a full pool or gauge; Value may be above it
	Text   string `json:"text"`             // for a board or a card
	Detail string `json:"detail,omitempty"` // for a sheet, where it says more than Text
	Dice   []Die  `json:"dice,omitempty"`
	Brief  string `json:"-"` // for the prompt, which shows only those that have one
}

// A Die is one die to draw.
type Die struct {
	Sides   int  `json:"sides"`
	Face    int  `json:"face,omitempty"` // 0 for a die not yet rolled
	Dropped bool `json:"dropped,omitempty"`
}

// Rolled returns dice of one size that show some faces.
func Rolled(sides int, faces []int) []Die {
	dice := make([]Die, len(faces))
	for i, face := range faces {
		dice[i] = Die{Sides: sides, Face: face}
	}
	return dice
}

// Unrolled returns n dice of one size that show nothing.
func Unrolled(n, sides int) []Die { return slices.Repeat([]Die{{Sides: sides}}, n) }

// Number returns the value if it is a whole number, and otherwise 0.
func (l Look) Number() int {
	n, _ := l.Value.(Int)
	return int(n)
}

// IsColumn reports whether a stat is drawn with its label, even when it has nothing to say.
func (s Stat) IsColumn() bool { return s.Level >= OnBoard && s.Shape != Badge && s.Shape != Note }

// LooksLike reports whether two stats are drawn alike.
func (s Stat) LooksLike(other Stat) bool {
	return s.Key == other.Key && s.Label == other.Label && s.Shape == other.Shape &&
		s.Number() == other.Number() && s.Max == other.Max &&
		s.Text == other.Text && s.Detail == other.Detail && slices.Equal(s.Dice, other.Dice)
}

// A Row is the only description of one stat. T is a game's handle on a fighter, or on the field.
type Row[T any] struct {
	Key   string // in JSON, in Lua and for "gm set"
	Label string
	Level Level
	Shape Shape

	Has   func(T) bool   // nil if everyone has it
	Hides func(T) bool   // nil if it is drawn wherever it is had
	Value func(T) Value  // nil if it is no key of JSON and Lua; it runs in simulations, so it formats no text
	Look  func(T) Look   // nil to show the value as it is
	Each  func(T) []Stat // in place of Look, for a list that is drawn as a stat for each of its members

	// Set carries out "gm set", and returns the setting in its canonical form. It is nil if the game does that itself.
	Set func(T, notation.Arg) (notation.Arg, error)
}

// Rows is a table of stats, in the order in which they are shown.
type Rows[T any] []Row[T]

func (r *Row[T]) appliesTo(of T) bool { return r.Has == nil || r.Has(of) }

// Fields returns the keys of JSON and Lua.
func (rows Rows[T]) Fields(of T) Object {
	var room [24]Field // so that only those that apply are allocated
	fields := room[:0]
	for i := range rows {
		if row := &rows[i]; row.Value != nil && row.appliesTo(of) {
			fields = append(fields, Field{row.Key, row.Value(of)})
		}
	}
	return append(make(Object, 0, len(fields)), fields...)
}

// Stats returns all that there is to draw.
func (rows Rows[T]) Stats(of T) []Stat {
	var room [24]Stat
	stats := room[:0]
	for i := range rows {
		row := &rows[i]
		switch {
		case row.Level == InData || !row.appliesTo(of) || row.Hides != nil && row.Hides(of):
		case row.Each != nil:
			stats = append(stats, row.members(of)...)
		default:
			if stat := row.stat(of); stat.IsColumn() || stat.Text != "" || stat.Detail != "" {
				stats = append(stats, stat)
			}
		}
	}
	return append(make([]Stat, 0, len(stats)), stats...)
}

func (r *Row[T]) members(of T) []Stat {
	members := r.Each(of)
	for i := range members {
		members[i].Key = r.Key
		members[i].Level = r.Level
		members[i].Shape = r.Shape
	}
	return members
}

func (r *Row[T]) stat(of T) Stat {
	stat := Stat{Key: r.Key, Label: r.Label, Level: r.Level, Shape: r.Shape}
	if r.Look != nil {
		stat.Look = r.Look(of)
	}
	if r.Value != nil {
		stat.Value = r.Value(of)
	}
	if r.Look == nil {
		stat.Text, stat.Detail = r.inWords(stat.Value)
	}
	return stat
}

// inWords words a value for a row with no Look. A badge names itself, and is gone when it is false or 0.
func (r *Row[T]) inWords(value Value) (text, detail string) {
	switch {
	case value == nil:
		return "", ""
	case r.Shape != Badge:
		return plainly(value), ""
	case value == Bool(false) || value == Int(0):
		return "", ""
	case value == Bool(true):
		return notation.Fold(r.Label), plainly(value)
	}
	return notation.Fold(r.Label) + " " + plainly(value), plainly(value)
}

func plainly(value Value) string {
	switch value {
	case Bool(true):
		return "yes"
	case Bool(false):
		return "no"
	}
	return fmt.Sprint(value)
}

// Setter returns the Set of the row that a setting names, or nil.
func (rows Rows[T]) Setter(of T, setting notation.Arg) func(T, notation.Arg) (notation.Arg, error) {
	for i := range rows {
		if row := &rows[i]; notation.Same(row.Key, setting.Text) && row.appliesTo(of) {
			return row.Set
		}
	}
	return nil
}

// Settable returns the keys of the rows that have a Set.
func (rows Rows[T]) Settable(of T) (keys []string) {
	for i := range rows {
		if row := &rows[i]; row.Set != nil && row.appliesTo(of) {
			keys = append(keys, row.Key)
		}
	}
	return keys
}
