package review

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
)

const (
	playouts  = 1000 // for one winning chance
	mostPairs = 2400 // of play-outs to compare two choices
	z95       = 1.96
	// A mark needs a loss of this many standard errors, since a fight has many decisions to be wrong about.
	sure = 2.6
)

// estimate values every state and judges every choice by playing the fight
// out. The seeds are fixed, so a record always gets the same review.
func estimate(ctx context.Context, stories []*story, progress func(done, total int)) error {
	var tasks []func(*search.Searcher)
	for _, s := range stories {
		for _, state := range s.states {
			tasks = append(tasks, func(searcher *search.Searcher) { state.estimate(searcher, s.sides) })
		}
		for _, m := range s.moments {
			if m.kind == decided {
				tasks = append(tasks, m.judgeByPlaying)
			}
		}
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for worker := range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			searcher := search.Searcher{Context: ctx}
			for i := int(taken.Add(1)); i <= len(tasks) && ctx.Err() == nil; i = int(taken.Add(1)) {
				if tasks[i-1](&searcher); worker == 0 && progress != nil {
					progress(i, len(tasks))
				}
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

func (s *state) estimate(searcher *search.Searcher, sides []int) {
	means := make([]search.Mean, len(sides))
	tries := searcher.Afford(s.position, playouts)
	for i := range tries {
		end := searcher.PlayOut(s.position, nil, uint64(i))
		for j, side := range sides {
			means[j].Add(search.Share(end, side))
		}
	}
	if !engine.IsOver(s.position) {
		s.margin = 3 / float64(tries) // What never happened in that many tries may still have this chance.
	}
	for _, mean := range means {
		s.win, s.margin = append(s.win, mean.Value()), max(s.margin, z95*mean.Error())
	}
}

// judgeByPlaying finds the best choice on one set of dice and compares it with
// the played one on another, so that the luck of being picked is not counted.
func (m *moment) judgeByPlaying(searcher *search.Searcher) {
	p := m.before.position
	if len(p.Legal(m.seat, nil)) < 2 {
		return
	}
	d := m.decision(m.seat, m.label())
	best := search.Candidates(p, m.seat, 0)
	if len(best) > 1 {
		best[0] = searcher.Rate(p, m.seat, best, 1<<32, searcher.Afford(p, 2*search.Budget))[0].Action
	}
	if better := p.Label(best[0]); better != d.Played {
		win, score := compare(searcher, p, p.Side(m.seat), best[0], m.actions)
		if markFor(win.Value()) != "" {
			// If the better choice could still be made afterwards, only the delay is lost.
			if delayed, delayedScore := compare(searcher, p, p.Side(m.seat), best[0], m.actions, best[0]); delayed.Value() < win.Value() {
				win, score = delayed, delayedScore
			}
		}
		d.Error = z95 * win.Error()
		// A choice that wins more often only by paying more afterwards is not the better one.
		if win.Value() > 0 && score.Value() > 0 {
			d.Loss, d.Better = win.Value(), better
		}
		if win.Value() > sure*win.Error() && score.Value() > sure*score.Error() {
			d.Mark = markFor(d.Loss)
		}
	}
	m.verdicts = []Decision{d}
}

func (m *moment) label() string {
	p := m.before.position.CopyTo(nil)
	for _, a := range m.actions[:len(m.actions)-1] {
		p.Apply(a, nil)
	}
	return p.Label(m.actions[len(m.actions)-1])
}

// compare returns how much better one choice does than another on the same
// dice. It stops early once the difference is clearly too small for a mark.
func compare(searcher *search.Searcher, p engine.Position, side int, one engine.Action, other []engine.Action, later ...engine.Action) (win, score search.Mean) {
	const batch = 400
	for i := range searcher.Afford(p, mostPairs) {
		if i > 0 && i%batch == 0 && markFor(win.Value()+win.Error()) == "" {
			break
		}
		winOne, scoreOne := search.Outcome(searcher.PlayOut(p, []engine.Action{one}, uint64(playouts+i)), side)
		winOther, scoreOther := search.Outcome(searcher.PlayOut(p, other, uint64(playouts+i), later...), side)
		win.Add(winOne - winOther)
		score.Add(scoreOne - scoreOther)
	}
	return win, score
}
