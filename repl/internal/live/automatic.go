package live

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// A run is a series of moves that nobody types.
type run struct {
	everyone   bool // the default player stands in for every person
	withinMove bool // it only answers the move that was typed
	hasLeave   bool // for the next move; see Client.ReadsAhead

	begun     bool
	lastRound int // in which it is stopped as unfinished
	first     int // the actions of the record before it
	actions   int // its own so far, unwritten ones too
}

// draftAutomatic makes the next automatic move the one in hand, or ends the run.
func (f *Fight) draftAutomatic() error {
	r := f.job.run
	p := f.Position()
	seat, due := f.nextAutomatic(r.everyone)
	if r.withinMove && !replays.ContinuesLine(p) {
		due = false
	}
	if !due || f.ctx.Err() != nil || f.Line().Depth() > notation.MaxRecordLines {
		f.job.run = nil
		return nil
	}
	if f.needsLeave(seat) {
		f.block(Request{Need: Leave, Seat: seat, Name: p.Name(seat)})
		return nil
	}
	r.hasLeave = false
	if f.Pulse != nil {
		f.Pulse()
	}
	if !r.begun {
		r.begun = true
		r.lastRound = p.Round() + f.Record().Game.Cap
		r.first = f.editor.Place().Point.Actions
	}
	if p.Round() >= r.lastRound || r.actions >= engine.MaxActions {
		f.report(Stalled{Round: p.Round()})
		f.job.run = nil
		return nil
	}
	if choice := f.answerAhead(seat); choice != nil && !r.everyone {
		f.job.draft = &draft{actions: choice, automatic: true, ahead: true}
		return nil
	}
	return f.draftChoice(seat, r.first+r.actions)
}

func (f *Fight) needsLeave(seat int) bool {
	j := &f.job
	return j.by.ReadsAhead && !j.run.hasLeave && !j.run.everyone && j.queued == nil && j.waiver == nil && f.ScriptOf(seat) == nil
}

// nextAutomatic returns a seat that moves without being typed. Scripts go before people, except to open.
func (f *Fight) nextAutomatic(everyone bool) (seat int, due bool) {
	p := f.Position()
	step := p.Next()
	if !step.Need.IsChoice() || everyone {
		return step.Seat, step.Need.IsChoice()
	}
	if step.Need != engine.Choice && len(f.People()) > 0 {
		return 0, false
	}
	waiting := engine.Waiting(p)
	i := slices.IndexFunc(waiting, f.PlaysItself)
	if i < 0 {
		i = slices.IndexFunc(waiting, f.hasNoChoice)
	}
	if i < 0 {
		i = slices.IndexFunc(waiting, func(seat int) bool { return f.answerAhead(seat) != nil })
	}
	if i < 0 {
		return 0, false
	}
	return waiting[i], true
}

// hasNoChoice reports whether a seat that is due need not be asked.
func (f *Fight) hasNoChoice(seat int) bool {
	p := f.Position()
	foreseer, ok := p.(engine.Foreseer)
	typed := f.job.by.Types && !f.job.by.ReadsAhead && !f.job.by.IsScript
	return p.Forced(seat) || ok && typed && !f.PlaysItself(seat) && foreseer.Foregone(seat)
}

// draftOpening lets the first script that may open do so.
func (f *Fight) draftOpening() error {
	waiting := engine.Waiting(f.Position())
	i := slices.IndexFunc(waiting, f.PlaysItself)
	if i < 0 {
		return errors.New("no script can open")
	}
	f.job.run = &run{}
	return f.draftChoice(waiting[i], f.editor.Place().Point.Actions)
}

// draftChoice asks a seat's player for one whole choice, or every seat's for a secret one.
// Actions is the place in the scripts' stream of random numbers.
func (f *Fight) draftChoice(seat, actions int) error {
	p := f.Position()
	d := &draft{automatic: true, formality: f.hasNoChoice(seat)}
	f.job.draft = d
	if !d.formality {
		f.useSeed(d)
	}
	seats := []int{seat}
	if p.Next().Need == engine.Secret {
		seats = engine.Waiting(p)
	}
	for _, seat := range seats {
		choice, err := f.ask(d, f.stepAt(p, seat, actions+len(d.actions)))
		if err != nil {
			return f.handOver(seat, err)
		}
		d.actions = append(d.actions, choice...)
	}
	return nil
}

// handOver gives a person the decision on which a script failed, if there is anyone to take it.
func (f *Fight) handOver(seat int, failure error) error {
	f.dropDraft()
	f.job.run = nil
	if err := f.reportFailure(seat, failure); err != nil {
		return err
	}
	f.moment.handedOver = f.Position().Name(seat)
	return nil
}

// reportFailure tells an attended client of a script's failure. For any other it returns the error.
func (f *Fight) reportFailure(seat int, failure error) error {
	if err := f.ctx.Err(); err != nil {
		return err
	}
	if !f.job.by.Attended {
		return &ScriptError{Err: failure, Seed: f.dice.Seed}
	}
	f.report(HandedOver{Seat: seat, Name: f.Position().Name(seat), Script: f.ScriptOf(seat), Err: failure})
	return nil
}

// tellScriptsTheEnd lets scripts hear how the fight ended, if this job has ended it.
func (f *Fight) tellScriptsTheEnd() error {
	if !f.job.ended {
		return nil
	}
	f.job.ended = false
	p := f.Position()
	d := &draft{}
	var failure error
	for seat := range p.Seats() {
		if f.ScriptOf(seat) == nil {
			continue
		}
		step := f.stepAt(p, seat, f.editor.Place().Point.Actions)
		step.IsEnd = true
		if _, err := f.ask(d, step); err != nil {
			failure = f.reportFailure(seat, err)
			break
		}
	}
	if len(d.steps) == 0 {
		return failure
	}
	f.editor.AddSteps(d.steps)
	f.stepForward()
	return errors.Join(failure, f.speak(Played{Said: d.said}))
}
