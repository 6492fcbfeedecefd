package sim

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.959963984540054

// Interval returns the 95% Wilson interval of a share, which stays within 0 and 1.
func Interval(hits, of int) (low, high float64) { return wilson(float64(hits), float64(of), z95) }

// wilson returns Wilson's score interval for a share, reaching z standard errors to each side.
func wilson(hits, of, z float64) (low, high float64) {
	if of == 0 {
		return 0, 1
	}
	square := float64(z * z)
	centre := (hits + float64(square/2)) / (of + square)
	reach := float64(z / (of + square) * math.Sqrt(hits*(of-hits)/of+float64(square/4)))
	return max(0, centre-reach), min(1, centre+reach)
}

// A Difference is one share less another, with an interval.
type Difference struct{ Value, Low, High float64 }

// Real reports whether the interval leaves out zero.
func (d Difference) Real() bool { return d.Low > 0 || d.High < 0 }

// Compare returns Newcombe's interval for the difference of two shares. It is
// widened so that all of several such comparisons hold together 95% of the time.
func Compare(hits, of, otherHits, otherOf, comparisons int) Difference {
	z := bonferroniZ(comparisons)
	a, b := float64(hits)/float64(max(1, of)), float64(otherHits)/float64(max(1, otherOf))
	lowA, highA := wilson(float64(hits), float64(of), z)
	lowB, highB := wilson(float64(otherHits), float64(otherOf), z)
	return Difference{a - b, a - b - hypot(a-lowA, highB-b), a - b + hypot(highA-a, b-lowB)}
}

// ComparePaired is Compare for two series of wins and losses on the same dice, of which only the fights that ended
// differently add noise. It is Bonett and Price's interval, which adds one such fight each way.
func ComparePaired(won, otherWon []bool, comparisons int) Difference {
	var ahead, behind float64
	for i := range won {
		if won[i] && !otherWon[i] {
			ahead++
		} else if otherWon[i] && !won[i] {
			behind++
		}
	}
	z := bonferroniZ(comparisons)
	padded := float64(len(won) + 2)
	centre := (ahead - behind) / padded
	reach := float64(z * math.Sqrt(((ahead+behind+2)/padded-float64(centre*centre))/padded))
	return Difference{(ahead - behind) / float64(max(1, len(won))), max(-1, centre-reach), min(1, centre+reach)}
}

// bonferroniZ returns the standard errors to each side at which several intervals hold together 95% of the time.
func bonferroniZ(comparisons int) float64 {
	const tail = 0.025
	return mathext.NormalQuantile(1 - tail/float64(comparisons))
}

// hypot is math.Hypot for finite numbers, rounded on every processor as it is on amd64.
func hypot(a, b float64) float64 {
	long := max(math.Abs(a), math.Abs(b))
	if long == 0 {
		return 0
	}
	ratio := min(math.Abs(a), math.Abs(b)) / long
	return float64(long * math.Sqrt(1+float64(ratio*ratio)))
}

// A Score is one player's results.
type Score struct{ Wins, Losses, Draws int }

// Games returns how many fights the score covers.
func (s Score) Games() int { return s.Wins + s.Losses + s.Draws }

// Share returns the points won for each fight, with a draw as one half.
func (s Score) Share() float64 {
	if s.Games() == 0 {
		return 0.5
	}
	return (float64(s.Wins) + float64(float64(s.Draws)/2)) / float64(s.Games())
}

// plus returns two scores together.
func (s Score) plus(other Score) Score {
	return Score{s.Wins + other.Wins, s.Losses + other.Losses, s.Draws + other.Draws}
}

// Elo returns the rating above the opposition that the score shows, and half
// the width of its 95% interval. A perfect score counts half a point less, and
// a blank one half a point more, which keeps both finite.
func (s Score) Elo() (elo, margin float64) {
	if s.Games() == 0 {
		return 0, 0
	}
	games := float64(s.Games())
	share := s.Share()
	rating := func(share, edge float64) float64 {
		return float64(-400*math.Log10(1/min(max(share, edge), 1-edge)-1)) + 0 // The 0 turns -0 into 0.
	}
	// A fight scores 1, a half or 0, so the mean square counts a draw as a quarter.
	variance := (float64(s.Wins)+float64(float64(s.Draws)/4))/games - float64(share*share)
	reach := float64(z95 * math.Sqrt(max(0, variance)/games))
	low, high := share-reach, share+reach
	if low <= 0 || high >= 1 || reach == 0 {
		low, high = wilson(float64(share*games), games, z95)
	}
	edge := 0.5 / max(games, 2)
	outerEdge := float64(edge / 4)
	return rating(share, edge), (rating(high, outerEdge) - rating(low, outerEdge)) / 2
}
