package engine

// This file holds the ways in which a game spares people the questions of an open window.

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
