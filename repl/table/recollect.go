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

// recollect rebuilds me.memory and me.shared, unless they fit the fight's place already. It takes the scripts
// that have them through every fight on the way, in the order in which their fighters were asked.
func (ms *minds) recollect(now *edit.Step) {
	if ms.recollected != nil && slices.Equal(ms.recollected, ms.cast.seats) {
		return
	}
	ms.stage.host.Forget()
	for known := range ms.players {
		if spansRecord(known.script) {
			delete(ms.players, known)
		}
	}
	ms.stage.rehearsing = true
	defer func() { ms.stage.rehearsing = false }()
	failed := map[mind]bool{} // To go on with one could take its whole time at each step.
	for _, step := range ms.stepsSoFar(now) {
		if !spansRecord(step.Script) || failed[mindOf(step)] {
			continue
		}
		player, _ := ms.startedPlayer(step)
		_, err := ms.consult(player, ms.stage.matchAt(step), step)
		failed[mindOf(step)] = err != nil
	}
	if ms.stage.call.ctx.Err() == nil {
		ms.recollected = ms.cast.seats
	}
}

// stepsSoFar returns the steps of all the fights on the way to one that is about to be taken.
func (ms *minds) stepsSoFar(now *edit.Step) []*edit.Step {
	record := ms.editor.Record()
	w := recordWalk{stage: ms.stage, start: record.Root, point: record.Start(), readers: map[mind]*stepReader{}}
	for _, n := range ms.editor.Place().Line.Path() {
		w.pass(n)
	}
	if !ms.job.ended && !now.IsEnd { // Otherwise the scripts are about to hear the end in earnest.
		w.tellEnd(ms.editor.Place().Steps)
	}
	steps := append(w.steps, ms.editor.Place().Steps...)
	if ms.job.draft != nil {
		steps = append(steps, ms.job.draft.steps...)
	}
	return steps
}

// A recordWalk collects the steps of a record's lines, and works out those that this sitting has not seen.
type recordWalk struct {
	stage   *stage
	steps   []*edit.Step
	readers map[mind]*stepReader
	start   *replays.Node // of the fight that the walk is in
	point   replays.Point // after the last line
	untold  []*edit.Step  // in which scripts hear how the fight ended, until it is known that they did
}

func (w *recordWalk) pass(n *replays.Node) {
	steps, played := w.stage.editor.Steps(n)
	// A director may still keep the fight going, and then no script hears of an end.
	if n.StartsFight() || holdsEnd(steps) || w.stage.editor.Record().Tag(directing.Tag) == "" {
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
	for seat, role := range castOf(p, w.stage.editor.Seats()).bySeat {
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
		reader := w.readers[mindOf(like)]
		if reader == nil {
			reader = &stepReader{stage: w.stage, like: like}
			w.readers[mindOf(like)] = reader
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
		step.Seed = w.stage.dice.Luck.seedAt(step.Actions)
		step.Past = w.stage.past(last)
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
