// Package amend works out what a typed correction means: which line of the record it is about,
// and what that line should say. It changes nothing.
package amend

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// An Amendment is a correction that has been understood, and not yet played.
type Amendment struct {
	Old    *replays.Node // the line that it replaces or goes in front of; nil to add one at the end
	Insert bool
	// Head is how the new line must begin. It is empty if Old is to be taken out.
	Head []notation.Clause
	// Tail is the rest of the old line, which stays as far as it is legal.
	Tail []notation.Clause
	// Rolls are the dice of the clauses that were replaced. They stand if the same ones are wanted again.
	Rolls   []OldRoll
	Comment string
}

// An OldRoll is dice that fell before the correction.
type OldRoll struct {
	notation.Arg
	Owner string // the only fighter for whom they can stand; "" for any
}

// StandsFor reports whether the dice can be those of the roll that is due.
func (r OldRoll) StandsFor(p engine.Position) bool {
	step := p.Next()
	owned := r.Owner == "" || r.Owner == p.Name(step.Seat) || r.Owner == p.Alias(step.Seat)
	return owned && r.DiceCount() == step.Count && r.Sides == step.Sides && (r.Total == 0 || engine.FacesMatter(p) == "")
}

// ErrUsage lists the forms of a correction.
var ErrUsage = errors.New(`want fix N MOVE, fix N FACES, fix N remove, fix before N MOVE, or fix with a set-up line; "log" shows the numbers`)

// Read reads the words after "fix". They are about the line of a record that ends at end.
func Read(r *replays.Record, end *replays.Node, text string) (Amendment, error) {
	word, rest := firstWord(text)
	if word == "before" || word == "after" {
		return readInsertion(end, word == "after", rest)
	}
	if isRemove(word) {
		return readRemoval(end, rest)
	}
	number, isNumber := moveNumber(word)
	if !isNumber {
		return readSetup(end, text)
	}
	old, err := findMove(end, number)
	if err != nil {
		return Amendment{}, err
	}
	next, afterNext := firstWord(rest)
	switch {
	case rest == "":
		return Amendment{}, ErrUsage
	case number == 0 && isRemove(next):
		return readRemoval(old, afterNext)
	case number == 0:
		return readSetup(old, rest)
	case isRemove(strings.ToLower(rest)):
		return Amendment{Old: old}, nil
	}
	before := r.At(old.Parent).Position
	if faces, ok := readFaces(before, old.Clauses(), rest); ok {
		return faces.amend(old)
	}
	typed, err := parse(rest)
	if err != nil {
		return Amendment{}, err
	}
	return replaceMove(before, old, typed)
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return strings.ToLower(word), strings.TrimSpace(rest)
}

func isRemove(word string) bool { return word == "remove" || word == "delete" }

// moveNumber reads a number as the log prints it, with its dot or without.
func moveNumber(word string) (int, bool) {
	number, err := strconv.Atoi(strings.TrimRight(word, ".:"))
	return number, err == nil
}

func findMove(end *replays.Node, number int) (*replays.Node, error) {
	n, err := end.Move(number)
	if err != nil {
		return nil, errors.New(err.Error()) // Its place is not within any line.
	}
	return n, nil
}

func parse(text string) (notation.Line, error) {
	line, err := notation.Parse(text)
	if err != nil {
		return line, notation.Locate(err, "", 0, text)
	}
	if line.Kind != notation.Statements {
		return line, ErrUsage
	}
	return line, nil
}

func readInsertion(end *replays.Node, after bool, text string) (Amendment, error) {
	word, rest := firstWord(text)
	number, isNumber := moveNumber(word)
	if !isNumber {
		return Amendment{}, ErrUsage
	}
	old, err := findMove(end, number)
	if err != nil {
		return Amendment{}, err
	}
	typed, err := parse(rest)
	if err != nil {
		return Amendment{}, err
	}
	if after || number == 0 {
		path := append(end.Path(), nil)
		old = path[old.Depth()]
	}
	return Amendment{Old: old, Insert: true, Head: typed.Clauses, Comment: typed.Comment}, nil
}

func readRemoval(end *replays.Node, text string) (Amendment, error) {
	if number, isNumber := moveNumber(text); isNumber && number > 0 {
		old, err := findMove(end, number)
		return Amendment{Old: old}, err
	}
	typed, err := parse(text)
	if err != nil {
		return Amendment{}, err
	}
	old, i, err := findSetup(end, typed.Clauses[0])
	if err != nil {
		return Amendment{}, err
	}
	return Amendment{Old: old, Head: slices.Delete(old.Clauses(), i, i+1)}, nil
}

func readSetup(end *replays.Node, text string) (Amendment, error) {
	typed, err := parse(text)
	if err != nil {
		return Amendment{}, err
	}
	old, i, err := findSetup(end, typed.Clauses[0])
	if err != nil {
		return Amendment{}, err
	}
	return Amendment{Old: old, Head: slices.Replace(old.Clauses(), i, i+1, typed.Clauses...), Comment: typed.Comment}, nil
}

// findSetup returns the set-up clause that is about the same thing as a typed one: the one that shares
// most of its first words, and the latest of those. One shared word is enough only if no other clause has it.
func findSetup(end *replays.Node, typed notation.Clause) (line *replays.Node, index int, err error) {
	most := 0
	var rivals []string
	for _, n := range end.Path() {
		if n.IsMove {
			continue
		}
		for i, c := range n.Clauses() {
			shared := sharedWords(c, typed)
			if shared > most {
				rivals = nil
			}
			if shared > 0 && shared >= most {
				most, line, index = shared, n, i
				rivals = append(rivals, notation.Print(notation.Clause{Args: c.Args[:min(len(c.Args), shared+1)]}))
			}
		}
	}
	naming := 2 // the words that say what a clause is about
	if typed.Args[0].Is("define") {
		naming = 3
	}
	switch {
	case most == 0:
		return nil, 0, fmt.Errorf("no set-up line starts with %q: %w", typed.Args[0].Text, ErrUsage)
	case most < naming && len(rivals) > 1:
		return nil, 0, fmt.Errorf(`want the start of a set-up line: %s. "fix before 1 LINE" adds one`, notation.Or(rivals))
	}
	return line, index, nil
}

func sharedWords(a, b notation.Clause) (shared int) {
	for shared < min(len(a.Args), len(b.Args)) && a.Args[shared].IsName() && notation.Same(a.Args[shared].Text, b.Args[shared].Text) {
		shared++
	}
	return shared
}
