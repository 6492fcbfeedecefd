package sim

import (
	"context"
	"errors"
	"slices"

	"github.com/bout/bout/engine"
)

// An Entry is one of the things that a plan counts: a fight, or under BestOf a match.
type Entry struct {
	Index    int
	Entrants [2]int // in a tournament, those of the first side and the second
	Fights   []Fought
}

// A Fought is what a record needs of one fight.
type Fought struct {
	Moves   *engine.Match // only Trail, Said and Cues
	Seed    uint64
	Forfeit *engine.Forfeit // nil unless the fight was awarded after those moves
	Winner  int
}

// playMatch plays the fights of one match, each from the plan's start. Scripts keep their memory through them.
// A fight that is left unfinished leaves the match so, and a player who fails forfeits the rest of it.
func (w *worker) playMatch(ctx context.Context, b *batch, index int) error {
	m := &w.match
	wins := make([]int, len(b.tally.Wins))
	entry := Entry{Index: index}
	finished := newTally(w.plan) // It is kept apart, so that an interruption counts none of this match.
	for number := 0; !w.plan.BestOf.Decided(wins, number); number++ {
		fought, err := w.playFight(ctx, index, number)
		if err != nil {
			return err
		}
		entry.Fights = append(entry.Fights, w.kept(fought))
		if !engine.IsOver(m.Position) {
			b.tally.merge(finished)
			b.tally.addResult(false, engine.NoSide)
			return w.describe(b, entry)
		}
		finished.addFigures(m.Position)
		if fought.Winner != engine.NoSide {
			wins[fought.Winner]++
		}
		if fought.Forfeit != nil {
			entry.award(fought, w.plan.BestOf.Needed()-wins[fought.Winner])
			clear(wins)
			wins[fought.Winner] = w.plan.BestOf.Needed()
		}
	}
	b.tally.merge(finished)
	b.tally.addResult(true, engine.Leader(wins))
	return w.describe(b, entry)
}

// award adds fights that are forfeited unplayed, as one was already.
func (e *Entry) award(forfeited Fought, count int) {
	forfeited.Moves = new(engine.Match)
	for range count {
		e.Fights = append(e.Fights, forfeited)
	}
}

// playFight plays one fight to its end, and leaves it in w.match. Number is its place in a match, from 0.
func (w *worker) playFight(ctx context.Context, index, number int) (Fought, error) {
	m := &w.match
	fought := Fought{Seed: w.plan.FightSeed(index)}
	if number > 0 {
		fought.Seed = engine.Stream(fought.Seed ^ laterFights).At(number)
	}
	m.Context = ctx
	m.Reset(w.plan.Start, fought.Seed, 0, 0)
	err := w.play(number > 0)
	if ctx.Err() != nil {
		return fought, ctx.Err()
	}
	if err != nil {
		forfeit, ok := errors.AsType[*engine.Forfeit](err)
		if !ok {
			return fought, err
		}
		fought.Forfeit = forfeit
		fought.Moves = movesOf(m)
		failure := &Failure{
			Forfeit: forfeit, Index: index, Seed: w.plan.FightSeed(index), InMatch: w.plan.BestOf > 0,
			Trail: fought.Moves.Trail, Speech: fought.Moves.Said, Cues: fought.Moves.Cues,
		}
		if w.plan.Forfeit == nil {
			return fought, failure
		}
		m.Position.End(w.plan.Forfeit(failure))
	}
	m.Settle()
	fought.Winner = m.Position.Winner()
	if w.plan.Observe != nil {
		w.plan.Observe(m, index)
	}
	return fought, nil
}

// laterFights keeps the seeds of a match's later fights apart from the streams of its first.
const laterFights = 0xBE570F

func (w *worker) play(continues bool) error {
	engine.Start(w.players, !continues)
	if w.director != nil {
		w.director.Start(!continues)
	}
	return w.match.PlayDirected(w.players, w.director)
}

// kept returns the fight that has just been played with its moves, if the plan wants them.
func (w *worker) kept(fought Fought) Fought {
	if w.plan.Describe != nil && fought.Moves == nil {
		fought.Moves = movesOf(&w.match)
	}
	return fought
}

func movesOf(m *engine.Match) *engine.Match {
	return &engine.Match{Trail: slices.Clone(m.Trail), Said: slices.Clone(m.Said), Cues: slices.Clone(m.Cues)}
}

func (w *worker) describe(b *batch, entry Entry) error {
	if w.plan.Describe == nil {
		return nil
	}
	text, err := w.plan.Describe(entry)
	b.text = append(b.text, text...)
	return err
}
