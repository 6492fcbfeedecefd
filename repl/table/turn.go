package table

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/internal/edit"
	"github.com/bout/bout/replays"
)

// A turn is one try at playing a draft, on a copy of the position.
type turn struct {
	fight    *Fight
	draft    *draft
	hand     engine.Hand
	position engine.Position
	log      engine.Log
	actors   []string // the IDs of the fighters who have chosen something
	answered int      // how many of the draft's answers have been used
}

// newTurn starts a try at the fight's position.
func newTurn(f *Fight, d *draft) *turn {
	return newTurnAt(f, d, f.Position(), f.editor.Place().Point.Rolls)
}

// newTurnAt starts a try at a position that the record has reached after so many dice.
func newTurnAt(f *Fight, d *draft, from engine.Position, rolls int) *turn {
	t := &turn{fight: f, draft: d, position: from.CopyTo(nil)}
	t.hand = engine.Hand{
		Log:       &t.log,
		Writing:   true,
		Rolls:     rolls,
		Speaker:   f.speakerIn(d.retry()),
		TableDice: f.dice.Manual,
		Roll:      t.facesFor,
		Secret:    t.secretFor,
		Watch:     t.noteActor,
	}
	t.hand.Begin(t.position)
	return t
}

func (t *turn) noteActor(p engine.Position, a engine.Action) {
	if need := p.Next().Need; need != engine.Roll && need != engine.Partial && p.Actor(a) < p.Seats() {
		t.actors = append(t.actors, engine.ID(p, p.Actor(a)))
	}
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

// keep puts the turn into the record, and reports it.
func (t *turn) keep() error {
	f := t.fight
	d := t.draft
	before := f.Position()
	written := t.hand.Written
	if err := f.checkNames(before, t.position); err != nil {
		return err
	}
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
	if _, isSeeded := f.dice.Luck.Seed(); !isSeeded && t.hand.Moves > 0 && f.job.by.Mode != Record && f.editor.AtEnd() {
		d.seeded = true // The scripts' seed also tells this fight from another with the same moves.
	}
	if err := errors.Join(f.dice.tag(f.editor, d), f.editor.Write(move)); err != nil {
		return err
	}
	f.job.ended = engine.IsOver(t.position) && (f.job.ended || !engine.IsOver(before))
	f.dice.Luck.reached = max(f.dice.Luck.reached, f.editor.Place().Point.Actions)
	f.job.moved = true
	if f.Line().Branch() == nil || len(f.moment.sealed) > 0 {
		f.voidSecrets()
	}
	f.moment.handedOver = ""
	if d.line != nil {
		f.formalities = 0
	} else if d.formality {
		f.formalities++
	}
	if len(written) > 0 && f.Line().StartsFight() {
		f.moment.fightStart = nil
	}
	f.stepForward()
	f.closeAnswered(t.actors)
	played := Played{Said: d.said, Events: t.log.Events, Automatic: d.automatic, AnsweredAhead: d.ahead}
	if err := f.speak(played); err != nil {
		return err
	}
	return d.keepComment(f.editor)
}

func (t *turn) playActions() error {
	for _, a := range t.draft.actions {
		t.hand.Do(a)
	}
	return t.hand.Finish()
}

// playClauses plays typed clauses, under a guard if they come from a side.
func (t *turn) playClauses(clauses []notation.Clause) error {
	f := t.fight
	if f.job.by.IsMaster() || t.draft.isVetted {
		return t.hand.Play(t.position, clauses)
	}
	s := f.job.side
	if err := s.rehearse(clauses); err != nil {
		return err
	}
	return s.playGuarded(&t.hand, t.position, clauses)
}

// checkNames refuses a move after which a fighter could be taken for a team. A saved record may hold one already.
func (f *Fight) checkNames(before, after engine.Position) error {
	if f.job.by.Mode == Record || slices.Equal(namesAndTeams(before), namesAndTeams(after)) {
		return nil
	}
	for seat := range after.Seats() {
		was, wasThere := engine.SeatWithID(before, engine.ID(after, seat))
		if engine.HidesTeam(after, seat) && !(wasThere && engine.HidesTeam(before, was)) {
			return fmt.Errorf("%s would be the name of both a fighter and a team: want another name for one of them",
				after.Name(seat))
		}
	}
	return nil
}
