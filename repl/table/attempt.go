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

// An attempt plays a draft once, on a copy of the position.
type attempt struct {
	fight    *Fight
	draft    *draft
	hand     engine.Hand
	position engine.Position
	log      engine.Log
	actors   []string // the IDs of the fighters who have chosen something
	answered int      // how many of the draft's answers have been used
}

// newAttempt starts one at the fight's position.
func newAttempt(f *Fight, d *draft) *attempt {
	return newAttemptAt(f, d, f.Position(), f.editor.Place().Point.Rolls)
}

// newAttemptAt starts one at a position that the record has reached after so many dice.
func newAttemptAt(f *Fight, d *draft, from engine.Position, rolls int) *attempt {
	at := &attempt{fight: f, draft: d, position: from.CopyTo(nil)}
	at.hand = engine.Hand{
		Log:       &at.log,
		Writing:   true,
		Rolls:     rolls,
		Speaker:   f.speakerIn(d.retry()),
		TableDice: f.dice.Manual,
		Roll:      at.facesFor,
		Secret:    at.secretFor,
		Watch:     at.noteActor,
	}
	at.hand.Begin(at.position)
	return at
}

func (at *attempt) noteActor(p engine.Position, a engine.Action) {
	if need := p.Next().Need; need != engine.Roll && need != engine.Partial && p.Actor(a) < p.Seats() {
		at.actors = append(at.actors, engine.ID(p, p.Actor(a)))
	}
}

// nextAnswer returns the answer that an earlier attempt got at this point.
func (at *attempt) nextAnswer() (answer, bool) {
	if at.answered == len(at.draft.answers) {
		return answer{}, false
	}
	at.answered++
	return at.draft.answers[at.answered-1], true
}

func (at *attempt) remember(a answer) {
	at.draft.answers = append(at.draft.answers, a)
	at.answered++
}

// keep puts the move into the record, and reports it.
func (at *attempt) keep() error {
	f := at.fight
	d := at.draft
	before := f.Position()
	if err := f.checkNames(before, at.position); err != nil {
		return err
	}
	if err := at.write(); err != nil {
		return err
	}
	f.job.noteEnd(before, at.position)
	f.job.moved = true
	at.moveOn()
	played := Played{Said: d.said, Events: at.log.Events, Automatic: d.automatic, AnsweredAhead: d.ahead}
	if err := f.speak(played); err != nil {
		return err
	}
	return d.keepComment(f.editor)
}

// write gives the move to the editor: on the open line if it is an automatic answer that fits there, or else on a new one.
func (at *attempt) write() error {
	f := at.fight
	d := at.draft
	before := f.Position()
	written := at.hand.Written
	mayJoin := d.automatic && replays.ContinuesLine(before)
	if len(written) > 0 && !(mayJoin && f.editor.Joinable(written)) {
		f.endLine()
	}
	isMove := at.hand.Moves > 0
	if d.line != nil && isMove && f.Line().Number == 0 { // Set-up is over.
		f.reportEmptyRoles()
	}
	if len(written) == 0 && f.job.label == "" && d.actions != nil { // A pass has no line for undo to name.
		f.job.label = before.Name(before.Actor(d.actions[0])) + " " + before.Label(d.actions[0])
	}
	move := edit.Move{Clauses: written, Position: at.position, Steps: d.steps}
	if d.line != nil {
		move.Intro = d.line.Intro
		move.Apart = d.line.Apart
	}
	isNewMove := isMove && f.job.by.Mode != Record && f.editor.AtEnd()
	if isNewMove && !f.dice.Luck.isSeeded {
		d.seeded = true // The scripts' seed also tells this fight from another with the same moves.
	}
	return errors.Join(f.dice.tag(f.editor, d), f.editor.Write(move))
}

// moveOn brings the rest of the fight up to the move that has been written.
func (at *attempt) moveOn() {
	f := at.fight
	f.dice.Luck.reach(f.actionsSoFar())
	if f.Line().Branch() == nil || len(f.moment.sealed) > 0 { // Parked choices outlast a move in a variation.
		f.voidSecrets()
	}
	f.moment.handedOver = ""
	if at.draft.line != nil {
		f.formalities = 0
	} else if at.draft.formality {
		f.formalities++
	}
	if len(at.hand.Written) > 0 && f.Line().StartsFight() {
		f.moment.fightStart = nil
	}
	f.stepForward()
	f.closeAnswered(at.actors)
}

func (at *attempt) playActions() error {
	for _, a := range at.draft.actions {
		at.hand.Do(a)
	}
	return at.hand.Finish()
}

// playClauses plays typed clauses, under a guard if they come from a side.
func (at *attempt) playClauses(clauses []notation.Clause) error {
	f := at.fight
	if f.job.by.IsMaster() || at.draft.isVetted {
		return at.hand.Play(at.position, clauses)
	}
	s := f.job.side
	if err := s.rehearse(clauses); err != nil {
		return err
	}
	return s.playGuarded(&at.hand, at.position, clauses)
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
