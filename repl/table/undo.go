package table

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// Undo takes back the last input that changed anything, with all that was played unasked after it.
// In a record that was resumed, it goes back to a person's last decision.
type Undo struct{}

func (Undo) begin(f *Fight, j job) error {
	if label, ok := f.withdraw(); ok {
		f.start(j)
		f.call.report(Undone{Label: label})
		return nil
	}
	f.finishBlocked()
	f.editor.Commit("a script's moves")
	label, err := f.editor.Undo()
	if errors.Is(err, edit.ErrNoUndo) {
		label, err = f.takeBack()
	}
	if err != nil {
		return err
	}
	f.start(j)
	f.call.report(Undone{Label: label})
	return nil
}

// takeBack undoes moves that are older than this sitting.
func (f *Fight) takeBack() (label string, err error) {
	n := f.lastDecision()
	if n == nil {
		return "", edit.ErrNoUndo
	}
	f.editor.TakeBack(n)
	return n.Label(), nil
}

// withdraw takes back what has not reached the record: a typed move that is blocked, or secret choices that wait.
func (f *Fight) withdraw() (label string, ok bool) {
	d := f.job.draft
	switch {
	case len(f.moment.sealed) > 0 || d != nil && d.secretRound:
		label = "the choices of this round"
	case d != nil && (d.line != nil || d.fix != nil) && !f.editor.Changing():
		label = f.job.label
	default:
		return "", false
	}
	f.moment.sealed = nil
	f.moment.asks = nil
	return label, true
}

// Redo puts back what Undo took.
type Redo struct{}

func (Redo) begin(f *Fight, j job) error {
	label, err := f.editor.Redo()
	if err != nil {
		return err
	}
	f.start(j)
	f.call.report(Redone{Label: label})
	return nil
}

// lastDecision returns the last line in which a person decided something, or nil if no move can be taken back.
func (f *Fight) lastDecision() *replays.Node {
	last := f.Line()
	if f.LookingBack() || last.Number == 0 {
		return nil
	}
	directed := f.direction.ownLines()
	for n := last; ; n = n.Parent {
		hasAlternatives := len(n.Parent.Children) > 1
		if hasAlternatives || !directed[n] && wasDecided(f.editor, n) {
			return n
		}
		if n.Parent.Number == 0 {
			return last // Scripts played it all, and one undo must not wipe the fight.
		}
	}
}

// wasDecided reports whether a person chose something in a line. A ruling or set-up is a person's too.
func wasDecided(editor *edit.Editor, n *replays.Node) bool {
	decided := false
	var c cast
	h := new(engine.Hand)
	h.Watch = func(p engine.Position, a engine.Action) {
		need := p.Next().Need
		if need == engine.Roll || h.Moves == 0 {
			return
		}
		c.update(p, editor.Seats())
		actor := p.Actor(a)
		hadChoice := need == engine.Over || !p.Forced(actor)
		if hadChoice && !c.playsItself(p, actor) {
			decided = true
		}
	}
	point := editor.Record().At(n.Parent)
	before := point.Actions
	point.Play(n, h) // Every line was verified as it entered the tree.
	return decided || point.Actions == before
}
