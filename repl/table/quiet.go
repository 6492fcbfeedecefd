package table

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
)

// quietTag lists the roles whose scripts write no dialogue.
const quietTag = "QuietNPC"

// SeatWithVoice is a Seat that also says whether the script may write dialogue.
type SeatWithVoice struct {
	Seat
	Quiet bool
}

func (in SeatWithVoice) begin(f *Fight, j job) error {
	name := in.Name
	if seats, err := engine.SeatsOf(f.Position(), name); err == nil {
		name = engine.TagName(f.Position(), name, seats)
	}
	// A script that is only tried while studying does not give the main line's its voice back.
	if in.Quiet != f.IsQuiet(name) && (in.Quiet || f.editor.AtEnd()) {
		if err := f.voices.setQuiet(name, in.Quiet); err != nil {
			return err
		}
	}
	return in.Seat.begin(f, j)
}

// IsQuiet reports whether the script of the role with a name is kept from writing dialogue.
func (f *Fight) IsQuiet(role string) bool { return f.voices.isQuiet(role) }

// voices reads and writes the QuietNPC tag.
type voices struct{ editor *edit.Editor }

func (v voices) setQuiet(role string, quiet bool) error {
	var words []string
	for _, name := range v.quietRoles() {
		if !notation.Same(name, role) {
			words = append(words, notation.Quote(name))
		}
	}
	if quiet {
		words = append(words, notation.Quote(role))
	}
	return v.editor.SetTag(quietTag, strings.Join(words, " "))
}

// quietRoles returns the names in the tag. One that cannot be read silences nobody.
func (v voices) quietRoles() (names []string) {
	line, err := notation.Parse(v.editor.Record().Tag(quietTag))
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

func (v voices) isQuiet(role string) bool {
	return slices.ContainsFunc(v.quietRoles(), func(name string) bool { return notation.Same(name, role) })
}

// maySpeak reports whether what is said in a role, which may be nil, goes into the record.
func (v voices) maySpeak(role *edit.Seat) bool { return role == nil || !v.isQuiet(role.Name) }
