// Package solve finds the equilibrium of a game of secret choices with few positions.
//
// Inside, a fight is worth 1 to the first seat for a win, -1 for a loss, and 0
// for a draw or if it never ends.
//
// The fight is a zero-sum stochastic game. Its states are the cells of the game's grid, and a round at a cell is a
// matrix game whose payoffs are the values of where it leads. Solve works in four steps:
//
//  1. It plays every pair of choices at every cell through the rules, with every face of every die (rounds.go).
//  2. It finds the values by Shapley's value iteration: each sweep solves every cell's matrix game (matrix.go) on the
//     values of the last sweep, which gives those of a fight that is one round longer.
//  3. It takes the mixes from the last sweep, and tests them against a best reply (reply.go).
//  4. If that reply gains anything, it solves the game again with a discount (discount.go).
//
// Where cells differ in more than their dice, step 2 would take too long to settle. It then goes only as far as
// a limit on rounds needs, and a fight with no limit goes straight to step 4.
//
// A product that is added to something is converted with float64(...). Without that, arm64 fuses the two steps
// and rounds differently, and the solver picks another of two equally good mixes.
package solve

import (
	"math"
	"slices"

	"github.com/bout/bout/engine"
)

const (
	settled   = 1e-13 // a sweep that changes no value by more is the last
	maxSweeps = 20_000
	sweepWork = 1_000_000 // the cells that all sweeps together may solve
	// stallPenalty is what a round that changes nothing is charged when the mixes are chosen.
	// Without it, a player who is ahead could block for ever and call that best.
	stallPenalty = 1e-8
)

// A Solution holds the value and the best play at every cell of a game's grid.
// That of a fight with a limit on rounds may hold only up to that limit.
type Solution struct {
	Grid   []engine.GridPosition
	rounds [][][]round // by cell, and each seat's choice
	// sweeps[k] holds each cell's value with k rounds left. The last stands for more, or no limit.
	sweeps     [][]float64
	mixes      [][2][]float64 // with no limit on rounds
	discounted []float64      // the values with no limit on rounds, where the last sweep does not hold them; or nil
	doubt      float64        // what a best reply gains against the discounted mixes
	horizon    int            // the most rounds of a fight that is solved only with its limit; or 0
	timeUp     float64        // what a fight is worth when its rounds run out
	isCut      bool           // the sweeps stopped before they settled, and a longer fight is played as an endless one
	deck       string         // the key of the deck that was solved
	rules      engine.Rules
}

// Solve solves the game of p under its house rules.
func Solve(p engine.GridPosition) *Solution {
	s := &Solution{Grid: p.Grid(), deck: p.DeckKey(), rules: p.Rules()}
	walk := roundWalk{cells: make([]float64, len(s.Grid))}
	for from, cell := range s.Grid {
		var byChoice [][]round
		for _, mine := range cell.Legal(0, nil) {
			var row []round
			for _, theirs := range cell.Legal(1, nil) {
				row = append(row, walk.play(cell, from, mine, theirs))
			}
			byChoice = append(byChoice, row)
		}
		s.rounds = append(s.rounds, byChoice)
	}
	s.iterate(s.planSweeps(p))
	for cell := range s.Grid {
		s.mixes = append(s.mixes, [2][]float64{s.bestMix(cell, 0), s.bestMix(cell, 1)})
	}
	if s.isCut || s.horizon == 0 && !s.isSound() {
		s.solveDiscounted()
		s.doubt = s.Exploitability(0)
	}
	return s
}

// planSweeps returns to how many rounds a fight is lengthened. With more than the dice in the grid, that takes
// thousands of sweeps to settle, and nearly always ends in a discount. So it goes only as far as a limit needs.
func (s *Solution) planSweeps(p engine.GridPosition) (rounds int) {
	if round, side := p.Deadline(); round > 0 {
		s.horizon = round
		s.timeUp = sign(side)
		return round
	}
	if p.Dials() == nil {
		return maxSweeps - 1
	}
	limit := p.Opening().RoundsLeft()
	rounds = s.affordable(limit, sweepWork)
	s.isCut = limit == 0 || rounds < limit
	if !s.isCut {
		s.horizon = limit
	}
	return rounds
}

// affordable returns a number of sweeps, or as many as visit no more cells than some work allows.
func (s *Solution) affordable(sweeps, work int) int { return min(sweeps, work/len(s.Grid)) }

// Fits reports whether s, which may be nil, was found for the deck of p. A record can change its deck between fights.
func (s *Solution) Fits(p engine.GridPosition) bool { return s != nil && s.deck == p.DeckKey() }

// iterate lengthens the fight a round at a time. Starting from 0 is what makes
// an endless fight a draw: the equations have other fixed points.
func (s *Solution) iterate(rounds int) {
	s.sweeps = [][]float64{s.atTimeUp()}
	for change := 1.0; change > settled && len(s.sweeps) <= rounds; {
		last := s.endless()
		next := make([]float64, len(s.Grid))
		change = 0
		for cell := range next {
			next[cell], _ = s.payoffs(cell, last).solve()
			change = max(change, math.Abs(next[cell]-last[cell]))
		}
		s.sweeps = append(s.sweeps, next)
	}
}

// atTimeUp returns each cell's value with no rounds left.
func (s *Solution) atTimeUp() []float64 { return slices.Repeat([]float64{s.timeUp}, len(s.Grid)) }

