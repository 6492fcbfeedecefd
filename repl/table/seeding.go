package table

import (
	"context"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// A seeding is a driver's addition to a script's memory. It belongs to the line after which it was made,
// and is made again there whenever the memory is rebuilt.
type seeding struct {
	memory  scripts.Memory
	seed    *scripts.Seed
	line    *replays.Node
	actions int // that the record had by then
}

func (s seeding) sow() { s.memory.Add(s.seed) }

func (s seeding) isBefore(step *edit.Step) bool {
	if step.IsEnd { // A script hears of the end as soon as the last action is made.
		return s.actions < step.Actions
	}
	return s.actions <= step.Actions
}

// seedingsSoFar returns those on the way to the fight's place, in the order of their places.
func (sp *scriptPlayers) seedingsSoFar() []seeding {
	if len(sp.seedings) == 0 {
		return nil
	}
	path := sp.editor.Place().Line.Path()
	isElsewhere := func(s seeding) bool { return s.line.Parent != nil && !slices.Contains(path, s.line) }
	seedings := slices.DeleteFunc(slices.Clone(sp.seedings), isElsewhere)
	slices.SortStableFunc(seedings, func(a, b seeding) int { return a.actions - b.actions })
	return seedings
}

// Memory returns what a seat's script remembers at the fight's place, after adding any seed to it.
func (t *Table) Memory(ctx context.Context, seat int, seed *scripts.Seed) (scripts.Memory, error) {
	f := t.fight
	p := f.Position()
	script := f.ScriptOf(seat)
	if script == nil {
		return scripts.Memory{}, fmt.Errorf("no script plays %s: seat one first, with bout.npc", p.Name(seat))
	}
	f.call.begin(ctx)
	defer f.call.end()
	f.players.rebuildMemory(false)
	memory := scripts.Memory{Host: &f.env.host, Script: script, Fighter: engine.ID(p, seat)}
	if seed == nil {
		return memory, nil
	}
	memory.Add(seed)
	if !script.Driven() { // The memory of a driver's own function is never rebuilt.
		f.players.seedings = append(f.players.seedings, seeding{memory: memory, seed: seed, line: f.Line(), actions: f.actionsSoFar()})
	}
	return memory, nil
}
