package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// This file decides what a side may see.

// anyScript stands in for each script, whose name and parameters may tell how it plays.
var anyScript = &scripts.Script{Name: "script", Bundled: true}

// A publicCache keeps the public form of the record, for as long as neither it nor the place changes.
type publicCache struct {
	place    *edit.Place
	revision int
	editor   *edit.Editor
}

// Public returns the fight as a side may know it, to be looked at and not played on. It is made from public facts
// alone, so nothing that is drawn from it can give a secret away.
func (f *Fight) Public() *Fight {
	if f.public.place != f.editor.Place() || f.public.revision != f.editor.Revision() {
		f.public = publicCache{place: f.editor.Place(), revision: f.editor.Revision(), editor: f.publicEditor()}
	}
	seen := New(f.public.editor, Dice{Rollers: f.dice.Rollers})
	seen.moment.handedOver = f.moment.handedOver
	for seat := range f.Position().Seats() {
		if f.hasChosen(seat) {
			seen.moment.seal(secret{seat: seat})
		}
	}
	if f.job.blocked != nil {
		seen.job = job{blocked: f.job.blocked, draft: &draft{secretRound: f.job.draft != nil && f.job.draft.secretRound}}
	}
	return seen
}

func (f *Fight) publicEditor() *edit.Editor {
	record, whole := f.Record().Public(f.Line())
	position := f.Position()
	if !whole {
		position = withPassesOf(position, record.Final())
	}
	var seats []edit.Seat
	for _, seat := range f.cast.seats {
		if engine.Holders(position, seat.Name) == nil {
			continue // It would name who is still to come.
		}
		if seat.Script != nil {
			seat.Script = anyScript
		}
		seats = append(seats, edit.Seat{Role: seat.Role})
	}
	return edit.Showing(record, position, seats)
}

// withPassesOf makes in p the choices that no line holds: those of the seats that have let an open window go.
func withPassesOf(real, p engine.Position) engine.Position {
	for {
		due := engine.Waiting(p)
		i := slices.IndexFunc(due, func(seat int) bool {
			_, wasOpen := p.Closer(seat)
			_, isOpen := real.Closer(seat)
			return wasOpen && !isOpen
		})
		if i < 0 {
			return p
		}
		closer, _ := p.Closer(due[i])
		p.Apply(closer, nil)
	}
}

// PublicUpdates returns what a side may learn of some updates, and the rest, which is for the game master.
func (f *Fight) PublicUpdates(updates []Update) (public, private []Update) {
	for _, update := range updates {
		switch u := update.(type) {
		case Played:
			u.Said = replays.Narration(u.Said)
			u.Events = slices.DeleteFunc(slices.Clone(u.Events), func(e engine.Event) bool { return e.Kind == "define" })
			public = append(public, u)
		case Wrote:
			if line := u.Line.WithoutDefinitions(); line.Text != "" {
				public = append(public, Wrote{Line: line})
			}
		case HandedOver:
			private = append(private, u)
			public = append(public, HandedOver{Seat: u.Seat, Name: u.Name})
		case Ended:
			public = append(public, Ended{Line: f.Public().Line()})
		case Voided, Overtaken, Needless, Stalled:
			public = append(public, u)
		default:
			private = append(private, u)
		}
	}
	return public, private
}

// PeopleOppose reports whether people play on more than one side.
func (f *Fight) PeopleOppose() bool {
	p := f.Position()
	var sides []int
	for seat := range p.Seats() {
		if !f.IsNPC(seat) && !slices.Contains(sides, p.Side(seat)) {
			sides = append(sides, p.Side(seat))
		}
	}
	return len(sides) > 1
}
