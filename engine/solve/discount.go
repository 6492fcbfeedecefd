package solve

import (
	"math"
	"slices"
)

// Lengthening a fight a round at a time can settle on the wrong values. With some decks a player who is ahead does
// best to stall until the last rounds, which an endless fight never reaches. Such a deck is solved again with a
// discount: each round has a tiny chance of ending the fight as a draw, so stalling gains nothing.
const (
	discount        = 1e-7
	discountSettled = 1e-8 // a sweep that changes no value by more is the last
	discountSweeps  = 1000
	discountWork    = 400_000 // the cells that all sweeps together may settle

	soundWithin = 1e-6 // the most that a best reply may gain against mixes that are kept
	soundSweeps = 3000
)

// isSound reports whether the mixes for an endless fight hold its values against a best reply.
func (s *Solution) isSound() bool {
	for seat := range 2 {
		values, isSettled := s.againstEndlessReply(seat, soundSweeps)
		if !isSettled {
			return false
		}
		for cell, value := range values {
			if s.winAt(cell, 0, seat)-chance(value, seat) > soundWithin {
				return false
			}
		}
	}
	return true
}

// solveDiscounted replaces the values and the mixes of the endless fight.
func (s *Solution) solveDiscounted() {
	values := make([]float64, len(s.Grid))
	change := 1.0
	for sweep := 0; sweep < s.affordable(discountSweeps, discountWork) && change > discountSettled; sweep++ {
		reach := change
		change = 0
		for cell, before := range values {
			s.settleCell(cell, values, reach)
			change = max(change, math.Abs(values[cell]-before))
		}
	}
	s.discounted = values
	for cell := range values {
		s.mixes[cell] = [2][]float64{s.safestMix(cell, 0), s.safestMix(cell, 1)}
	}
}

// safestMix returns a seat's discounted mix, mended where rounding would let a patient reply exploit it.
// A player who is ahead may have to settle for a little less than the value, or it would stall.
// One who is behind may have to drop its rarest choices, since a reply can wait for them.
func (s *Solution) safestMix(cell, seat int) []float64 {
	var safest []float64
	most := math.Inf(-1)
	for _, concession := range []float64{0, 1e-7, 1e-6, 1e-5} {
		conceded := slices.Clone(s.discounted)
		conceded[cell] -= float64(sign(seat) * concession)
		_, mix := s.gains(cell, conceded).seenBy(seat).solve()
		for _, leastShare := range []float64{1e-2, 1e-4, 1e-6, 0} {
			trimmed := slices.Clone(mix)
			normalize(trimmed, leastShare)
			held := sign(seat) * s.bestReply(cell, seat, trimmed, s.discounted, true)
			if held > most+discountSettled {
				safest = trimmed
				most = held
			}
		}
	}
	return safest
}

// settleCell finds, by halving, the value of a cell at which a round there gains nothing for either seat.
// Reach is a guess at how far that is from the value so far.
func (s *Solution) settleCell(cell int, values []float64, reach float64) {
	rounds := s.rounds[cell]
	leaving := newMatrix(len(rounds), len(rounds[0])) // It is the same whatever this cell is worth.
	for i := range rounds {
		for j := range rounds[i] {
			leaving[i][j] = rounds[i][j].leaving(values)
		}
	}
	gains := newMatrix(len(rounds), len(rounds[0]))
	isTooLow := func(value float64) bool {
		for i := range rounds {
			for j := range rounds[i] {
				gains[i][j] = gainOver(value, leaving[i][j]+float64(rounds[i][j].stay*value))
			}
		}
		gain, _ := gains.solve()
		return gain > 0
	}
	low, high := max(-1, values[cell]-reach), min(1, values[cell]+reach)
	if !isTooLow(low) {
		low = -1
	}
	if isTooLow(high) {
		high = 1
	}
	for high-low > max(reach/1000, settled) {
		middle := (low + high) / 2
		if isTooLow(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	values[cell] = (low + high) / 2
}

// gains returns what each pair of choices adds to a cell's value, with the discount.
func (s *Solution) gains(cell int, values []float64) matrix {
	m := s.payoffs(cell, values)
	for _, row := range m {
		for j := range row {
			row[j] = gainOver(values[cell], row[j])
		}
	}
	return m
}

// gainOver returns what a round's payoff adds to a value, with the discount.
func gainOver(value, payoff float64) float64 { return float64(payoff*(1-discount)) - float64(value) }
