// Package sim plays many fights and counts what happens. Each fight has a
// seed of its own, so the result does not depend on the number of workers.
//
// Run cuts the fights into batches of consecutive ones. One goroutine deals each batch both to the workers and to a
// queue, from which Run takes them in order, waits for each, and merges its tally and saves its text. The queue is
// short, which bounds memory. The workers keep adjusting the size of a batch so that it takes about batchTime.
package sim

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bout/bout/engine"
)

// A Plan says what to simulate.
type Plan struct {
	Game    *engine.Game
	Start   engine.Position
	Past    []engine.Event // what happened before Start
	Fights  int
	Seed    uint64
	Workers int
	// Players returns one Player for each seat. Each worker calls it once.
	Players func() ([]engine.Player, error)
	// Directed, unless nil, is called in place of Players, and also returns the director of the fights.
	Directed func() ([]engine.Player, engine.Director)
	// Forfeit, unless nil, turns a player's failure into a win for the side that it returns.
	Forfeit func(*Failure) (winner int)
	// Write, unless nil, describes a fight. Save gets the descriptions in order.
	Write    func(m *engine.Match, index int) ([]byte, error)
	Save     func([]byte) error
	Progress func(done int)
	// Observe, unless nil, is shown each fight at its end, from any goroutine and in any order.
	Observe func(m *engine.Match, index int)
	// BestOf, unless 0, has matches played: Fights, each index and the tally's results then count those.
	BestOf engine.BestOf
	// Describe, unless nil, is like Write, but is told of forfeits and gets a whole match. Write gets no match.
	Describe func(Entry) ([]byte, error)
}

// FightSeed returns the seed of one fight. That of the first is the plan's own,
// so any fight can be played again as a plan of one.
func (p *Plan) FightSeed(index int) uint64 {
	const stride = 0xD1342543DE82EF95 // odd, so no two fights share a seed, and large, so near seeds share no fights
	return p.Seed + uint64(index)*stride
}

// A Failure is a fight that a player could not finish.
type Failure struct {
	*engine.Forfeit
	Index  int
	Seed   uint64
	Trail  []engine.Action // up to the failure
	Speech []engine.Speech
	Cues   []engine.Cue

	InMatch bool // Index and Seed are those of its match
}

// A batch is some consecutive fights.
type batch struct {
	from, to int // the first index, and one past the last
	tally    *Tally
	text     []byte // for Plan.Save
	err      error
	done     chan struct{} // closed once a worker has filled in the rest
}

// Run plays the fights. If ctx ends or a fight fails, it returns the error with
// the tally of the fights before that one.
func Run(ctx context.Context, plan Plan) (*Tally, error) {
	inner, cancel := context.WithCancel(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	var size atomic.Int64 // of a batch that takes about batchTime
	size.Store(1)
	count := max(1, min(plan.Workers, plan.Fights))
	const batchesAhead = 4 // for each worker, of the batch that is waited for
	todo := make(chan *batch)
	ordered := make(chan *batch, batchesAhead*count)
	for range count {
		workers.Go(func() { (&worker{plan: &plan}).work(inner, todo, &size) })
	}
	go deal(inner, plan.Fights, &size, todo, ordered)

	total := newTally(&plan)
	for b := range ordered {
		<-b.done
		total.merge(b.tally)
		if plan.Save != nil {
			if err := plan.Save(b.text); err != nil {
				return total, err
			}
		}
		if plan.Progress != nil {
			plan.Progress(total.Fights)
		}
		if b.err != nil {
			return total, b.err
		}
	}
	if total.Fights < plan.Fights {
		return total, ctx.Err()
	}
	return total, nil
}

// deal cuts the fights into batches, and sends each to a worker by todo and to Run by ordered.
func deal(ctx context.Context, fights int, size *atomic.Int64, todo, ordered chan<- *batch) {
	defer close(todo)
	defer close(ordered)
	for from := 0; from < fights && ctx.Err() == nil; {
		b := &batch{from: from, to: from + min(fights-from, int(size.Load())), done: make(chan struct{})}
		todo <- b
		select {
		case ordered <- b:
		case <-ctx.Done():
		}
		from = b.to
	}
}

// A worker plays batches on one goroutine, with players of its own.
type worker struct {
	plan     *Plan
	players  []engine.Player
	director engine.Director // may be nil
	match    engine.Match
}

// batchTime is long enough to hide the cost of handing a batch over, and short enough to keep every worker busy.
const batchTime = 5 * time.Millisecond

func (w *worker) work(ctx context.Context, todo <-chan *batch, size *atomic.Int64) {
	w.match.Game = w.plan.Game
	w.match.Past = func() []engine.Event { return w.plan.Past }
	for b := range todo {
		began := time.Now()
		b.tally = newTally(w.plan)
		b.err = w.playBatch(ctx, b)
		fights := int64(b.to - b.from)
		fitting := 1 + fights*int64(batchTime)/int64(time.Since(began)+1)
		size.Store(min(2*fights+1, fitting)) // It grows by steps, since a few quick fights prove little.
		close(b.done)
	}
}

func (w *worker) playBatch(ctx context.Context, b *batch) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			seed := w.plan.FightSeed(b.from + b.tally.Fights)
			err = fmt.Errorf("internal error in the fight with seed %d: %v", seed, fault)
		}
	}()
	if w.players == nil && w.plan.Directed != nil {
		w.players, w.director = w.plan.Directed()
	}
	if w.players == nil {
		if w.players, err = w.plan.Players(); err != nil {
			return err
		}
	}
	for index := b.from; index < b.to && err == nil; index++ {
		if err = ctx.Err(); err == nil {
			err = w.playOne(ctx, b, index)
		}
	}
	return err
}

func (w *worker) playOne(ctx context.Context, b *batch, index int) error {
	if w.plan.BestOf > 0 {
		return w.playMatch(ctx, b, index)
	}
	m := &w.match
	fought, err := w.playFight(ctx, index, 0)
	if err != nil {
		return err
	}
	if w.plan.Write != nil {
		text, err := w.plan.Write(m, index)
		if err != nil {
			return err
		}
		b.text = append(b.text, text...)
	}
	if w.plan.Describe != nil {
		if err := w.describe(b, Entry{Index: index, Fights: []Fought{w.kept(fought)}}); err != nil {
			return err
		}
	}
	b.tally.add(m.Position)
	return nil
}
