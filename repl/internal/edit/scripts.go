package edit

import (
	"slices"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts"
)

// Hold puts scripts into the record. Each replaces any that it had of that name.
func (e *Editor) Hold(added ...notation.Script) error {
	held := notation.WithScripts(e.record.Scripts, added...)
	if slices.Equal(held, e.record.Scripts) {
		return nil
	}
	e.changing()
	e.record.Scripts = held
	e.revise()
	e.substantial = e.substantial || e.record.Root.End().Number > 0
	return e.measure()
}

// holdSeated brings along a script that another record held, since the NPC tag is about to name it.
func (e *Editor) holdSeated(script *scripts.Script) error {
	if script == nil || !script.IsEmbedded || scripts.Holds(e.record.Scripts, script.Name) {
		return nil
	}
	pack, err := script.Pack()
	if err != nil {
		return err
	}
	return e.Hold(pack.Scripts...)
}

// Credit makes the NPC tag name a script for a fighter or a team, and changes no seat.
func (e *Editor) Credit(name, script string) error {
	return e.SetTag("NPC", scripts.TagWith(e.record.NPCs(), name, script))
}
