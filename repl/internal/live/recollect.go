package live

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
func (f *Fight) recollect(now *edit.Step) {
	m := &f.minds
	if m.recollected != nil && slices.Equal(m.recollected, f.cast.seats) {
		return
	}
	m.host.Forget()
	for known := range m.players {
		if spansRecord(known.script) {
			delete(m.players, known)
		}
	}
	m.rehearsing = true
	defer func() { m.rehearsing = false }()
	failed := map[mind]bool{} // To go on with one could take its whole time at each step.
	for _, step := range f.stepsSoFar(now) {
		if !spansRecord(step.Script) || failed[mindOf(step)] {
			continue
		}
		player, _ := f.startedPlayer(step)
		_, err := f.consult(player, f.matchAt(step), step)
		failed[mindOf(step)] = err != nil
	}
	if f.ctx.Err() == nil {
		m.recollected = f.cast.seats
	}
}

// stepsSoFar returns the steps of all the fights on the way to one that is about to be taken.
func (f *Fight) stepsSoFar(now *edit.Step) []*edit.Step {
	w := recordWalk{fight: f, start: f.Record().Root, point: f.Record().Start(), readers: map[mind]*stepReader{}}
	for _, n := range f.Line().Path() {
		w.pass(n)
	}
	if !f.job.ended && !now.IsEnd { // Otherwise the scripts are about to hear the end in earnest.
		w.tellEnd(f.editor.Place().Steps)
	}
	steps := append(w.steps, f.editor.Place().Steps...)
	if f.job.draft != nil {
		steps = append(steps, f.job.draft.steps...)
	}
	return steps
}

// A recordWalk collects the steps of a record's lines, and works out those that this sitting has not seen.
type recordWalk struct {
	fight   *Fight
	steps   []*edit.Step
	readers map[mind]*stepReader
	start   *replays.Node // of the fight that the walk is in
	point   replays.Point // after the last line
	untold  []*edit.Step  // in which scripts hear how the fight ended, until it is known that they did
}

func (w *recordWalk) pass(n *replays.Node) {
	steps, played := w.fight.editor.Steps(n)
	// A director may still keep the fight going, and then no script hears of an end.
	if n.StartsFight() || holdsEnd(steps) || w.fight.Record().Tag(directing.Tag) == "" {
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
	for seat, role := range castOf(p, w.fight.editor.Seats()).bySeat {
		if role != nil && spansRecord(role.Script) && n.Depth() > role.Since {
			steps = append(steps, &edit.Step{Fighter: p.Name(seat), Seat: seat, Script: role.Script, Fight: w.start})
		}
	}
	return steps
}

// read works out the steps of a line that was read from a file, or copied by a correction.
func (w *recordWalk) read(n *replays.Node) (steps []*edit.Step) {
	for _, like := range w.seated(n) {
		reader := w.readers[mindOf(like)]
		if reader == nil {
			reader = &stepReader{fight: w.fight, like: like}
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
		step.Past = w.fight.past(last)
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
