package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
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

// publicFight returns the fight as a side may know it, to be looked at and not played on. It is made from public facts
// alone, so nothing that is drawn from it can give a secret away.
func (f *Fight) publicFight() *Fight {
	if f.public.place != f.editor.Place() || f.public.revision != f.editor.Revision() {
		f.public = publicCache{place: f.editor.Place(), revision: f.editor.Revision(), editor: f.publicEditor()}
	}
	seen := newFight(f.public.editor, Dice{Rollers: f.dice.Rollers})
	seen.moment.handedOver = f.moment.handedOver
	for seat := range f.Position().Seats() {
		if f.hasChosen(seat) {
			seen.moment.seal(secret{seat: seat})
		}
	}
	if f.job.blocked != nil {
		seen.job.blocked = f.job.blocked
		seen.job.draft = &draft{secretRound: f.job.draft.collectsSecrets(*f.job.blocked)}
	}
	return seen
}

func (f *Fight) publicEditor() *edit.Editor {
	record, whole := f.Record().Public(f.Line())
	position := f.Position()
	end := record.Root.End()
	if whole {
		end.Keep(f.editor.Place().Point)
	} else {
		end.Keep(record.At(end))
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

// splitUpdates returns what a side may learn of the updates of its input, and the rest.
func (f *Fight) splitUpdates(updates []Update) (public, private []Update) {
	for _, update := range updates {
		switch u := update.(type) {
		case Played:
			u.Said = replays.Narration(u.Said)
			defines := func(e engine.Event) bool { return e.Kind == "define" }
			u.Events = slices.DeleteFunc(slices.Clone(u.Events), defines)
			public = append(public, u)
		case Wrote:
			if line := u.Line.WithoutDefinitions(); line.Text != "" {
				public = append(public, Wrote{Line: line})
			}
		case HandedOver:
			private = append(private, u)
			public = append(public, HandedOver{Seat: u.Seat, Name: u.Name})
		case Ended:
			public = append(public, Ended{Line: f.publicFight().Line()})
		case Undone, Fixed, Carried:
			private = append(private, u)
			public = append(public, Revised{})
		case Ordered, Voided, Overtaken, Needless, Stalled:
			public = append(public, u)
		default:
			private = append(private, u)
		}
	}
	return public, private
}

// CoachTag is "on" where the game master lets players who oppose each other have hints.
const CoachTag = "Coach"

// MayBeCoached reports whether a client may be told how to play now. Where people oppose each other, that waits for
// the end of the fight and its match.
func (t *Table) MayBeCoached(who Client) bool {
	r := t.fight.Record()
	if who.IsMaster() || notation.Same(r.Tag(CoachTag), "on") || !t.fight.peopleOppose() {
		return true
	}
	played := series.Of(r)
	return played.Last().Over() && (played.BestOf == 0 || played.Over())
}

func (f *Fight) peopleOppose() bool {
	p := f.Position()
	var sides []int
	for seat := range p.Seats() {
		if !f.IsNPC(seat) && !slices.Contains(sides, p.Side(seat)) {
			sides = append(sides, p.Side(seat))
		}
	}
	return len(sides) > 1
}
