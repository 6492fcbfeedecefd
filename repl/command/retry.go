package command

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/repl/internal/training"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/repl/table"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/review"
)

// This file plays a move that is typed in place of a mistake.

// submitLine submits a line of statements, as a second try if the fight stands before the mistake last jumped to.
func submitLine(call *Call, line table.Line) error {
	if call.Who.Attended() {
		line = call.Fight().NameOpener(line)
	}
	mistake, isBefore := call.tour.mistakeAfter(call.Record(), call.Fight().Line())
	if !isBefore || call.isScript() || !call.Who.IsMaster() || inVariation(call) {
		return submitMove(call, line)
	}
	line.Retry = &table.Retry{Seat: mistake.Seat, Secrets: secretsBeside(call.Record(), mistake)}
	verdict, err := weighRetry(call, mistake, line)
	if err != nil {
		return err
	}
	if err := call.Do(line); err != nil {
		return err
	}
	if verdict == nil {
		return nil
	}
	return whenSettled(call, func(call *Call) error {
		if !verdict.InCharacter {
			ShowGrade(call.Out, *verdict)
		}
		call.Out.Line(screen.Quiet, `"back mistake" returns for another try, and "next mistake" goes on.`)
		return nil
	})
}

// secretsBeside returns the secret choices that the other seats made in the round of a mistake.
func secretsBeside(r *replays.Record, mistake review.Choice) map[int]engine.Action {
	if mistake.Position.Next().Need != engine.Secret {
		return nil
	}
	secrets := map[int]engine.Action{}
	h := engine.DryHand()
	h.Watch = func(p engine.Position, a engine.Action) {
		if p.Next().Need != engine.Secret {
			return
		}
		seat := p.Actor(a)
		if _, isKnown := secrets[seat]; !isKnown && seat != mistake.Seat {
			secrets[seat] = a
		}
	}
	h.Play(r.At(mistake.Line.Parent).Position, mistake.Line.Clauses()) // The record has verified the line.
	return secrets
}

// weighRetry judges the choice that a line makes in place of a mistake. It returns nil if it makes none.
func weighRetry(call *Call, mistake review.Choice, line table.Line) (*review.Verdict, error) {
	p := mistake.Position
	intents, _ := call.Fight().Intents(line)
	i := slices.IndexFunc(intents, func(in table.Intent) bool {
		isThere := p.Next().Need == engine.Secret || slices.Equal(in.Position.Key(nil), p.Key(nil))
		return isThere && in.Position.Actor(in.Actions[0]) == mistake.Seat
	})
	if i < 0 {
		return nil, nil
	}
	source, err := sourceFor(call)
	if err != nil {
		return nil, err
	}
	setting, err := mistake.Setting(source)
	if err != nil {
		return nil, err
	}
	problem := training.Problem{Position: p, Setting: setting, Seat: mistake.Seat, Mistake: mistake.Verdict}
	judge := training.NewJudge()
	verdict, err := problem.Weigh(call.Ctx, &judge, intents[i].Actions)
	return &verdict, err
}

// ShowGrade says how good an answer to a mistake is.
func ShowGrade(out *screen.Screen, v review.Verdict) {
	loss := review.Points(v.Loss, v.Margin)
	grade := training.GradeOf(v)
	switch {
	case grade == training.Wrong:
		out.Line(screen.Harm, "Wrong: %s gives up %s points of winning chance.", v.Played, loss)
	case grade == training.Close:
		out.Line(screen.Plain, "Close: %s gives up only %s points of winning chance.", v.Played, loss)
	case v.Margin > 0:
		out.Line(screen.Gain, "Right, within the margin: %s gives up %s points.", v.Played, loss)
	default:
		out.Line(screen.Gain, "Right: %s.", v.Played)
	}
}
