package sim

import (
	"context"
	"sync"

	"github.com/bout/bout/engine"
)

// A Standing is how one entrant did in a tournament.
type Standing struct {
	Against    []Score // by entrant; an unfinished fight counts as a draw
	Unfinished int
	Forfeits   int
	Failure    *Failure // the first
}

// Total returns the score against everyone.
func (s *Standing) Total() (total Score) {
	for _, score := range s.Against {
		total = total.plus(score)
	}
	return total
}

// giveUpAfter is how many fights a pairing plays to see whether an entrant
// fails in all of them. If so it forfeits the rest unplayed: each failure may take a second.
const giveUpAfter = 4

// Tournament plays plan.Fights fights for each entrant against each other one,
// on each of the start's two sides. Players returns the players for the
// entrants on the first side and on the second.
func Tournament(ctx context.Context, plan Plan, entrants int, players func(first, second int) ([]engine.Player, error)) ([]Standing, error) {
	standings := make([]Standing, entrants)
	for i := range standings {
		standings[i].Against = make([]Score, entrants)
	}
	seeds, done := engine.Stream(plan.Seed), 0
	for first := range entrants {
		for second := range entrants {
			if first == second {
				continue
			}
			p := pairing{plan: plan, entrants: [2]int{first, second}, standings: standings, sides: engine.Sides(plan.Start)}
			p.plan.Seed = seeds.Next()
			p.plan.Players = func() ([]engine.Player, error) { return players(first, second) }
			if err := p.play(ctx, done); err != nil {
				return standings, err
			}
			done += plan.Fights
		}
	}
	return standings, nil
}

// A pairing is two entrants, one way round.
type pairing struct {
	plan      Plan
	sides     []int
	entrants  [2]int
	standings []Standing

	lock     sync.Mutex
	failed   [2]int
	failures [2]*Failure // the first of each
}

func (p *pairing) forfeit(failure *Failure) (winner int) {
	p.lock.Lock()
	defer p.lock.Unlock()
	loser := engine.Bits(p.plan.Start.Side(failure.Seat) != p.sides[0])
	if p.failed[loser]++; p.failures[loser] == nil || failure.Index < p.failures[loser].Index {
		p.failures[loser] = failure
	}
	return p.sides[1-loser]
}

func (p *pairing) play(ctx context.Context, done int) error {
	plan := p.plan
	plan.Forfeit, plan.Progress = p.forfeit, nil
	trial := plan
	trial.Fights = min(plan.Fights, giveUpAfter)
	tally, err := Run(ctx, trial)
	if err != nil {
		return err
	}
	if loser := engine.Bits(p.failed[1] > p.failed[0]); p.failed[loser] == giveUpAfter {
		p.failed[loser], tally.Wins[p.sides[1-loser]] = plan.Fights, plan.Fights
	} else if plan.Fights > trial.Fights {
		if p.failed = [2]int{}; p.plan.Progress != nil {
			plan.Progress = func(n int) { p.plan.Progress(done + n) }
		}
		tally, err = Run(ctx, plan)
	}
	p.count(tally)
	return err
}

func (p *pairing) count(tally *Tally) {
	for i, entrant := range p.entrants {
		standing, other := &p.standings[entrant], p.entrants[1-i]
		score := Score{tally.Wins[p.sides[i]], tally.Wins[p.sides[1-i]], tally.Draws + tally.Unfinished}
		standing.Against[other] = standing.Against[other].plus(score)
		standing.Unfinished += tally.Unfinished
		if standing.Forfeits += p.failed[i]; standing.Failure == nil {
			standing.Failure = p.failures[i]
		}
	}
}
