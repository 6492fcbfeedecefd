package table

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/edit"
)

// draftOpening lets the first script that may open do so.
func (f *Fight) draftOpening() error {
	waiting := engine.Waiting(f.Position())
	i := slices.IndexFunc(waiting, f.PlaysItself)
	if i < 0 {
		return errors.New("no script can open")
	}
	f.job.run = &run{}
	return f.draftChoice(waiting[i], f.actionsSoFar())
}

// draftChoice asks a seat's player for one whole choice, or every seat's for a secret one.
// Actions is the place in the scripts' stream of random numbers.
func (f *Fight) draftChoice(seat, actions int) error {
	p := f.Position()
	d := &draft{automatic: true, formality: p.Forced(seat)}
	f.job.draft = d
	if !d.formality {
		f.dice.useSeed(d)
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
	if err := f.reportSeatFailure(seat, failure); err != nil {
		return err
	}
	f.moment.handedOver = f.Position().Name(seat)
	return nil
}

// reportFailure tells an attended client of a script's failure, in an update. For any other it returns the error.
func (f *Fight) reportFailure(failure error, update Update) error {
	if err := f.call.ctx.Err(); err != nil {
		return err
	}
	if !f.job.by.Attended() {
		return &ScriptError{Err: failure, Luck: f.dice.Luck}
	}
	f.call.report(update)
	return nil
}

// reportSeatFailure is reportFailure for the script of a seat.
func (f *Fight) reportSeatFailure(seat int, failure error) error {
	update := HandedOver{Seat: seat, Name: f.Position().Name(seat), Script: f.ScriptOf(seat), Err: failure}
	return f.reportFailure(failure, update)
}

// endFight is called once the job has ended the fight, and nothing has taken that back.
func (f *Fight) endFight() error {
	f.job.ended = false
	err := errors.Join(f.tellScriptsTheEnd(), f.closeStory())
	f.call.report(Ended{Line: f.Line()})
	return err
}

func (f *Fight) tellScriptsTheEnd() error {
	p := f.Position()
	d := &draft{}
	var failure error
	for seat := range p.Seats() {
		if f.ScriptOf(seat) == nil {
			continue
		}
		step := f.stepAt(p, seat, f.actionsSoFar())
		step.IsEnd = true
		if _, err := f.ask(d, step); err != nil {
			failure = f.reportSeatFailure(seat, err)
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

// stepAt returns the decision that a seat faces at p, which is the fight's position or one just after it.
func (f *Fight) stepAt(p engine.Position, seat, actions int) *edit.Step {
	return &edit.Step{
		Fighter:  engine.ID(p, seat),
		Seat:     seat,
		Script:   f.ScriptOf(seat),
		Fight:    f.moment.startOfFight(f.Line()),
		Position: engine.SeenBy(p, seat).CopyTo(nil),
		Actions:  actions,
		Seed:     f.dice.Luck.seedAt(actions),
		Past:     f.env.past(f.Line()),
	}
}

// ask puts a step to its player, and adds the script's dialogue to the draft unless its role is quiet.
func (f *Fight) ask(d *draft, step *edit.Step) ([]engine.Action, error) {
	choice, said, err := f.players.ask(d, step)
	if len(said) > 0 && f.voices.maySpeak(f.cast.bySeat[step.Seat]) {
		d.said = append(d.said, said...)
	}
	return choice, err
}
