package table

import (
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays/series"
)

// NamePlayer says in the record who plays a side, unless it says so already. That cannot be undone.
// A name that the game would take for something else is left out.
func (t *Table) NamePlayer(side int, name string) {
	r := t.fight.Record()
	team := t.fight.Position().SideName(side)
	if series.HasPlayer(r, team) {
		return
	}
	if len(r.Game.SeatTags) == 0 {
		entrants := r.Tag(series.EntrantsTag) + " " + notation.Set(team, name).String()
		t.fight.editor.Stamp(series.EntrantsTag, strings.TrimSpace(entrants))
		return
	}
	if r.HasMoves() {
		return // They were someone else's.
	}
	asks := t.fight.moment.asks
	t.Prepare(Edit(func(e *edit.Editor) error { return e.SetTag(team, name) }))
	t.fight.moment.asks = asks // The record has been read again, but the questions are the same.
}
