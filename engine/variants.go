package engine

import "github.com/bout/bout/notation"

// This file holds what a game can tell a playtest about the ways in which its set-up may be changed.

// A Shorthand is a Position whose set-up statements give some settings without a key, as x4 gives a count.
type Shorthand interface {
	// Unkeyed returns the argument that stands for a key=value setting in a statement that starts with the word.
	// It is a count, or a word that comes right after the name.
	Unkeyed(word string, setting notation.Arg) (arg notation.Arg, found bool)
}

// A Buildable is a Position whose fighters are built from a budget.
type Buildable interface {
	// Builds returns the build that a fighter has and every other legal one, leaving out those that only repeat
	// another. The error says why the fighter cannot be built anew here.
	Builds(seat int) (present Build, others []Build, err error)
}

// A Build is one way to spend a fighter's budget.
type Build struct {
	Summary   string // in a few words, without names
	Statement string // the line that gives it to the fighter
}
