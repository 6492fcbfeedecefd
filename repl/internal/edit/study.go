package edit

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// Showing returns an editor that stands at a position which need not be that of the record's end, such as one in the
// middle of a move. It is to be looked at, and not played on.
func Showing(r *replays.Record, p engine.Position, seats []Seat) *Editor {
	place := &Place{Line: r.Root.End(), Point: replays.Point{Position: p}, Position: p}
	return &Editor{record: r, place: place, seats: seats}
}
