package scripts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
)

// This file holds what the expert needs in order to practise against scripts.

// IsExpert reports whether a script is the built-in expert.
func (s *Script) IsExpert() bool { return s.native != nil && slices.Contains(expertNames, s.Name) }

// CanSpar reports whether the expert can practise against a script. It plays the seats of the others itself:
// its own, and those of a driver's functions, which cannot leave their driver.
func (s *Script) CanSpar() bool {
	if s.native != nil {
		return !s.IsExpert()
	}
	return s.driven == nil
}

// Identity returns a text that tells a script from any other: its parameters, its source and its modules.
// Words are as for Pack.
func (s *Script) Identity(words ...string) string {
	pack, err := s.Pack(words...)
	if err != nil {
		return fmt.Sprintf("%q %q %q", s.Reference(), s.Source, err)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%q", pack.Value)
	for _, script := range pack.Scripts {
		fmt.Fprintf(&text, " %q %q", script.Name, script.Source)
	}
	return text.String()
}

// callWork is what a call of a script takes besides its instructions, in seconds of one ordinary core.
const callWork = 6e-6

// eventInstructions is what Work counts for telling a script of an event.
const eventInstructions = 40

// CountLines adds to Work the reading of some lines from a director, and the seating of any newcomers.
func (h *Host) CountLines(lines int, p engine.Position) {
	const (
		lineInstructions = 200
		seatInstructions = 20
	)
	h.instructions += lines * (lineInstructions + seatInstructions*p.Seats())
}

// Work returns what the host's policies, directors and experts have taken since it was last called, in seconds of
// one ordinary core. It is counted and not timed.
func (h *Host) Work() float64 {
	work := float64(instructionWork * float64(h.instructions))
	work += float64(callWork * float64(h.calls))
	work += h.expertise.work
	h.instructions = 0
	h.calls = 0
	h.expertise.work = 0
	return work
}
