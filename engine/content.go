package engine

import "github.com/bout/bout/notation"

// A Definer is a Position whose content is data that a record can add to, with "define".
type Definer interface {
	// Definitions returns all that is defined, each after those that it names, the built-in first.
	Definitions() []Definition
}

// A Definition is one piece of a game's content, such as a card or an ability.
type Definition struct {
	Sort      string // the word after "define"
	Name      string
	Statement notation.Clause // whole: under a new name it defines the same thing again
	Meaning   string          // what it is or does, and when, in a sentence or two
	Needs     []string        // the names of the definitions that the statement refers to
	BuiltIn   bool            // it is part of the game, and the record has not changed it
}
