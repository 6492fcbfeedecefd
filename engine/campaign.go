package engine

import "github.com/bout/bout/notation"

// A Troupe is a Position whose teams can be taken into another record.
type Troupe interface {
	// Party returns set-up statements, one to a line, that bring a side into a new record as it would enter the next
	// fight of this one, with the definitions that it needs. It fails if that is not known yet.
	Party(side int) ([]notation.Clause, error)
}
