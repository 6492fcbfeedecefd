package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/scripts"
)

// A cast is who plays each fighter of a position.
type cast struct {
	seats  []edit.Seat
	names  []string     // see namesAndTeams
	bySeat []*edit.Seat // nil for a fighter that no role names
}

func castOf(p engine.Position, seats []edit.Seat) *cast {
	c := new(cast)
	c.update(p, seats)
	return c
}

// update works the cast out again if the fighters or the roles have changed.
func (c *cast) update(p engine.Position, seats []edit.Seat) {
	names := namesAndTeams(p)
	if slices.Equal(names, c.names) && slices.Equal(seats, c.seats) {
		return
	}
	*c = cast{seats: seats, names: names, bySeat: make([]*edit.Seat, p.Seats())}
	for i := range seats {
		for _, seat := range engine.Holders(p, seats[i].Name) {
			c.bySeat[seat] = &seats[i]
		}
	}
}

func namesAndTeams(p engine.Position) []string {
	names := make([]string, 0, 3*p.Seats())
	for seat := range p.Seats() {
		names = append(names, p.Name(seat), p.Origin(seat), p.SideName(p.Side(seat)))
	}
	return names
}

func (c *cast) playsItself(p engine.Position, seat int) bool {
	if role := c.bySeat[seat]; role != nil {
		return role.Script != nil
	}
	return p.Automatic(seat)
}

// PlaysItself reports whether a script or the game makes a seat's choices.
func (f *Fight) PlaysItself(seat int) bool {
	p := f.Position()
	return f.cast.playsItself(p, seat) && p.Name(seat) != f.moment.handedOver
}

// ScriptOf returns a seat's script, or nil.
func (f *Fight) ScriptOf(seat int) *scripts.Script {
	if role := f.cast.bySeat[seat]; role != nil {
		return role.Script
	}
	return nil
}

// Roles returns the roles that hold now.
func (f *Fight) Roles() []scripts.Role { return edit.Roles(f.cast.seats) }

// IsNPC reports whether a seat is the game master's, and no player's. It stays so when its script has failed,
// or is a file that nobody has seated again.
func (f *Fight) IsNPC(seat int) bool {
	p := f.Position()
	if f.cast.playsItself(p, seat) {
		return true
	}
	if f.Record().Tag("NPC") == "" {
		return false
	}
	for _, pair := range slices.Backward(f.Record().NPCs()) {
		if slices.Contains(engine.Holders(p, pair.Text), seat) {
			return !scripts.IsPerson(pair.Value)
		}
	}
	return false
}

// People returns the seats that are due and that people play.
func (f *Fight) People() []int { return slices.DeleteFunc(engine.Waiting(f.Position()), f.PlaysItself) }

// FacesScript reports whether any of the seats that are due plays itself.
func (f *Fight) FacesScript() bool {
	return slices.ContainsFunc(engine.Waiting(f.Position()), f.PlaysItself)
}

// Speaker returns the first person who is due and has not chosen yet, or else whoever is due.
func (f *Fight) Speaker() int {
	for _, seat := range f.People() {
		if !f.hasChosen(seat) {
			return seat
		}
	}
	return f.Position().Next().Seat
}

// Closer returns the action with which the Speaker lets an open window close, if one is open.
func (f *Fight) Closer() (engine.Action, bool) {
	p := f.Position()
	if !p.Next().Need.IsChoice() {
		return 0, false
	}
	return p.Closer(f.Speaker())
}

// Seat gives a fighter or a team to a script or a person. A name that is not in the fight
// is allowed only while fighters may still be typed.
type Seat struct {
	scripts.Role
	FromStart bool // the script is taken through the moves so far, as if it had played them
	PlayOn    bool // it moves at once, if it is due
}

func (in Seat) begin(f *Fight, j job) error {
	p := f.Position()
	if in.Script != nil {
		if err := in.Script.Check(f.Record().Game); err != nil {
			return err
		}
	}
	seats, err := engine.SeatsOf(p, in.Name)
	if err == nil {
		in.Name = engine.TagName(p, in.Name, seats)
	} else if p.Next().Need != engine.Setup && f.Director() == nil {
		return notation.WithoutPlace(err)
	}
	since := f.Line().Depth()
	if in.FromStart {
		since = 0
	}
	if err := f.editor.Seat(in.Role, since); err != nil {
		return err
	}
	f.start(j)
	f.moment.handedOver = ""
	isReseated := func(s secret) bool { return slices.Contains(seats, s.seat) }
	f.moment.sealed = slices.DeleteFunc(slices.Clone(f.moment.sealed), isReseated)
	f.follow()
	if in.PlayOn && len(f.moment.sealed) > 0 {
		f.revealIfAllChosen()
	} else if in.PlayOn {
		f.job.run = &run{}
	}
	return nil
}

func (f *Fight) reportEmptyRoles() {
	for _, seat := range f.cast.seats {
		if _, err := engine.SeatsOf(f.Position(), engine.NameNow(f.Position(), seat.Name)); err != nil {
			f.call.report(EmptyRole{Err: err})
		}
	}
}

// HasScript reports whether a script or the game plays anyone in the fight.
func (f *Fight) HasScript() bool {
	for seat := range f.Position().Seats() {
		if f.PlaysItself(seat) {
			return true
		}
	}
	return false
}
