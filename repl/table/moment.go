package table

import (
	"slices"

	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// A moment is what the fight knows only at one place in the record.
// Any way of leaving the place other than by playing on starts a new one.
type moment struct {
	place      *edit.Place
	fightStart *replays.Node // the line after which this fight of a campaign began; nil until it is needed
	sealed     []secret      // the secret choices that wait for the others
	sealedAt   *replays.Node // the line after which they were made
	parked     []secret      // those that wait there while the game master looks elsewhere
	asks       []openAsk     // the questions that have been given an ID
	carry      carry         // after a correction
	handedOver string        // the fighter whose script has failed at this decision
}

// jumpTo returns the moment at another place. Secret choices wait for a return to the line where they were made.
func (m moment) jumpTo(place *edit.Place) moment {
	next := moment{place: place, sealedAt: m.sealedAt, parked: slices.Concat(m.parked, m.sealed)}
	if place.Line == next.sealedAt {
		next.sealed = next.parked
		next.parked = nil
	}
	return next
}

// startOfFight returns the line after which this fight of a campaign began.
func (m *moment) startOfFight(line *replays.Node) *replays.Node {
	if m.fightStart == nil {
		m.fightStart = line.FightStart()
	}
	return m.fightStart
}

// follow catches up with the editor. If that has jumped, nothing of the old moment holds any more.
func (f *Fight) follow() {
	f.cast.update(f.Position(), f.editor.Seats())
	if f.moment.place != f.editor.Place() {
		f.moment = f.moment.jumpTo(f.editor.Place())
		if f.Line().Next() == nil {
			f.moment.carry = f.parkedCarries[f.Line()]
		}
		f.resetScripts()
	}
}

// resetScripts is called when scripts know of moves that are not on the way to the fight's place.
func (f *Fight) resetScripts() {
	f.direction.forget()
	f.env.events = eventCache{}
	f.players.forget()
}

// stepForward carries the moment over to the place that play has just reached.
func (f *Fight) stepForward() {
	f.moment.place = f.editor.Place()
	f.follow()
}
