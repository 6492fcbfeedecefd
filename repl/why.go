package repl

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
)

// why shows the last decision of an NPC, or of the one with a name.
func (v view) why(name string) error {
	id := ""
	if name != "" {
		seat, err := oneFighter(v.fight.Position(), name)
		if err != nil {
			return err
		}
		name = v.fight.Position().Name(seat)
		id = engine.ID(v.fight.Position(), seat)
	}
	d, found := v.fight.LastDecision(id)
	if !found {
		return fmt.Errorf("%s has made no decision on the way here since the record was opened or corrected",
			cmp.Or(name, "a script"))
	}
	decider := "the default player"
	if d.Script != nil {
		decider = cmp.Or(d.Decider, "the built-in player "+d.Script.Name)
	}
	v.out.Line(screen.Plain, "%s chose %s in round %d, when asked for: %s.",
		aliasOf(v.fight.Position(), d.Fighter), d.Choice, d.Round, d.Asking)
	v.out.Indented("  ", screen.Plain, "Decided by "+decider+".")
	v.out.Indented("  ", screen.Plain, "Options: "+strings.Join(d.Options, ", "))
	for _, text := range d.Printed {
		v.out.Verbatim(screen.Plain, "  Printed: "+text)
	}
	return nil
}

// Ask implements scripts.Asker.
func (d *driver) Ask(name string) (move string, said []string, err error) {
	s := d.session
	seat, err := oneFighter(s.position(), name)
	if err != nil {
		return "", nil, err
	}
	proposal, err := s.fight.Propose(s.ctx, seat)
	for _, text := range proposal.Printed {
		d.show(text)
	}
	return proposal.Choice, proposal.Said, err
}
