package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/scripts"
)

const (
	finalists   = 10
	keptOneIn   = 3 // One build in so many goes on from each round.
	leastFights = 4 // of a build in a round

	finalWork = expert.HintWork // what the expert may spend on each finalist
)

// A Contender is a build with its results.
type Contender struct {
	engine.Build
	Share        // in the final; without one, in the rounds that it played
	Present bool // it is the build that the fighter has
	Place   int  // from 1; outside the final it rests on the rounds, and is rough
	// Behind is its share less that of the best, on the same dice. It is nil for the best, and without a final.
	Behind *sim.Difference

	// Exact is its share if both sides play perfectly. It counts only if the ranking is Solved.
	Exact float64

	won []bool // by fight of the final
}

// A Ranking is the result of a contest among the builds of one fighter.
type Ranking struct {
	Fighter, Side string
	Builds        int          // how many took part
	Leaders       []*Contender // the best first, and the present build wherever it stands
	Finalists     int          // how many of the leaders reached the final on merit; 0 if it was not finished
	Fights        int          // in all
	Solved        bool         // the leaders' fights were small enough to solve
}

// A contest ranks builds in rounds, each of which plays all who are left on the same dice and drops the worst.
// The final is played on fresh dice, so that luck in the rounds does not flatter its figures.
type contest struct {
	trial
	setup  *Setup
	field  []*Contender // the best first, and those who were dropped behind all who went on
	passed int          // the fights whose dice the rounds have used
}

// RankBuilds ranks the builds of the fighter that is the study's side. Each round takes about as many fights
// as the final. If ctx ends, it returns the standings of the last whole round, if any, with the error.
func (s *Setup) RankBuilds(ctx context.Context, study Study) (*Ranking, error) {
	start := s.Record.Final()
	seat, field, err := s.contenders(start, study.Side)
	if err != nil {
		return nil, fmt.Errorf("--builds: %w", err)
	}
	c := &contest{trial: trial{Study: study}, setup: s, field: field}
	c.expected = (finalists + 1) * study.Plan.Fights
	for _, size := range roundSizes(len(field)) {
		c.expected += size * c.fightsEach(size)
	}
	ranking := &Ranking{Fighter: start.Name(seat), Side: start.SideName(start.Side(seat)), Builds: len(field)}
	err = c.playRounds(ctx)
	ranking.Leaders = c.leaders()
	if err == nil {
		err = c.playFinal(ctx, ranking)
	}
	if err != nil && (!errors.Is(err, context.Canceled) || ranking.Leaders[0].Fights == 0) {
		return nil, err
	}
	ranking.Fights = c.played
	return ranking, err
}

func (s *Setup) contenders(start engine.Position, name string) (seat int, field []*Contender, err error) {
	builds := start.Game().Builds
	if builds == nil {
		return 0, nil, fmt.Errorf("the fighters of %s are not built from a budget, so there are no builds to rank: "+
			"--vary compares set-ups", s.Record.Game.Name)
	}
	seats, err := engine.SeatsOf(start, name)
	if err != nil {
		return 0, nil, err
	}
	if len(seats) > 1 {
		return 0, nil, fmt.Errorf("%s is a team: name one fighter, such as %s", name, start.Name(seats[0]))
	}
	present, others, err := builds(start, seats[0])
	field = []*Contender{{Build: present, Present: true}}
	for _, build := range others {
		field = append(field, &Contender{Build: build})
	}
	return seats[0], field, err
}

// FinalFights returns the fights for each finalist with which a ranking takes about a minute. It does not go by
// the clock, so that a seed repeats the ranking.
func (s *Setup) FinalFights() int {
	const (
		oneOnOne   = 10_000
		scriptCost = 3 // how many times slower a fight is with a Lua player
		least      = 500
	)
	start := s.Record.Final()
	fights := oneOnOne * 2 / start.Seats()
	isSlow := func(role *scripts.Role) bool {
		return role != nil && role.Script != nil && !slices.Contains([]string{"expert", "default"}, role.Script.Name)
	}
	if slices.ContainsFunc(scripts.Cast(start, s.Roles), isSlow) {
		fights /= scriptCost
	}
	return max(least, fights)
}

// roundSizes returns how many builds play in each round before the final.
func roundSizes(builds int) []int {
	var sizes []int
	for ; builds > finalists; builds /= keptOneIn {
		sizes = append(sizes, builds)
	}
	return sizes
}

func (c *contest) fightsEach(builds int) int { return max(leastFights, finalists*c.Plan.Fights/builds) }

