package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// spansRecord reports whether a script is rehearsed from the record's start, together with the others like it.
func spansRecord(script *scripts.Script) bool { return script.HasMemory() && !script.Driven() }

// rebuildMemory rebuilds me.memory and me.shared, unless they fit the fight's place already. It takes the scripts
// that have them through every fight on the way, in the order in which their fighters were asked.
// IsEnding says that they are about to hear how the fight ended.
func (sp *scriptPlayers) rebuildMemory(isEnding bool) {
	if sp.memorySeats != nil && slices.Equal(sp.memorySeats, sp.cast.seats) {
		return
	}
	sp.env.host.Forget()
	for known := range sp.started {
		if spansRecord(known.script) {
			delete(sp.started, known)
		}
	}
	sp.env.rehearsing = true
	defer func() { sp.env.rehearsing = false }()
	failed := map[playerKey]bool{} // To go on with one could take its whole time at each step.
	unsown := sp.seedingsSoFar()
	for _, step := range sp.stepsSoFar(isEnding) {
		for len(unsown) > 0 && unsown[0].isBefore(step) {
			unsown[0].sow()
			unsown = unsown[1:]
		}
		if !spansRecord(step.Script) || failed[keyOf(step)] {
			continue
		}
		player, _ := sp.startedPlayer(step)
		_, err := sp.consult(player, sp.env.matchAt(step), step)
		failed[keyOf(step)] = err != nil
	}
	for _, last := range unsown {
		last.sow()
	}
	if sp.env.call.ctx.Err() == nil {
		sp.memorySeats = sp.cast.seats
	}
}

// stepsSoFar returns the steps of all the fights on the way to one that is about to be taken.
func (sp *scriptPlayers) stepsSoFar(isEnding bool) []*edit.Step {
	record := sp.editor.Record()
	w := recordWalk{env: sp.env, start: record.Root, point: record.Start(), readers: map[playerKey]*stepReader{}}
	for _, n := range sp.editor.Place().Line.Path() {
		w.pass(n)
	}
	if !sp.job.ended && !isEnding { // Otherwise the scripts are about to hear the end in earnest.
		w.tellEnd(sp.editor.Place().Steps)
	}
	steps := append(w.steps, sp.editor.Place().Steps...)
	if sp.job.draft != nil {
		steps = append(steps, sp.job.draft.steps...)
	}
	return steps
}

// A recordWalk collects the steps of a record's lines, and works out those that this sitting has not seen.
type recordWalk struct {
	env     *scriptEnv
	steps   []*edit.Step
	readers map[playerKey]*stepReader
	start   *replays.Node // of the fight that the walk is in
	point   replays.Point // after the last line
	untold  []*edit.Step  // in which scripts hear how the fight ended, until it is known that they did
}

func (w *recordWalk) pass(n *replays.Node) {
	steps, played := w.env.editor.Steps(n)
	// A director may still keep the fight going, and then no script hears of an end.
	if n.StartsFight() || holdsEnd(steps) || w.env.editor.Record().Tag(directing.Tag) == "" {
		w.tellEnd(steps)
	}
	if !played {
		steps = w.read(n)
	}
	w.steps = append(w.steps, steps...)
	wasOver := engine.IsOver(w.point.Position)
	w.point.Play(n, nil) // Every line was verified as it entered the tree.
	if !engine.IsOver(w.point.Position) {
		w.untold = nil
	} else if !wasOver {
		w.untold = w.endSteps(n)
	}
	if n.StartsFight() {
		w.start = n
		clear(w.readers)
	}
}

// seated returns a blank step for each fighter whose script spans the record and held its seat at a line.
func (w *recordWalk) seated(n *replays.Node) (steps []*edit.Step) {
	p := w.point.Position
	for seat, role := range castOf(p, w.env.editor.Seats()).bySeat {
		if role != nil && spansRecord(role.Script) && n.Depth() > role.Since {
			step := &edit.Step{Fighter: engine.ID(p, seat), Seat: seat, Script: role.Script, Fight: w.start}
			steps = append(steps, step)
		}
	}
	return steps
}

// read works out the steps of a line that was read from a file, or copied by a correction.
func (w *recordWalk) read(n *replays.Node) (steps []*edit.Step) {
	for _, like := range w.seated(n) {
		reader := w.readers[keyOf(like)]
		if reader == nil {
			reader = &stepReader{env: w.env, like: like}
			w.readers[keyOf(like)] = reader
		}
		if reader.after != n.Parent {
			reader.point = w.point.Copy()
			reader.after = n.Parent
		}
		steps = append(steps, reader.read(n)...)
	}
	// Those that were asked at the same action stay in the order of their seats.
	slices.SortStableFunc(steps, func(a, b *edit.Step) int { return a.Actions - b.Actions })
	return steps
}

// endSteps returns the steps in which scripts hear that the last line has ended the fight.
func (w *recordWalk) endSteps(last *replays.Node) []*edit.Step {
	steps := w.seated(last)
	for _, step := range steps {
		step.IsEnd = true
		step.Position = engine.SeenBy(w.point.Position, step.Seat).CopyTo(nil)
		step.Actions = w.point.Actions
		step.Seed = w.env.dice.Luck.seedAt(step.Actions)
		step.Past = w.env.past(last)
	}
	return steps
}

// tellEnd adds the untold steps, unless the next steps hold those that were really taken.
func (w *recordWalk) tellEnd(next []*edit.Step) {
	if !holdsEnd(next) {
		w.steps = append(w.steps, w.untold...)
	}
	w.untold = nil
}

func holdsEnd(steps []*edit.Step) bool {
	return slices.ContainsFunc(steps, func(step *edit.Step) bool { return step.IsEnd })
}
