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

// trusting returns a brain that nearly always makes the default player's choice.
func (b *brain) trusting() *brain {
	const trust = 8
	copied := b.clone()
	for _, n := range copied.nets {
		n.choice[isDefaultChoice][0] += trust
	}
	return copied
}

// audition gives each side the net of another brain, if that clearly does better than its own, and by leastLead.
func (s *school) audition(ctx context.Context, other *brain, start engine.Position, c course, leastLead float64) error {
	const trialShare = 0.025 // of the course's work, for each trial
	work := float64(trialShare * c.work)
	best, err := s.try(ctx, start, work)
	for index, own := range s.brain.nets {
		if err != nil || best[index].fights == 0 {
			continue
		}
		s.brain.nets[index] = other.nets[index]
		var tried results
		tried, err = s.try(ctx, start, work)
		if tried[index].isClearlyAbove(best[index]) && tried[index].mean() >= best[index].mean()+leastLead {
			best = tried
		} else {
			s.brain.nets[index] = own
		}
	}
	return err
}

// results have, for each net, what the fights in which it chose were worth to its side.
type results [mostNets]sample

// try plays fights in earnest, until some work is spent.
func (s *school) try(ctx context.Context, start engine.Position, work float64) (total results, err error) {
	var found [learners]results
	var failures [learners]error
	var trial sync.WaitGroup
	for i, l := range s.learners {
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
		if err := l.play(start, seeds.At(fight), keenness); err != nil {
			return found, err
		}
		var isCounted [mostNets]bool
		for _, d := range l.decisions {
			if !isCounted[d.net] {
				isCounted[d.net] = true
				value := float64(worth(l.match.Position, d.side))
				found[d.net].add(sample{fights: 1, sum: value, squares: float64(value * value)})
			}
		}
	}
	return found, nil
}

// A sample adds up the worth of some fights.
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
	const leastFights, errors = 4, 2
	if min(s.fights, other.fights) < leastFights {
		return false
	}
	return s.mean()-other.mean() > errors*math.Sqrt(s.meanVariance()+other.meanVariance())
}
