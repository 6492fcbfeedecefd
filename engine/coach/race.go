package coach

import (
	"cmp"
	"context"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
)

// A searchPool makes the play-outs of one hint, on several goroutines.
type searchPool struct {
	ctx       context.Context
	searchers []*search.Searcher // one for each goroutine
	dice      engine.Stream
}

func (c Coach) newSearchPool(ctx context.Context, setting Setting) searchPool {
	pool := searchPool{ctx: ctx, dice: engine.Stream(c.SeedFor(ForValuing))}
	pool.searchers = []*search.Searcher{setting.NewSearcher(ctx)}
	if c.Ration != nil {
		pool.searchers[0].Meter = c.Ration.Meter
		return pool
	}
	for len(pool.searchers) < c.Goroutines() {
		pool.searchers = append(pool.searchers, setting.NewSearcher(ctx))
	}
	return pool
}

// A race plays out the choices of one position. The nth play-out of each meets the same dice.
type race struct {
	searchPool
	position engine.Position
	side     int
	trials   []*trial
	spent    float64 // in seconds of one ordinary core
	playouts int
}

// A trial is one choice played out many times.
type trial struct {
	Advice
	action  engine.Action
	results []result
	score   float64 // their mean
}

// A result is how one play-out ended, and what it took.
type result struct{ win, score, toll, cost, work float64 }

func (pool searchPool) newRace(p engine.Position, candidates []engine.Action) *race {
	r := &race{searchPool: pool, position: p, side: p.Side(p.Actor(candidates[0]))}
	for _, a := range candidates {
		r.trials = append(r.trials, &trial{Advice: Advice{Text: p.Label(a)}, action: a})
	}
	return r
}

// run plays some trials out equally often: at least once, and then until the race has taken so much work,
// or each has so many play-outs. The work is added up between batches, so the number of cores changes nothing.
func (r *race) run(trials []*trial, work float64, playouts int) error {
	each := max(1, len(trials[0].results))
	for {
		if err := r.extend(trials, each); err != nil {
			return err
		}
		roundWork := r.spent / float64(r.playouts) * float64(len(trials))
		affordable := int((work - r.spent) / roundWork)
		more := min(affordable, each, playouts-each) // It at most doubles, in case the first were quick by chance.
		if more < 1 {
			break
		}
		each += more
	}
	for _, t := range trials {
		t.sumUp()
	}
	return nil
}

// extend gives each trial so many play-outs in all.
func (r *race) extend(trials []*trial, playouts int) error {
	type task struct {
		trial *trial
		n     int
	}
	var tasks []task
	for _, t := range trials {
		for n := len(t.results); n < playouts; n++ {
			tasks = append(tasks, task{t, n})
			t.results = append(t.results, result{})
		}
	}
	err := InParallel(r.ctx, len(r.searchers), len(tasks), nil, func(worker, i int) error {
		t, n := tasks[i].trial, tasks[i].n
		t.results[n] = r.playOut(r.searchers[worker], t.action, r.dice.At(n))
		return r.searchers[worker].Err()
	})
	for _, task := range tasks {
		r.spent += task.trial.results[task.n].work
	}
	r.playouts += len(tasks)
	return err
}

func (r *race) playOut(searcher *search.Searcher, a engine.Action, seed uint64) result {
	end := searcher.PlayOut(r.position, []engine.Action{a}, seed)
	win, score := search.Outcome(end, r.side)
	cost := costOf(end, r.side) - costOf(r.position, r.side)
	return result{win: win, score: score, toll: end.Toll(r.side), cost: float64(cost), work: searcher.LastWork}
}

func (t *trial) sumUp() {
	var wins, score, toll, cost search.Mean
	for _, result := range t.results {
		wins.Add(result.win)
		score.Add(result.score)
		toll.Add(result.toll)
		cost.Add(result.cost)
	}
	t.Win = wins.Value()
	t.Margin = MarginOf(wins)
	t.score = score.Value()
	t.Toll = toll.Value()
	t.Cost = cost.Value()
}

// lead returns how much better one trial has scored than another, which has had as many play-outs.
func (t *trial) lead(other *trial) (lead search.Mean) {
	for i, result := range t.results {
		lead.Add(result.score - other.results[i].score)
	}
	return lead
}

// byLead sorts the better of two trials first.
func byLead(a, b *trial) int { return cmp.Compare(b.lead(a).Value(), 0) }

// rank sorts trials by their scores. The first, which is the expert's choice if that is among them,
// keeps its place unless another is ahead by more than the noise.
func rank(trials []*trial) {
	const fewestPairs = 8 // from which the noise can be told
	if len(trials) < 2 {
		return
	}
	slices.SortStableFunc(trials[1:], byLead)
	lead := trials[1].lead(trials[0])
	if lead.N >= fewestPairs && lead.Value() > search.Clearly*lead.Error() {
		slices.SortStableFunc(trials, byLead)
	}
}
