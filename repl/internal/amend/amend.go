// Package amend works out what a typed correction means: which line of the record it is about,
// and what that line should say. It changes nothing.
package amend

import (
	"errors"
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
	sameDice := r.DiceCount() == step.Count && r.Sides == step.Sides
	return owned && sameDice && (r.Total == 0 || p.FacesMatter() == "")
}

// ErrUsage lists the forms of a correction.
var ErrUsage = errors.New(`want fix N MOVE, fix N FACES, fix N remove, fix before N MOVE, ` +
	`or fix with a set-up line; "log" shows the numbers`)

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
	if first := old.Clauses()[0]; strings.HasPrefix(rest, "@") && len(first.Args) > 1 { // Only the target was wrong.
		rest = notation.Print(notation.Clause{Args: first.Args[:2]}) + " " + rest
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
