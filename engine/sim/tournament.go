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
func Tournament(
	ctx context.Context, plan Plan, entrants int, players func(first, second int) ([]engine.Player, error),
) ([]Standing, error) {
	standings := make([]Standing, entrants)
	for i := range standings {
		standings[i].Against = make([]Score, entrants)
	}
	seeds := engine.Stream(plan.Seed)
	done := 0
	for first := range entrants {
		for second := range entrants {
			if first == second {
				continue
			}
			p := pairing{
				plan:      plan,
				sides:     engine.Sides(plan.Start),
				entrants:  [2]int{first, second},
				standings: standings,
			}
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
	failed   [2]int      // how many fights each entrant has forfeited
	failures [2]*Failure // the first of each
}

// forfeit is the pairing's Plan.Forfeit. Workers call it in any order.
func (p *pairing) forfeit(failure *Failure) (winner int) {
	p.lock.Lock()
	defer p.lock.Unlock()
	loser := engine.Bits(p.plan.Start.Side(failure.Seat) != p.sides[0])
	p.failed[loser]++
	if p.failures[loser] == nil || failure.Index < p.failures[loser].Index {
		p.failures[loser] = failure
	}
	return p.sides[1-loser]
}

// play runs a trial of giveUpAfter fights, and then all the fights from the first, unless an entrant failed in the
// whole trial. Done is how many fights earlier pairings had, for the progress.
func (p *pairing) play(ctx context.Context, done int) error {
	plan := p.plan
	plan.Forfeit = p.forfeit
	plan.Progress = nil
	if plan.Describe != nil {
		plan.Describe = p.describe
	}
	var trialText []byte // It is saved only if these fights are not played again.
	trial := plan
	trial.Save = func(text []byte) error {
		trialText = append(trialText, text...)
		return nil
	}
	trial.Fights = min(plan.Fights, giveUpAfter)
	tally, err := Run(ctx, trial)
	if err != nil {
		return err
	}
	if loser := engine.Bits(p.failed[1] > p.failed[0]); p.failed[loser] == giveUpAfter {
		p.failed[loser] = plan.Fights
		tally.Wins[p.sides[1-loser]] = plan.Fights
		err = p.saveUnplayed(trialText, loser)
	} else if plan.Fights > trial.Fights {
		p.failed = [2]int{}
		if p.plan.Progress != nil {
			plan.Progress = func(n int) { p.plan.Progress(done + n) }
		}
		tally, err = Run(ctx, plan)
	} else if plan.Save != nil {
		err = plan.Save(trialText)
	}
	p.count(tally)
	return err
}

func (p *pairing) describe(entry Entry) ([]byte, error) {
	entry.Entrants = p.entrants
	return p.plan.Describe(entry)
}

// saveUnplayed saves the fights that were played, and then those that an entrant forfeits for failing in all of them.
func (p *pairing) saveUnplayed(played []byte, loser int) error {
	if p.plan.Save == nil || p.plan.Describe == nil {
		return nil
	}
	if err := p.plan.Save(played); err != nil {
		return err
	}
	for index := giveUpAfter; index < p.plan.Fights; index++ {
		entry := Entry{Index: index}
		forfeited := Fought{Seed: p.plan.FightSeed(index), Forfeit: p.failures[loser].Forfeit, Winner: p.sides[1-loser]}
		entry.award(forfeited, p.plan.BestOf.Needed())
		text, err := p.describe(entry)
		if err != nil {
			return err
		}
		if err := p.plan.Save(text); err != nil {
			return err
		}
	}
	return nil
}

func (p *pairing) count(tally *Tally) {
	for i, entrant := range p.entrants {
		standing := &p.standings[entrant]
		other := p.entrants[1-i]
		score := Score{tally.Wins[p.sides[i]], tally.Wins[p.sides[1-i]], tally.Draws + tally.Unfinished}
		standing.Against[other] = standing.Against[other].plus(score)
		standing.Unfinished += tally.Unfinished
		standing.Forfeits += p.failed[i]
		if standing.Failure == nil {
			standing.Failure = p.failures[i]
		}
	}
}
