package table

import (
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays/series"
)

// NamePlayer says in the record who plays the fighter with an ID, or with "" that nobody does. That cannot be undone.
// A name that the game would take for something else is left out.
func (t *Table) NamePlayer(fighter, player string) {
	r := t.fight.Record()
	key, value := series.PlayerTag(r, fighter, player)
	switch {
	case series.NamedPlayer(r, fighter) == player:
	case key == series.EntrantsTag:
		t.fight.editor.Stamp(key, value)
	default:
		asks := t.fight.moment.asks
		t.Prepare(Edit(func(e *edit.Editor) error { return e.SetTag(key, value) }))
		t.fight.moment.asks = asks     // The record has been read again, but the questions are the same.
		t.saver.Follow(t.fight.editor) // Prepare alone is no reason to save.
	}
}
