package edit

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/replays"
)

// Showing returns an editor that stands at a position which no line leads to, such as one in the middle of a move.
// It is to be looked at, and not played on.
func Showing(game *engine.Game, p engine.Position) *Editor {
	e := New(replays.New(game), 0)
	e.Place().Position = p
	return e
}
