package edit

import (
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts"
)

// A Seat gives a fighter or a team to a script, or back to a person.
type Seat struct {
	scripts.Role
	Since int // the depth of the line at which it was given; 0 for the start
	// Trial is set for a seat that was given while studying. It holds everywhere
	// but at the end of the main line, and the NPC tag does not credit it.
	Trial bool
}

// Seats returns the seats that hold at the editor's place. Of two that name one fighter, the later stands.
func (e *Editor) Seats() []Seat {
	if !slices.ContainsFunc(e.seats, isTrial) || !e.AtEnd() {
		return e.seats
	}
	return slices.DeleteFunc(slices.Clone(e.seats), isTrial)
}

func isTrial(seat Seat) bool { return seat.Trial }

// Seat gives a role from the line at a depth on. At the end of the main line it goes into the NPC tag.
func (e *Editor) Seat(role scripts.Role, since int) error {
	seats := e.Seats()
	own := scripts.Outranking(e.place.Position, Roles(seats), role)
	if err := e.seat(Seat{Role: role, Since: since, Trial: !e.AtEnd()}); err != nil {
		return err
	}
	for _, seat := range seats {
		if !slices.Contains(own, seat.Role) {
			continue
		}
		seat.Trial = !e.AtEnd()
		if err := e.seat(seat); err != nil {
			return err
		}
	}
	return nil
}

// Recast sets the NPC tag, and seats what it names. A file stays seated wherever the tag still names it.
func (e *Editor) Recast(tag string) error {
	e.changing()
	if err := e.SetTag("NPC", tag); err != nil {
		return err
	}
	var seats []Seat
	for _, pair := range e.record.NPCs() {
		roles, _, _ := scripts.RolesOf(e.record.Scripts, []notation.Arg{pair}, e.record.Game)
		isNamed := func(seat Seat) bool { return seat.Script != nil && seat.Script.Label() == pair.Value }
		if at := slices.IndexFunc(e.seats, isNamed); at >= 0 {
			seats = append(seats, Seat{Role: scripts.Role{Name: pair.Text, Script: e.seats[at].Script}, Since: e.seats[at].Since})
		} else if roles != nil {
			seats = append(seats, Seat{Role: roles[0]})
		}
	}
	e.seats = seats
	return nil
}

// Roles returns the role of each seat.
func Roles(seats []Seat) (roles []scripts.Role) {
	for _, seat := range seats {
		roles = append(roles, seat.Role)
	}
	return roles
}

func (e *Editor) seat(seat Seat) error {
	e.changing()
	replaced := func(old Seat) bool { return notation.Same(old.Name, seat.Name) && (old.Trial || !seat.Trial) }
	e.seats = append(slices.DeleteFunc(slices.Clone(e.seats), replaced), seat)
	if seat.Trial {
		return nil
	}
	// The tag may also credit files that nobody has seated again.
	if err := e.holdSeated(seat.Script); err != nil {
		return err
	}
	if seat.Script == nil {
		return e.Credit(seat.Name, scripts.Person)
	}
	return e.Credit(seat.Name, seat.Script.Label())
}

// adoptTrialSeats makes real the seats of a variation that has become the main line.
func (e *Editor) adoptTrialSeats() error {
	for _, seat := range e.seats {
		if !seat.Trial {
			continue
		}
		seat.Trial = false
		if err := e.seat(seat); err != nil {
			return err
		}
	}
	return nil
}
