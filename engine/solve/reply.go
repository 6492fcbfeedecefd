package solve

import (
	"math"
	"slices"
)

// This file measures the solution's mixes against a best reply. Once one seat's mixes are fixed, the other faces a
// Markov decision process, which value iteration solves.

// replyWork is the most cells that the search for a reply visits.
const replyWork = 7_200_000

// Exploitability returns the most winning chance that a best reply takes from
// either seat's mixes at any cell, with the given rounds left (0 for no limit).
// It uses the mixes alone, and none of the values that they came from.
func (s *Solution) Exploitability(roundsLeft int) float64 {
	if s.doubt > 0 && s.isEndless(roundsLeft) {
		return s.doubt // Solve has measured it.
	}
	worst := 0.0
	for seat := range 2 {
		for cell, value := range s.againstBestReply(seat, roundsLeft) {
			worst = max(worst, s.winAt(cell, roundsLeft, seat)-chance(value, seat))
		}
	}
	return worst
}

// againstBestReply returns what each cell is worth when one seat keeps to its
// mixes and the other, knowing them, always makes its best choice.
func (s *Solution) againstBestReply(seat, roundsLeft int) []float64 {
	if s.isEndless(roundsLeft) {
		values, _ := s.againstEndlessReply(seat, s.affordable(10*maxSweeps, replyWork))
		return values
	}
	values := s.atTimeUp()
	for left := 1; left <= min(roundsLeft, len(s.sweeps)); left++ { // Further rounds change no value.
		last := slices.Clone(values)
		for cell := range values {
			mix := s.Mix(WithRoundsLeft(s.Grid[cell], left), seat)
			values[cell] = s.bestReply(cell, seat, mix, last, false)
		}
	}
	return values
}

// againstEndlessReply is againstBestReply with no limit on rounds. It gives up after so many sweeps.
func (s *Solution) againstEndlessReply(seat, sweeps int) (values []float64, isSettled bool) {
	values = make([]float64, len(s.Grid))
	for range sweeps {
		last := slices.Clone(values)
		change := 0.0
		for cell := range values {
			values[cell] = s.bestReply(cell, seat, s.mixes[cell][seat], last, true)
			change = max(change, math.Abs(values[cell]-last[cell]))
		}
		if change < settled {
			return values, true
		}
	}
	return values, false
}

// bestReply returns what a cell is worth to the first seat when one seat plays a mix there and the other makes its best
// choice against it. Values are what the cells are worth after the round.
func (s *Solution) bestReply(cell, seat int, mix, values []float64, endless bool) float64 {
	least := math.Inf(1)
	for reply := range s.mixes[cell][1-seat] {
		value := 0.0
		leave := 0.0 // the chance that the round ends the fight or reaches another cell
		for own, often := range mix {
			if often == 0 {
				continue
			}
			r := s.round(cell, seat, own, reply)
			value += float64(often * r.leaving(values))
			leave += float64(often * (1 - r.stay))
		}
		if !endless {
			value += float64((1 - leave) * values[cell])
		} else if leave > 0 {
			value /= leave // The reply is repeated until the dice change. If they never do, it is a draw.
		}
		least = min(least, sign(seat)*value)
	}
	return sign(seat) * least
}
