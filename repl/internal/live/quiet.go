package live

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// quietTag lists the roles whose scripts write no dialogue. To an older bout it is a tag like any other.
const quietTag = "QuietNPC"

// SeatWithVoice is a Seat that also says whether the script may write dialogue.
type SeatWithVoice struct {
	Seat
	Quiet bool
}

func (in SeatWithVoice) begin(f *Fight, j job) error {
	name := in.Name
	if seats, err := engine.SeatsOf(f.Position(), name); err == nil {
		name = CanonicalName(f.Position(), name, seats[0])
	}
	// A script that is only tried while studying does not give the main line's its voice back.
	if in.Quiet != f.IsQuiet(name) && (in.Quiet || f.editor.AtEnd()) {
		if err := f.setQuiet(name, in.Quiet); err != nil {
			return err
		}
	}
	return in.Seat.begin(f, j)
}

func (f *Fight) setQuiet(role string, quiet bool) error {
	var words []string
	for _, name := range f.quietRoles() {
		if !notation.Same(name, role) {
			words = append(words, notation.Quote(name))
		}
	}
	if quiet {
		words = append(words, notation.Quote(role))
	}
	return f.editor.SetTag(quietTag, strings.Join(words, " "))
}

// quietRoles returns the names in the tag. One that cannot be read silences nobody.
func (f *Fight) quietRoles() (names []string) {
	line, err := notation.Parse(f.Record().Tag(quietTag))
	if err != nil {
		return nil
	}
	for _, clause := range line.Clauses {
		for _, arg := range clause.Args {
			names = append(names, arg.Text)
		}
	}
	return names
}

// IsQuiet reports whether the script of the role with a name is kept from writing dialogue.
func (f *Fight) IsQuiet(role string) bool {
	return slices.ContainsFunc(f.quietRoles(), func(name string) bool { return notation.Same(name, role) })
}

// maySpeak reports whether what a seat's script says goes into the record.
func (f *Fight) maySpeak(seat int) bool {
	role := f.cast.bySeat[seat]
	return role == nil || !f.IsQuiet(role.Name)
}
