// Package notation turns the text of a fight into a syntax tree and back.
// It knows the grammar and nothing of any game's rules.
package notation

// The limits of the notation. Past one comes an error that names it.
const (
	MaxLineBytes   = 64 << 10
	MaxRecordLines = 200_000
	MaxDepth       = 100 // of variations, and of brackets in an expression
	MaxDice        = 1000
	MaxSides       = 1000
)

// LineKind says what a line of text holds.
type LineKind uint8

// The kinds of line.
const (
	Blank      LineKind = iota // nothing, or only a comment
	TagLine                    // [Key "value"]
	Statements                 // one or more clauses
	Open                       // "(" starts a variation
	Close                      // ")" ends one
	Fence                      // a Markdown code fence or a forum's [code], with nothing else
	End                        // EndMark
)

// EndMark is the line that ends a record where the tags of the next would otherwise read as its own.
const EndMark = "[End]"

// A Line is one parsed line of text.
type Line struct {
	Kind       LineKind
	Numbered   bool // it began with "3.", "3)" or "Round 3:"
	FirstRound bool // it began with "Round 1:"
	Tag        Tag
	Clauses    []Clause
	Comment    string
	HasComment bool // true for an empty comment too
}

// A Tag is a named value above the moves.
type Tag struct{ Key, Value string }

// A Clause is one actor's action with its arguments, or one table word with its own.
type Clause struct {
	Args   []Arg
	Glyph  string // "!", "?!" and so on; empty for none
	Verb   int    // the index in Args after which the glyph is written
	Joined bool   // "vs" stands before it, not ";"
	End    int    // the byte offset just past its last argument
}

// Kind says what an argument is.
type Kind uint8

// The kinds of argument.
const (
	Word   Kind = iota // Guy, "Big Ed"
	Target             // @Guy
	Dice               // 2d6, with or without faces
	Faces              // (3,4) with no dice before it
	Pair               // key=value
	Count              // x3
	Number             // 3
)

// An Arg is one piece of a clause.
type Arg struct {
	Kind  Kind
	Text  string // the word, the target's name or the key; otherwise the piece as typed
	Value string // a Pair's value
	N     int    // the number, the count, or how many dice; 0 for "d8"
	Sides int
	Faces []int // nil where none were written
	Total int   // from "(=15)", which stands in place of faces; Faces is then empty and not nil
	At    int   // the byte offset in the line
}

// Name returns the argument for a word or a name.
func Name(text string) Arg { return Arg{Kind: Word, Text: text} }

// At returns the argument that targets name.
func At(name string) Arg { return Arg{Kind: Target, Text: name} }

// Roll returns the argument for n dice whose faces are still to come.
func Roll(n, sides int) Arg { return Arg{Kind: Dice, N: n, Sides: sides} }

// Set returns the argument key=value.
func Set(key, value string) Arg { return Arg{Kind: Pair, Text: key, Value: value} }

// Act returns the clause in which actor does verb.
func Act(actor, verb string, args ...Arg) Clause {
	return Clause{Args: append([]Arg{Name(actor), Name(verb)}, args...), Verb: 1}
}

// Say returns the clause for a table word, which has no actor.
func Say(word string, args ...Arg) Clause {
	return Clause{Args: append([]Arg{Name(word)}, args...)}
}

// Add appends arguments to the clause.
func (c *Clause) Add(args ...Arg) { c.Args = append(c.Args, args...) }

// IsName reports whether the argument can be read as a name.
func (a *Arg) IsName() bool { return a.Kind == Word || a.Kind == Number }

// Is reports whether the argument is the given word, in any letter case.
func (a *Arg) Is(word string) bool { return a.Kind == Word && Same(a.Text, word) }

// DiceCount returns how many dice a Dice argument stands for: the number
// written, or else as many as it has faces, or else one.
func (a Arg) DiceCount() int {
	if a.N > 0 {
		return a.N
	}
	return max(1, len(a.Faces))
}

// IsGlyph reports whether text is one of the six marks.
func IsGlyph(text string) bool {
	switch text {
	case "!", "?", "!!", "??", "!?", "?!":
		return true
	}
	return false
}
