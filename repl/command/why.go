package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/screen"
)

// whyCommand shows the last decision of an NPC, or of the one with a name.
func whyCommand(call *Call) error {
	name := PathOf(call.Args)
	id := ""
	if name != "" {
		seat, err := oneFighter(call.Position(), name)
		if err != nil {
			return err
		}
		name = call.Position().Name(seat)
		id = engine.ID(call.Position(), seat)
	}
	d, found := call.Fight().LastDecision(id)
	if !found {
		return fmt.Errorf("%s has made no decision on the way here since the record was opened or corrected",
			cmp.Or(name, "a script"))
	}
	decider := "the default player"
	if d.Script != nil {
		decider = cmp.Or(d.Decider, "the built-in player "+d.Script.Name)
	}
	call.Out.Line(screen.Plain, "%s chose %s in round %d, when asked for: %s.",
		aliasOf(call.Position(), d.Fighter), d.Choice, d.Round, d.Asking)
	call.Out.Indented("  ", screen.Plain, "Decided by "+decider+".")
	call.Out.Indented("  ", screen.Plain, "Options: "+strings.Join(d.Options, ", "))
	for _, text := range d.Printed {
		call.Out.Verbatim(screen.Plain, "  Printed: "+text)
	}
	return nil
}

// Propose returns what the script of the fighter with a name would choose and say, and shows what it prints.
func Propose(call *Call, name string) (move string, said []string, err error) {
	seat, err := oneFighter(call.Position(), name)
	if err != nil {
		return "", nil, err
	}
	proposal, err := call.Table.Propose(call.Ctx, seat)
	for _, text := range proposal.Printed {
		call.Print(text)
	}
	return proposal.Choice, proposal.Said, err
}
