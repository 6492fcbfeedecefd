package table

import (
	"iter"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// rehearse takes a script through earlier steps, silently, so that it remembers what it did then.
func (sp *scriptPlayers) rehearse(player engine.Player, steps iter.Seq[*edit.Step]) {
	sp.env.rehearsing = true
	defer func() { sp.env.rehearsing = false }()
	for step := range steps {
		// A failure shows when the script is asked in earnest. To go on could take its whole time at each step.
		if _, err := sp.consult(player, sp.env.matchAt(step), step); err != nil {
			return
		}
	}
}

// earlierSteps returns the steps that came before one, for the same script and fighter in the same fight.
func (sp *scriptPlayers) earlierSteps(now *edit.Step) iter.Seq[*edit.Step] {
	return func(yield func(*edit.Step) bool) {
		since := sp.cast.bySeat[now.Seat].Since
		reader := stepReader{env: sp.env, like: now}
		yieldOwn := func(steps []*edit.Step) bool {
			for _, step := range steps {
				if keyOf(step) == keyOf(now) && !yield(step) {
					return false
				}
			}
			return true
		}
		for _, n := range sp.editor.Place().Line.Path()[max(0, now.Fight.Depth()-1):] {
			steps, played := sp.editor.Steps(n)
			if !played && n.Depth() > max(since, now.Fight.Depth()) {
				steps = reader.read(n)
			}
			if !yieldOwn(steps) {
				return
			}
		}
		yieldOwn(sp.editor.Place().Steps)
	}
}

// A stepReader works out one fighter's steps for lines that were read from a file.
type stepReader struct {
	env  *scriptEnv
	like *edit.Step // names the script, the fighter and the fight

	point  replays.Point
	after  *replays.Node // the line that point is after
	passed bool          // the fighter has let the open window go, unwritten
}

func (r *stepReader) read(n *replays.Node) (steps []*edit.Step) {
	if r.after != n.Parent {
		r.point = r.env.editor.Record().At(n.Parent)
	}
	r.after = n
	past := r.env.past(n.Parent)
	h := &engine.Hand{Log: new(engine.Log)}
	roundStart := r.point.Actions
	h.Watch = func(p engine.Position, a engine.Action) {
		seat, isThere := engine.SeatWithID(p, r.like.Fighter)
		if !isThere {
			return
		}
		if p.Next().Need != engine.Secret || len(engine.Waiting(p)) == p.Seats() {
			roundStart = h.Actions
		}
		if !r.wasAsked(p, seat, a) {
			return
		}
		step := *r.like
		step.Seat = seat
		step.IsEnd = false
		step.Position = engine.SeenBy(p, seat).CopyTo(nil)
		step.Actions = h.Actions
		if r.facesPerson(p) {
			step.Actions = roundStart // A script that answers a typed choice is asked as of the round's start.
		}
		step.Seed = r.env.dice.Luck.seedAt(step.Actions)
		inLine := slices.Clip(h.Log.Events)
		step.Past = func() []engine.Event { return append(past(), inLine...) }
		steps = append(steps, &step)
	}
	r.point.Play(n, h) // Every line was verified as it entered the tree.
	return steps
}

// wasAsked reports whether the seat had been asked for a choice when the action a came at p.
func (r *stepReader) wasAsked(p engine.Position, seat int, a engine.Action) bool {
	closer, inWindow := p.Closer(seat)
	if !inWindow {
		r.passed = false
	}
	if need := p.Next().Need; !need.IsChoice() || need == engine.Partial || r.passed {
		return false
	}
	actor := p.Actor(a)
	if actor == seat {
		return true
	}
	if !inWindow || len(p.Write(nil, closer)) > 0 {
		return false
	}
	// Its passing is not written while others may still answer.
	// Scripts answer in the order of their seats, and before people.
	closesAll := p.Label(a) == p.Label(closer)
	r.passed = closesAll || actor > seat || !castOf(p, r.env.editor.Seats()).playsItself(p, actor)
	return r.passed
}

func (r *stepReader) facesPerson(p engine.Position) bool {
	if p.Next().Need != engine.Secret {
		return false
	}
	cast := castOf(p, r.env.editor.Seats())
	for seat := range p.Seats() {
		if !cast.playsItself(p, seat) {
			return true
		}
	}
	return false
}
