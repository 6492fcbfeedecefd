package stats

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"

	"github.com/bout/bout/engine/coach"
)

const (
	// MeanRating is the mean of the ratings of one game.
	MeanRating = 1500

	ratingScale   = 400 / math.Ln10 // rating points to one unit of log odds, as in Elo's system
	priorSpread   = 300 / ratingScale
	priorVariance = priorSpread * priorSpread
	z99           = 2.576 // the standard errors in a margin of 99%
	// mostInverted is the most players for which the whole matrix is inverted, which takes n³ steps.
	// With more, each margin treats the ratings of the opponents as certain.
	mostInverted = 500
)

// A pairing is all the results between two players, by their indexes.
type pairing struct {
	first, second int
	fights        float64
	score         float64 // the first one's, with a draw as one half
}

// A rating is a strength with its 95% margin, both measured from the mean of the players.
type rating struct{ value, margin float64 }

// rate fits the Bradley-Terry model to all results at once. A normal prior keeps finite the rating of a player
// who never lost.
func rate(players int, pairings []pairing) []rating {
	strengths := fit(players, pairings)
	ratings := make([]rating, players)
	for i, variance := range variances(strengths, pairings) {
		ratings[i] = rating{
			value:  MeanRating + float64(ratingScale*strengths[i]),
			margin: coach.Z95 * ratingScale * math.Sqrt(variance),
		}
	}
	return ratings
}

func (p pairing) chance(strengths []float64) float64 {
	return 1 / (1 + math.Exp(strengths[p.second]-strengths[p.first]))
}

// information is the curvature that a pairing adds to the log likelihood.
func (p pairing) information(strengths []float64) float64 {
	chance := p.chance(strengths)
	return float64(p.fights * chance * (1 - chance))
}

// fit returns the likeliest strengths, in log odds.
func fit(players int, pairings []pairing) []float64 {
	problem := optimize.Problem{
		Func: func(strengths []float64) (cost float64) {
			for _, strength := range strengths {
				cost += strength * strength / (2 * priorVariance)
			}
			for _, p := range pairings {
				lead := strengths[p.first] - strengths[p.second]
				softplus := max(lead, 0) + math.Log1p(math.Exp(-math.Abs(lead)))
				cost += float64(p.fights*softplus) - float64(p.score*lead)
			}
			return cost
		},
		Grad: func(gradient, strengths []float64) {
			for i, strength := range strengths {
				gradient[i] = strength / priorVariance
			}
			for _, p := range pairings {
				excess := float64(p.fights*p.chance(strengths)) - p.score
				gradient[p.first] += excess
				gradient[p.second] -= excess
			}
		},
	}
	// The cost is smooth and convex, so the search fails only where rounding hides any further gain,
	// and the result is then the best point that it found.
	settings := &optimize.Settings{GradientThreshold: 1e-6}
	result, _ := optimize.Minimize(problem, make([]float64, players), settings, &optimize.LBFGS{})
	return result.X
}

// variances returns the variance of each strength less the mean of all, from the curvature at the fit.
func variances(strengths []float64, pairings []pairing) []float64 {
	players := len(strengths)
	diagonal := make([]float64, players)
	for _, p := range pairings {
		diagonal[p.first] += p.information(strengths)
		diagonal[p.second] += p.information(strengths)
	}
	result := make([]float64, players)
	if players > mostInverted {
		for i := range result {
			result[i] = 1 / (diagonal[i] + 1/priorVariance)
		}
		return result
	}
	curvature := mat.NewDense(players, players, nil)
	for i := range players {
		curvature.Set(i, i, diagonal[i]+1/priorVariance)
	}
	for _, p := range pairings {
		curvature.Set(p.first, p.second, -p.information(strengths))
		curvature.Set(p.second, p.first, -p.information(strengths))
	}
	var covariance mat.Dense
	covariance.Inverse(curvature) // The prior makes the diagonal dominate, so there is an inverse.
	for i := range result {
		// Results say nothing of the mean, whose variance is therefore the prior's.
		result[i] = max(0, covariance.At(i, i)-priorVariance/float64(players))
	}
	return result
}