// roundWork returns what the expert may spend on each build of a round. A large field is screened with no practice.
func roundWork(builds int) float64 {
	const mostLearned = 32
	if builds > mostLearned {
		return 0
	}
	return finalWork / 4
}

// setupFor returns the set-up in which the fighter has a contender's build.
func (c *contest) setupFor(contender *Contender) *Setup {
	if contender.Present {
		return c.setup
	}
	rebuilt := *c.setup
	rebuilt.Record = c.setup.Record.Setup(c.setup.Record.Root.End())
	rebuilt.Record.Root.End().Append(contender.Statement, false)
	return &rebuilt
}

func (c *contest) playRounds(ctx context.Context) error {
	for _, size := range roundSizes(len(c.field)) {
		left := c.field[:size]
		fights := c.fightsEach(size)
		c.work = roundWork(size)
		shares := make([]Share, size)
		for i, contender := range left {
			var err error
			shares[i], err = c.play(ctx, c.setupFor(contender), c.passed, fights, nil)
			if err != nil && c.passed == 0 {
				addShares(left[:i], shares) // Part of the first round is better than nothing.
			}
			if err != nil {
				return err
			}
		}
		addShares(left, shares)
		c.passed += fights
	}
	return nil
}

// addShares adds a share to each contender, and sorts them with the best first.
func addShares(contenders []*Contender, shares []Share) {
	for i, contender := range contenders {
		contender.Share = contender.plus(shares[i])
	}
	slices.SortStableFunc(contenders, func(a, b *Contender) int { return cmp.Compare(b.Value(), a.Value()) })
}

// leaders returns the first few of the field, and the present build.
func (c *contest) leaders() []*Contender {
	var leaders []*Contender
	for i, contender := range c.field {
		contender.Place = i + 1
		if i < finalists || contender.Present {
			leaders = append(leaders, contender)
		}
	}
	return leaders
}

// canSolve reports whether solving every leader's fight costs little: either the expert solves each anyway, or all
// together take no longer than the contest. It is worth doing, since among thousands of builds the one that wins most
// may only have found a weakness of the opponent's player.
func (c *contest) canSolve(leaders []*Contender) bool {
	const secondsPerFight = 20e-6
	var total, most float64
	for _, contender := range leaders {
		work := engine.SolveWork(c.setupFor(contender).Record.Final())
		total += work
		most = max(most, work)
	}
	isSolvedAnyway := c.setup.seatsExpert() && most <= finalWork
	isQuick := total <= float64(c.expected)*secondsPerFight
	return c.setup.director == nil && (isSolvedAnyway || isQuick)
}

func (c *contest) solve(ctx context.Context, contender *Contender, side int) error {
	start := c.setupFor(contender).Record.Final()
	oracle, err := start.Game().Solver.Solve(ctx, start, nil)
	if err == nil {
		contender.Exact = oracle.Win(start, side)
	}
	return err
}

// playFinal measures the leaders afresh. It changes the ranking only if it finishes.
func (c *contest) playFinal(ctx context.Context, ranking *Ranking) error {
	leaders := ranking.Leaders
	side, err := c.sideIn(c.setup.Record.Final())
	if err != nil {
		return err
	}
	c.work = finalWork
	isSolved := c.canSolve(leaders)
	shares := make([]Share, len(leaders))
	for i, contender := range leaders {
		contender.won = make([]bool, c.Plan.Fights)
		observe := func(m *engine.Match, index int) {
			contender.won[index] = engine.IsOver(m.Position) && m.Position.Winner() == side
		}
		shares[i], err = c.play(ctx, c.setupFor(contender), c.passed, c.Plan.Fights, observe)
		if err == nil && isSolved {
			err = c.solve(ctx, contender, side)
		}
		if err != nil {
			return err
		}
	}
	ranking.Solved = isSolved
	for _, contender := range leaders {
		contender.Share = Share{}
	}
	last := leaders[len(leaders)-1]
	addShares(leaders, shares)
	ranking.Finalists = min(finalists, len(leaders))
	if leaders[len(leaders)-1] != last {
		ranking.Finalists = len(leaders) // The present build beat a finalist, so it has earned its place.
	}
	for i, contender := range leaders {
		if i < ranking.Finalists {
			contender.Place = i + 1
		}
		if i > 0 {
			// The best was picked by these same fights, so the margins must hold for every pair.
			behind := sim.ComparePaired(contender.won, leaders[0].won, len(leaders)*(len(leaders)-1)/2)
			contender.Behind = &behind
		}
	}
	return nil
}
