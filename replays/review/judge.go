package review

import (
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/reason"
	"github.com/bout/bout/replays"
)

// A Judge weighs single choices as a review would, and keeps the decks that it has solved.
// Its amounts are in seconds of one ordinary core, counted and not timed.
type Judge struct {
	Work      float64 // for the play-outs of one choice
	SolveWork float64 // the most that it spends on solving a fight of open play
	Learning  expert.Options

	known coach.Oracles
}

// A Verdict is what one choice gives up, in winning chances from 0 to 1.
type Verdict struct {
	Played      string
	Better      string        // "" if nothing is
	Advice      reason.Advice // for Better; a review sets it, and Judge.Advice gives it for any other
	Loss        float64
	Margin      float64        // of Loss, at 95%; 0 where it is exact
	Mark        string         // "" unless it is a mistake
	Mix         []coach.Advice // the cards of the best mix, where choices are secret
	InCharacter bool           // it is a choice of character and not of skill, and so is not weighed
}

func verdictOf(d Decision) Verdict {
	return Verdict{Played: d.Played, Better: d.Better, Advice: d.Advice, Loss: d.Loss, Margin: d.Error, Mark: d.Mark}
}

// Weigh judges one whole legal choice, from what its seat may know and without the dice of any record.
// An estimate tries the rivals too. It fails as a hint does.
func (j *Judge) Weigh(ctx context.Context, setting coach.Setting, p engine.Position, choice []engine.Action,
	rivals ...engine.Action) (Verdict, error) {
	seat := p.Actor(choice[0])
	p = engine.SeenBy(p, seat)
	if p.Game().IsSolved() {
		return j.weighCard(ctx, p, choice[0])
	}
	after := p.CopyTo(nil)
	for _, a := range choice {
		after.Apply(a, nil)
	}
	m := &moment{
		node: new(replays.Node), seat: seat, actions: choice,
		before: &state{position: p}, after: &state{position: after},
	}
	if m.inCharacter() || len(p.Legal(seat, nil)) < 2 {
		return Verdict{Played: m.label(), InCharacter: m.inCharacter()}, nil
	}
	if !setting.IsDirected() && engine.SolveWork(p) <= j.SolveWork {
		if _, err := m.judgePerfectly(ctx); err != nil {
			return Verdict{}, err
		}
		return verdictOf(m.verdicts[0]), nil
	}
	setting, err := setting.Learn(ctx, j.Learning)
	if err != nil {
		return Verdict{}, err
	}
	searcher := setting.NewSearcher(ctx)
	fullWork := (pickPlayouts + 2*mostPairs) * searcher.Work(p)
	e := &estimator{scale: min(1, j.Work/fullWork), rivals: rivals}
	e.judge(searcher, m)
	return verdictOf(m.verdicts[0]), searcher.Err()
}

// weighCard holds a card against the other seat's best mix.
func (j *Judge) weighCard(ctx context.Context, p engine.Position, card engine.Action) (Verdict, error) {
	v := Verdict{Played: p.Label(card)}
	v.Loss, v.Better = lossToBestMix(j.known.Solved(p), p, card)
	v.Mark = markFor(v.Loss)
	counsel, err := coach.Coach{Oracles: &j.known}.Hint(ctx, coach.Setting{}, p, p.Actor(card))
	v.Mix = slices.DeleteFunc(counsel.Choices, func(advice coach.Advice) bool { return advice.Often == 0 })
	return v, err
}
