package table

import (
	"strings"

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
	Between   string // the word for what is due after a fight; "" during one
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
	if len(snapshot.Asks) == 0 && engine.IsOver(f.Position()) {
		snapshot.Asks = f.asksBetween(snapshot.Lists)
	}
	return snapshot
}

// asksBetween returns the rolls that are owed after a fight, or else the call for a match's next.
func (f *Fight) asksBetween(lists engine.Lists) (asks []Ask) {
	p := f.Position()
	askOf := func(seat int, word, option string, menu engine.Menu) Ask {
		ask := Ask{Request: requestOf(Choice, p, seat), Between: word}
		ask.Options = []string{option}
		ask.Menu = menu
		return ask
	}
	for seat := range p.Seats() {
		if p.Forced(seat) && !f.IsNPC(seat) { // The next fight makes the others' rolls.
			option := p.Label(p.Legal(seat, nil)[0])
			word, _, _ := strings.Cut(option, " ")
			asks = append(asks, askOf(seat, word, option, p.Menu(seat, lists)))
		}
	}
	if len(asks) > 0 || !f.MatchGoesOn() {
		return asks
	}
	menu := engine.Menu{Forms: []engine.Form{{Verb: engine.NextFight, Label: "next fight"}}}
	for seat := range p.Seats() {
		if !f.IsNPC(seat) {
			asks = append(asks, askOf(seat, engine.NextFight, engine.NextFight, menu))
		}
	}
	return asks
}

// isPlayers reports whether a request is for a player to answer. The dice of a correction are the game master's.
func (f *Fight) isPlayers(request Request) bool {
	if request.Need == Faces && f.job.draft.fix != nil {
		return false
	}
	seat, isThere := engine.SeatWithID(f.Position(), request.Fighter)
	return isThere && !f.IsNPC(seat)
}
