package solve

import "gonum.org/v1/gonum/mat"

// This file finds the best reply to any fixed mixes, such as a player's habits, by policy iteration: it values the
// replies so far with one linear system, improves the reply at each cell, and repeats until none changes.

// persistence is what is left of a payoff after one more round. It makes a fight that never ends a draw.
const persistence = 1 - 1e-7

// ReplyTo returns the second seat's best choice at each cell, by its index, when the first seat always plays
// the given mixes and there is no limit on rounds.
func (s *Solution) ReplyTo(mixes [][]float64) []int {
	const mostPasses = 100 // Policy iteration settles in a handful.
	const leastGain = 1e-9 // Less is rounding, and could swap two replies for ever.
	replies := make([]int, len(s.Grid))
	values := s.endless()
	for pass := range mostPasses {
		changed := pass == 0
		for cell, mix := range mixes {
			least := s.mixValue(cell, mix, replies[cell], values)
			for reply := range s.rounds[cell][0] {
				value := s.mixValue(cell, mix, reply, values)
				if value < least-leastGain {
					least = value
					replies[cell] = reply
					changed = true
				}
			}
		}
		if !changed {
			break
		}
		values, _ = s.evaluate(mixes, replies)
	}
	return replies
}

// Against returns the first seat's chance from a cell when both seats keep to their mixes and replies.
// The slopes, by cell and choice, say how fast that chance grows with the choice's share of the mix.
func (s *Solution) Against(mixes [][]float64, replies []int, start int) (win float64, slopes [][]float64) {
	values, visits := s.evaluate(mixes, replies)
	slopes = make([][]float64, len(mixes))
	for cell, mix := range mixes {
		for own := range mix {
			value := s.rounds[cell][own][replies[cell]].value(cell, values)
			slopes[cell] = append(slopes[cell], visits.At(start, cell)*(value-values[cell])/2)
		}
	}
	return chance(values[start], 0), slopes
}

// mixValue returns what a round at a cell is worth when the first seat plays a mix and the second one reply.
func (s *Solution) mixValue(cell int, mix []float64, reply int, values []float64) float64 {
	sum := 0.0
	for own, often := range mix {
		sum += float64(often * s.rounds[cell][own][reply].value(cell, values))
	}
	return sum
}

// evaluate returns what each cell is worth, and how many rounds a fight from one cell spends at another.
// With P as the chances of moving between cells, the visits are the inverse of I - P.
func (s *Solution) evaluate(mixes [][]float64, replies []int) (values []float64, visits *mat.Dense) {
	cells := len(s.Grid)
	system := mat.NewDense(cells, cells, nil)
	payoffs := make([]float64, cells)
	for cell, mix := range mixes {
		row := system.RawRowView(cell)
		row[cell] = 1
		for own, often := range mix {
			r := &s.rounds[cell][own][replies[cell]]
			payoffs[cell] += float64(often * r.payoff)
			row[cell] -= float64(persistence * often * r.stay)
			for _, e := range r.exits {
				row[e.cell] -= float64(persistence * often * e.p)
			}
		}
	}
	visits = new(mat.Dense)
	visits.Inverse(system) // The diagonal dominates each row, so there is an inverse.
	values = make([]float64, cells)
	mat.NewVecDense(cells, values).MulVec(visits, mat.NewVecDense(cells, payoffs))
	return values, visits
}
