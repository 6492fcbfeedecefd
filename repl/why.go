package repl

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
)

// why shows the last decision of an NPC, or of the one with a name.
func (s *session) why(name string) error {
	if name != "" {
		seat, err := s.oneFighter(name)
		if err != nil {
			return err
		}
		name = s.position().Name(seat)
	}
	d, found := s.fight.LastDecision(name)
	if !found {
		return fmt.Errorf("%s has made no decision on the way here since the record was opened or corrected",
			cmp.Or(name, "a script"))
	}
	decider := "the default player"
	if d.Script != nil {
		decider = cmp.Or(d.Decider, "the built-in player "+d.Script.Name)
	}
	s.out.Line(screen.Plain, "%s chose %s in round %d, when asked for: %s.",
		s.aliasOf(d.Fighter), d.Choice, d.Round, d.Asking)
	s.out.Indented("  ", screen.Plain, "Decided by "+decider+".")
	s.out.Indented("  ", screen.Plain, "Options: "+strings.Join(d.Options, ", "))
	for _, text := range d.Printed {
		s.out.Verbatim(screen.Plain, "  Printed: "+text)
	}
	return nil
}

// oneFighter returns the seat that a name stands for.
func (s *session) oneFighter(name string) (int, error) {
	seats, err := engine.SeatsOf(s.position(), name)
	if err != nil {
		return 0, errors.New(err.Error()) // Its place is not within any line.
	}
	if len(seats) != 1 {
		return 0, fmt.Errorf("%s is %d fighters; want one, such as %s", name, len(seats), s.position().Name(seats[0]))
	}
	return seats[0], nil
}

// Ask implements scripts.Asker.
func (d *driver) Ask(name string) (move string, said []string, err error) {
	s := d.session
	seat, err := s.oneFighter(name)
	if err != nil {
		return "", nil, err
	}
	proposal, err := s.fight.Propose(s.ctx, seat)
	for _, text := range proposal.Printed {
		d.show(text)
	}
	return proposal.Choice, proposal.Said, err
}
