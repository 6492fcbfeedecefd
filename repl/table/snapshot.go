package table

import (
	"github.com/bout/bout/engine"
)

// A Snapshot is all that a client needs to draw the table and to answer it.
type Snapshot struct {
	Position engine.Object // see engine.Snapshot
	View     View
	Asks     []Ask // none while the game master looks back
	Freedoms []Freedom
	Lists    engine.Lists // that their forms name
}

// An Ask is a question that the table waits on.
type Ask struct {
	Request
	Offer
	ID        string // see Client.Ask
	ForMaster bool   // no side may answer it
}

// Snapshot returns the table as a client may know it.
func (t *Table) Snapshot(who Client) Snapshot {
	seen := t.SeenBy(who)
	snapshot := Snapshot{
		Position: engine.Snapshot(seen.Record().Game, engine.SeenBy(seen.Position(), -1)),
		View:     t.viewFor(who),
	}
	f := t.fight
	if _, isBlocked := f.Blocked(); !isBlocked && f.Line().Next() != nil {
		return snapshot
	}
	for _, request := range f.Pending() {
		ask := Ask{Request: request, ID: f.askID(request), ForMaster: !f.isPlayers(request)}
		snapshot.Asks = append(snapshot.Asks, ask)
	}
	snapshot.addOffers(seen)
	return snapshot
}

// isPlayers reports whether a request is for a player to answer. The dice of a correction are the game master's.
func (f *Fight) isPlayers(request Request) bool {
	if request.Need == Faces && f.job.draft.fix != nil {
		return false
	}
	seat, isThere := engine.SeatWithID(f.Position(), request.Fighter)
	return isThere && !f.IsNPC(seat)
}
