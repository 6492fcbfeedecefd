package expert

import (
	"cmp"
	"context"
	"math"
	"sync"

	"github.com/bout/bout/engine"
)

// This file guards practice with short trials. In a fight unlike those of their training, the starting weights may play
// worse than the default player, and lose so surely that there is little to learn from. Practice too can go astray.

// followingDefault returns a brain that nearly always makes the default player's choice.
func (b *brain) followingDefault() *brain {
	const bonus = 8 // to the score of that choice
	copied := b.clone()
	for _, n := range copied.nets {
		n.choice[defaultChoiceFact][0] += bonus
	}
	return copied
}

// keepBetter gives each side the net of another brain, if that clearly does better than its own, and by leastLead.
func (t *trainer) keepBetter(
	ctx context.Context, other *brain, start engine.Position, plan schedule, leastLead float64,
) error {
	const trialShare = 0.025 // of the schedule's work, for each trial
	work := float64(trialShare * plan.work)
	best, err := t.try(ctx, start, work)
	if err != nil {
		return err
	}
	for index, own := range t.brain.nets {
		if best[index].fights == 0 {
			continue
		}
		t.brain.nets[index] = other.nets[index]
		tried, err := t.try(ctx, start, work)
		if err != nil {
			return err
		}
		if tried[index].isClearlyAbove(best[index]) && tried[index].mean() >= best[index].mean()+leastLead {
			best = tried
		} else {
			t.brain.nets[index] = own
		}
	}
	return nil
}

// results have, for each net, its side's rewards in the fights in which it chose.
type results [mostNets]sample

// try plays fights as the finished expert would, until some work is spent.
func (t *trainer) try(ctx context.Context, start engine.Position, work float64) (total results, err error) {
	var found [learners]results
	var failures [learners]error
	var trial sync.WaitGroup
	for i, l := range t.learners {
		trial.Go(func() { found[i], failures[i] = l.try(ctx, start, engine.Stream(i), work/learners) })
	}
	trial.Wait()
	for _, part := range found {
		for index, other := range part {
			total[index].add(other)
		}
	}
	return total, cmp.Or(ctx.Err(), cmp.Or(failures[:]...))
}

func (l *learner) try(ctx context.Context, start engine.Position, seeds engine.Stream, work float64) (found results, err error) {
	const mostFights = 100
	limit := l.work + work
	for fight := 0; fight < mostFights && l.work < limit && ctx.Err() == nil; fight++ {
		if err := l.play(start, seeds.At(fight), playSharpness); err != nil {
			return found, err
		}
		var isCounted [mostNets]bool
		for _, d := range l.decisions {
			if !isCounted[d.net] {
				isCounted[d.net] = true
				value := float64(reward(l.match.Position, d.side))
				found[d.net].add(sample{fights: 1, sum: value, squares: float64(value * value)})
			}
		}
	}
	return found, nil
}

// A sample adds up the rewards of some fights.
type sample struct{ fights, sum, squares float64 }

func (s *sample) add(other sample) {
	s.fights += other.fights
	s.sum += other.sum
	s.squares += other.squares
}

func (s sample) mean() float64 { return s.sum / s.fights }

// meanVariance returns the square of the mean's standard error.
func (s sample) meanVariance() float64 {
	return max(0, s.squares/s.fights-float64(s.mean()*s.mean())) / (s.fights - 1)
}

func (s sample) isClearlyAbove(other sample) bool {
	const leastFights = 4
	const standardErrors = 2
	if min(s.fights, other.fights) < leastFights {
		return false
	}
	return s.mean()-other.mean() > standardErrors*math.Sqrt(s.meanVariance()+other.meanVariance())
}