// endless returns each cell's value with no limit on rounds.
func (s *Solution) endless() []float64 {
	if s.discounted != nil {
		return s.discounted
	}
	return s.sweeps[len(s.sweeps)-1]
}

// isEndless reports whether a fight with so many rounds left is played as one with no limit.
func (s *Solution) isEndless(roundsLeft int) bool {
	if roundsLeft == 0 {
		return true
	}
	lastSweepIsEndless := s.discounted == nil && s.horizon == 0
	return roundsLeft >= len(s.sweeps) && (s.isCut || lastSweepIsEndless)
}

// withLeft returns each cell's value with a limited number of rounds left.
func (s *Solution) withLeft(rounds int) []float64 { return s.sweeps[min(rounds, len(s.sweeps)-1)] }

// payoffs returns the matrix game of one round at a cell, given what each cell is worth afterwards.
func (s *Solution) payoffs(cell int, values []float64) matrix {
	m := newMatrix(len(s.rounds[cell]), len(s.rounds[cell][0]))
	for i := range m {
		for j := range m[i] {
			m[i][j] = s.rounds[cell][i][j].value(cell, values)
		}
	}
	return m
}

// round returns where a seat's choice and the other's lead.
func (s *Solution) round(cell, seat, own, other int) *round {
	if seat == 1 {
		own, other = other, own
	}
	return &s.rounds[cell][own][other]
}

// sign turns a value for the first seat into one for a given seat, and back.
func sign(seat int) float64 { return float64(1 - 2*seat) }

// bestMix returns a seat's mix at a cell with no limit on rounds.
func (s *Solution) bestMix(cell, seat int) []float64 {
	m := s.payoffs(cell, s.endless()).seenBy(seat)
	if sign(seat)*s.endless()[cell] < -stallPenalty {
		// A player who is behind does well to stall. A share that only rounding gave to an attack is dropped,
		// since the other player could wait until it came up.
		_, mix := m.solve()
		normalize(mix, 10*stallPenalty)
		return mix
	}
	for i := range m {
		for j := range m[i] {
			m[i][j] -= float64(stallPenalty * s.round(cell, seat, i, j).stay)
		}
	}
	_, mix := m.solve()
	return mix
}

// after returns what each cell is worth once a round of p has been played.
func (s *Solution) after(p engine.GridPosition) (values []float64, limited bool) {
	if left := p.RoundsLeft(); !s.isEndless(left) {
		return s.withLeft(left - 1), true
	}
	return s.endless(), false
}

// chance turns a value for the first seat into a given seat's chance of winning.
func chance(value float64, seat int) float64 {
	return min(max((1+float64(sign(seat)*value))/2, 0), 1)
}

// Win returns a seat's chance at the start of a round or the end of a fight,
// with a draw or an endless fight as one half.
func (s *Solution) Win(p engine.GridPosition, seat int) float64 {
	if engine.IsOver(p) {
		return chance(payoff(p), seat)
	}
	return s.winAt(p.Cell(), p.RoundsLeft(), seat)
}

func (s *Solution) winAt(cell, roundsLeft, seat int) float64 {
	if s.isEndless(roundsLeft) {
		return chance(s.endless()[cell], seat)
	}
	return chance(s.withLeft(roundsLeft)[cell], seat)
}

// Mix returns how often a seat should make each of its legal choices.
func (s *Solution) Mix(p engine.GridPosition, seat int) []float64 {
	values, limited := s.after(p)
	if !limited {
		return s.mixes[p.Cell()][seat]
	}
	_, mix := s.payoffs(p.Cell(), values).seenBy(seat).solve()
	return mix
}

// Worth returns a seat's chance of winning with each of its legal choices, against the other's best mix.
func (s *Solution) Worth(p engine.GridPosition, seat int) []float64 {
	values, _ := s.after(p)
	worth := make([]float64, len(s.mixes[p.Cell()][seat]))
	theirs := s.Mix(p, 1-seat)
	for own := range worth {
		for other, often := range theirs {
			worth[own] += float64(often * s.round(p.Cell(), seat, own, other).value(p.Cell(), values))
		}
		worth[own] = chance(worth[own], seat)
	}
	return worth
}

// WithRoundsLeft returns a cell as it is with a limit on the rounds to come; 0 is none.
func WithRoundsLeft(cell engine.GridPosition, rounds int) engine.GridPosition {
	return limited{cell, rounds}
}

type limited struct {
	engine.GridPosition
	rounds int
}

func (l limited) RoundsLeft() int { return l.rounds }

// A Player plays the solution. It solves the game once for each deck, so it serves one set of house rules.
type Player struct{ solution *Solution }

// Choose implements engine.Player. The game must be solved.
func (p *Player) Choose(m *engine.Match, seat int) (engine.Action, error) {
	position := engine.OnGrid(m.Position)
	if !p.solution.Fits(position) {
		p.solution = Solve(position)
	}
	return m.Legal(seat)[Draw(p.solution.Mix(position, seat), m.Chance())], nil
}

// Draw returns the index that a random number picks from a mix.
func Draw(mix []float64, chance uint64) int {
	picked := 0
	draw := float64(chance>>11) / (1 << 53) // The top 53 bits make a float from 0 up to 1.
	for i, often := range mix {
		if often > 0 && draw >= 0 {
			picked = i
			draw -= often
		}
	}
	return picked
}
