package engine

import "github.com/bout/bout/notation"

// This file holds the optional ways in which a game helps a table through an evening and a campaign.

// A Troupe is a Position whose teams can be taken into another record.
type Troupe interface {
	// Party returns set-up statements, one to a line, that bring a side into a new record as it would enter the next
	// fight of this one, with the definitions that it needs. It fails if that is not known yet.
	Party(side int) ([]notation.Clause, error)
}

// A Sheeter is a Position that has a character sheet for each fighter.
type Sheeter interface {
	// Sheet returns the rows of a sheet, each a label and its text.
	Sheet(seat int) [][2]string
}

// An Orderly is a Position whose windows can be answered by standing orders.
type Orderly interface {
	// OrderForms returns how each order is typed, with what it does as the note.
	OrderForms() []Option
	// AddOrder reads an order as a person types it, and returns a seat's orders with that one added and any
	// that it contradicts left out. Each is a canonical word of letters, digits and dashes.
	AddOrder(seat int, orders []string, text string) ([]string, error)
	// Obey returns the choice that some orders make for a seat that is due, if they make one.
	Obey(seat int, orders []string) (Action, bool)
}

// A Foreseer is a Position with windows that are not Forced, though nothing can be chosen in them.
// Programs rely on being asked there, and people would rather not be.
type Foreseer interface {
	// Foregone reports whether a seat that is due can only close its window.
	Foregone(seat int) bool
}

// An Extender is a Position in which "gm set" reaches more than it does in Format 1.
type Extender interface {
	// SetsFormat2 reports whether Format 1 lacks a setting, as Set has written it.
	SetsFormat2(setting notation.Arg) bool
}

// A Digester is a Position that can tell a long run of like moves in a few lines.
type Digester interface {
	// Digest returns the events of moves that nobody was asked about, shortened for a screen. Only Text and Tone count.
	Digest(events []Event) []Event
}
