package table

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A run is a series of moves that nobody types.
type run struct {
	everyone   bool   // the default player stands in for every person
	withinMove bool   // it only answers the move that was typed
	owing      string // the ID of a fighter whose real dice, after the fight, may call for more
	hasLeave   bool   // for the next move; see Pipe

	begun     bool // its first move has set the two below
	lastRound int  // in which it is stopped as unfinished
	first     int  // the actions of the record before it
	actions   int  // its own so far, unwritten ones too
}

// draftNext makes the next automatic move the one in hand, or ends the run.
func (r *run) draftNext(f *Fight) error {
	p := f.Position()
	seat, due := r.nextSeat(f)
	if r.withinMove && !replays.ContinuesLine(p) {
		due = false
	}
	if owing, owes := engine.SeatWithID(p, r.owing); owes && engine.IsOver(p) && p.Forced(owing) {
		r.draftOwedRoll(f, owing)
		return nil
	}
	if !due || f.call.ctx.Err() != nil || f.Line().Depth() > notation.MaxRecordLines {
		f.job.run = nil
		return nil
	}
	if r.needsLeave(f.job) && f.ScriptOf(seat) == nil {
		f.block(requestOf(Leave, p, seat))
		return nil
	}
	r.hasLeave = false
	if f.pulse != nil {
		f.pulse()
	}
	if !r.begun {
		r.begun = true
		r.lastRound = p.Round() + f.Record().Game.Cap
		r.first = f.actionsSoFar()
	}
	if p.Round() >= r.lastRound || r.actions >= engine.MaxActions {
		f.call.report(Stalled{Round: p.Round()})
		f.job.run = nil
		return nil
	}
	if choice := f.answerAhead(seat); choice != nil && !r.everyone {
		f.job.draft = &draft{actions: choice, automatic: true, ahead: true}
		return nil
	}
	return f.draftChoice(seat, r.first+r.actions)
}

// draftOwedRoll makes the next roll that a fighter owes after the fight the move in hand.
func (r *run) draftOwedRoll(f *Fight, seat int) {
	if r.needsLeave(f.job) {
		f.block(requestOf(Leave, f.Position(), seat))
		return
	}
	r.hasLeave = false
	f.job.draft = &draft{actions: f.Position().Legal(seat, nil)[:1], automatic: true}
}

// needsLeave reports whether the client must agree to the next move that the game makes unasked.
func (r *run) needsLeave(j job) bool {
	return j.by.ReadsAhead() && !r.hasLeave && !r.everyone && j.queued == nil && j.waiver == nil
}

// nextSeat returns a seat that moves without being typed. Scripts go before people, except to open.
func (r *run) nextSeat(f *Fight) (seat int, due bool) {
	p := f.Position()
	step := p.Next()
	if !step.Need.IsChoice() || r.everyone {
		return step.Seat, step.Need.IsChoice()
	}
	if step.Need != engine.Choice && len(f.People()) > 0 {
		return 0, false
	}
	waiting := engine.Waiting(p)
	i := slices.IndexFunc(waiting, f.PlaysItself)
	if i < 0 {
		i = slices.IndexFunc(waiting, p.Forced)
	}
	if i < 0 {
		i = slices.IndexFunc(waiting, func(seat int) bool { return f.answerAhead(seat) != nil })
	}
	if i < 0 {
		return 0, false
	}
	return waiting[i], true
}
