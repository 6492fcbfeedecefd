package repl

import (
	"context"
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
func (s *session) submitLine(line table.Line) error {
	if s.client.Attended && !s.client.IsScript {
		line = s.fight.NameOpener(line)
	}
	mistake, isBefore := s.tour.mistakeAfter(s.record(), s.fight.Line())
	if !isBefore || s.client.IsScript || s.client.Side != "" || s.inVariation() {
		return s.submitMove(line)
	}
	line.Retry = &table.Retry{Seat: mistake.Seat, Secrets: secretsBeside(s.record(), mistake)}
	verdict, err := weighRetry(s.ctx, s.fight, mistake, line)
	if err != nil {
		return err
	}
	if err := s.send(line); err != nil {
		return err
	}
	if err := s.unblock(); err != nil {
		return err
	}
	if verdict == nil {
		return nil
	}
	if !verdict.InCharacter {
		showGrade(s.out, *verdict)
	}
	s.out.Line(screen.Quiet, `"back mistake" returns for another try, and "next mistake" goes on.`)
	return nil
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
func weighRetry(
	ctx context.Context, fight *table.Fight, mistake review.Choice, line table.Line,
) (*review.Verdict, error) {
	p := mistake.Position
	intents, _ := fight.Intents(line)
	i := slices.IndexFunc(intents, func(in table.Intent) bool {
		isThere := p.Next().Need == engine.Secret || slices.Equal(in.Position.Key(nil), p.Key(nil))
		return isThere && in.Position.Actor(in.Actions[0]) == mistake.Seat
	})
	if i < 0 {
		return nil, nil
	}
	problem := training.Problem{Position: p, Seat: mistake.Seat, Mistake: mistake.Verdict}
	judge := review.Judge{Work: gradingWork, SolveWork: gradingSolveWork}
	verdict, err := problem.Weigh(ctx, &judge, intents[i].Actions)
	return &verdict, err
}
