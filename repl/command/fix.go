package command

import (
	"fmt"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/amend"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
)

// fixCommand corrects the past.
func fixCommand(call *Call) error {
	amendment, err := amend.Read(call.Record(), call.Fight().Line().End(), call.Args)
	if err != nil {
		return err
	}
	leaveVariations(call)
	return call.Do(table.Fix(amendment))
}

const (
	mostListed   = 4 // of each kind of change
	oldLineStays = `The old line is kept whole as a variation: see "lines". "undo" takes the correction back.`
)

func firstFew[T any](all []T) []T { return all[:min(mostListed, len(all))] }

func showFixed(call *Call, u table.Fixed) {
	call.asked = ""
	switch {
	case u.Line == nil:
		call.Out.Indented("", screen.Plain, "Taken out: "+u.Old.Label())
	case u.Inserted:
		call.Out.Indented("", screen.Plain, "Put in: "+u.Line.Label())
	default:
		call.Out.Indented("", screen.Plain, "Corrected: "+u.Line.Label())
		call.Out.Indented("", screen.Quiet, "It was: "+u.Old.Label())
	}
	call.Out.Events("  ", u.Events)
	if len(u.LeftOut) > 0 {
		u.LeftOut[0].Joined = false
		call.Out.Indented("", screen.Plain, "Left out, since it no longer fits: "+notation.Print(u.LeftOut...))
	}
	showDropped(call, u.Skipped)
	for _, misfit := range firstFew(u.Variations) {
		call.Out.Line(screen.Plain, "In a variation, %s no longer fits: %v", misfit.Line.Label(), misfit.Why)
	}
	if u.Stop != nil { // The fight is carried on, and that has its own summary.
		return
	}
	if u.Kept > 0 {
		call.Out.Line(screen.Plain, "Kept after it: %s.", notation.Plural(u.Kept, "move"))
	}
	if u.KeptOld {
		call.Out.Line(screen.Quiet, oldLineStays)
	}
}

func showDropped(call *Call, dropped []*replays.Node) {
	for _, line := range firstFew(dropped) {
		call.Out.Indented("", screen.Harm, "Dropped, since it can no longer happen: "+line.Label())
	}
	if more := len(dropped) - mostListed; more > 0 {
		call.Out.Line(screen.Harm, "Dropped: %d more.", more)
	}
}

func showCarried(call *Call, u table.Carried) {
	call.asked = ""
	if u.Waiting > 0 {
		showWaiting(call, u)
		return
	}
	call.Out.Line(screen.Plain, "Kept after the correction: %s.", notation.Plural(u.TakenUp, "move"))
	showDropped(call, u.Dropped)
	for _, line := range firstFew(u.Altered) {
		call.Out.Indented("", screen.Plain, "With other dice: "+line.Label())
	}
	for _, line := range firstFew(u.Recalled) {
		call.Out.Indented("", screen.Plain, "Alive after all, and back with any scars: "+line.Label())
	}
	var changes []string
	for _, change := range u.Changes[:min(2*mostListed, len(u.Changes))] {
		changes = append(changes, fmt.Sprintf("%s %s (was %s)", change.Name, change.Is, change.Was))
	}
	if changes != nil {
		call.Out.Line(screen.Plain, "Now: %s.", strings.Join(changes, ", "))
	}
	if u.KeepsOld {
		call.Out.Line(screen.Quiet, oldLineStays)
	}
}

func showWaiting(call *Call, u table.Carried) {
	lines := notation.Plural(u.Waiting, "old line")
	switch {
	case u.Asks:
		call.Out.Line(screen.Note, "The correction calls for this first. Then the %s after it will be taken up.", lines)
	case u.GoesOn:
		call.Out.Line(screen.Note, "The fight is no longer over. Play it out, and the %s after it will be taken up.", lines)
	default:
		call.Out.Line(screen.Note, "Play on: the %s will be taken up as soon as that fits.", lines)
	}
}
