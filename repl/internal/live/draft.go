package live

import (
	"errors"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// A draft is a move that is not in the record yet. It is played on a copy of the position, and if that stops
// for an answer, it is played again from its start once the answer is in. So nothing ever waits in mid-move.
type draft struct {
	// It is one of these four.
	line        *Line
	actions     []engine.Action
	secretRound bool
	fix         *Fix

	automatic bool // nobody typed it
	ahead     bool // a person answered it ahead of time
	formality bool // there was nothing to choose
	strays    int  // the closing words of the line that came after their windows had closed

	answers []answer        // for the rolls and secret choices that it leaves out, in their order
	stopped engine.Position // at the roll that it waits for
	steps   []*edit.Step
	said    []string
	seeded  bool // the seed decided some of it
	manual  bool // dice were asked for

	remembered bool // one of its steps was put to a player that keeps what it is told
}

// An answer is the faces of a roll, with nil for those of the seed, or a secret choice.
type answer struct {
	faces  []int
	secret *secret
}

// asked reports whether a script has been asked about the draft, which may be nil.
func (d *draft) asked() bool { return d != nil && d.remembered }

// dropDraft gives up the move in hand. Scripts that were asked about it must not remember it.
func (f *Fight) dropDraft() {
	asked := f.job.draft.asked()
	f.job.draft = nil
	if asked {
		f.forget()
	}
}

// A turn is one try at playing a draft.
type turn struct {
	draft    *draft
	hand     engine.Hand
	position engine.Position
	log      engine.Log
	answered int // how many of the draft's answers have been used
}

func (f *Fight) newTurn(d *draft) *turn {
	return f.turnAt(d, f.Position(), f.editor.Place().Point.Rolls)
}

func (f *Fight) turnAt(d *draft, from engine.Position, rolls int) *turn {
	t := &turn{draft: d, position: from.CopyTo(nil)}
	t.hand = engine.Hand{
		Log:       &t.log,
		Writing:   true,
		Rolls:     rolls,
		Speaker:   f.speakerIn(d.retry()),
		TableDice: f.dice.Manual,
		Roll:      func(p engine.Position, step engine.Step) ([]int, error) { return f.facesFor(t, p, step) },
		Secret:    func(seat int) (engine.Action, error) { return f.secretFor(t, seat) },
	}
	t.hand.Begin(t.position)
	return t
}

// nextAnswer returns the answer that an earlier try got at this point.
func (t *turn) nextAnswer() (answer, bool) {
	if t.answered == len(t.draft.answers) {
		return answer{}, false
	}
	t.answered++
	return t.draft.answers[t.answered-1], true
}

func (t *turn) remember(a answer) {
	t.draft.answers = append(t.draft.answers, a)
	t.answered++
}

// playDraft tries the move in hand, and keeps it unless it fails or is blocked.
func (f *Fight) playDraft() error {
	d := f.job.draft
	var t *turn
	var err error
	switch {
	case d.fix != nil:
		return f.playFix(d)
	case d.line != nil && f.passesDirector(d.line.Clauses):
		f.queueBehindWindow()
		return nil
	case d.line != nil:
		t, err = f.tryLine(d)
	case d.secretRound:
		t, err = f.trySecretRound(d)
	default:
		t, err = f.tryActions(d)
	}
	switch {
	case errors.Is(err, errBlocked):
		return nil
	case err != nil && d.line != nil && f.waitsOnAutomatic(d.line.Clauses, err):
		f.queueBehindWindow()
		return nil
	case err != nil:
		f.job.blocked = nil
		return err
	}
	if d.line != nil && d.strays == len(d.line.Clauses) {
		f.formalities -= d.strays
		f.job.draft = nil
		return f.keepComment(d)
	}
	if err := f.keep(t); err != nil {
		return err
	}
	f.job.draft = nil
	if d.automatic {
		f.job.run.actions += t.hand.Actions
	} else if t.hand.Moves > 0 { // After set-up, more of it may follow.
		f.job.run = &run{withinMove: d.retry() != nil}
	}
	return nil
}

func (f *Fight) tryActions(d *draft) (*turn, error) {
	t := f.newTurn(d)
	for _, a := range d.actions {
		t.hand.Do(a)
	}
	return t, t.hand.Finish()
}

// keep puts a turn into the record, and reports it.
func (f *Fight) keep(t *turn) error {
	d := t.draft
	before := f.Position()
	written := t.hand.Written
	joins := d.automatic && replays.ContinuesLine(before)
	if len(written) > 0 && !(joins && f.editor.Joinable(written)) {
		f.seal()
	}
	if d.line != nil && t.hand.Moves > 0 && f.Line().Number == 0 {
		f.reportEmptyRoles()
	}
	if len(written) == 0 && f.job.label == "" && d.actions != nil {
		f.job.label = before.Name(before.Actor(d.actions[0])) + " " + before.Label(d.actions[0])
	}
	move := edit.Move{Clauses: written, Position: t.position, Steps: d.steps}
	if d.line != nil {
		move.Intro = d.line.Intro
		move.Apart = d.line.Apart
	}
	if err := errors.Join(f.tagDice(d), f.editor.Write(move)); err != nil {
		return err
	}
	f.job.ended = engine.IsOver(t.position) && (f.job.ended || !engine.IsOver(before))
	f.job.moved = true
	f.afterMove(d, joins)
	if len(written) > 0 && f.Line().StartsFight() {
		f.moment.fightStart = nil
	}
	f.stepForward()
	if err := f.speak(Played{Said: d.said, Events: t.log.Events, Automatic: d.automatic, AnsweredAhead: d.ahead}); err != nil {
		return err
	}
	return f.keepComment(d)
}

func (f *Fight) keepComment(d *draft) error {
	if d.line == nil || !d.line.HasComment {
		return nil
	}
	return f.editor.Comment(d.line.Comment)
}

func (f *Fight) afterMove(d *draft, inWindow bool) {
	f.moment.sealed = nil
	f.moment.handedOver = ""
	if d.line != nil {
		f.formalities = 0
	} else if d.formality && inWindow {
		f.formalities++
	}
}

// speak records scripts' dialogue as comments, and reports it with the events that follow it.
func (f *Fight) speak(played Played) error {
	for _, text := range played.Said {
		if err := f.editor.Comment(text); err != nil {
			return err
		}
	}
	f.report(played)
	return nil
}

// seal ends the open line, if there is one.
func (f *Fight) seal() {
	before := f.Line()
	line, startsVariation := f.editor.Seal()
	if line == nil {
		return
	}
	if line != before && f.moment.fightStart == before {
		f.moment.fightStart = line
	}
	f.stepForward()
	f.report(Wrote{Line: line, StartsVariation: startsVariation})
}

// Try plays clauses on a copy, as far as they go without a roll or a secret choice that they leave out.
// Explicit reports whether their first effect was one that they spell out.
func (f *Fight) Try(clauses []notation.Clause) (explicit bool, err error) {
	implied := false
	h := engine.DryHand()
	h.Speaker = f.Speaker()
	h.TableDice = f.dice.Manual
	h.Watch = func(engine.Position, engine.Action) { implied = implied || h.Moves == 0 }
	err = h.Play(f.Position().CopyTo(nil), clauses)
	return h.Moves > 0 && !implied, err
}
