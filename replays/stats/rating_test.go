package stats

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"
)

func TestMarginsCoverKnownStrengths(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, club := range []struct {
		players, fights int
		spread          float64
	}{{2, 20, 200}, {6, 54, 100}, {6, 54, 300}, {12, 600, 200}} {
		const clubs = 300
		covered := 0
		for range clubs {
			strengths := make([]float64, club.players)
			for i := range strengths {
				strengths[i] = random.NormFloat64() * club.spread / ratingScale
			}
			mean := stat.Mean(strengths, nil)
			for i, r := range rate(club.players, playClub(random, strengths, club.fights)) {
				if math.Abs(MeanRating+ratingScale*(strengths[i]-mean)-r.value) <= r.margin {
					covered++
				}
			}
		}
		share := float64(covered) / float64(clubs*club.players)
		t.Logf("%+v: %.3f", club, share)
		if share < 0.92 || share > 0.985 {
			t.Errorf("%+v: the margins hold %.3f of the true ratings, want about 0.95", club, share)
		}
	}
}

func playClub(random *rand.Rand, strengths []float64, fights int) (pairings []pairing) {
	for first := range strengths {
		for second := range first {
			pairings = append(pairings, pairing{first: first, second: second})
		}
	}
	for range fights {
		p := &pairings[random.IntN(len(pairings))]
		p.fights++
		if random.Float64() < p.chance(strengths) {
			p.score++
		}
	}
	return pairings
}

func TestRatingsOfExtremeClubs(t *testing.T) {
	for _, c := range []struct {
		name        string
		players     int
		pairings    []pairing
		least, most float64 // of the first player's rating
	}{
		{"alone", 1, nil, 1500, 1500},
		{"level", 2, []pairing{{0, 1, 10, 5}}, 1500, 1500},
		{"unbeaten", 2, []pairing{{0, 1, 10, 10}}, 1700, 1800},
		{"three in four", 2, []pairing{{0, 1, 1e6, 75e4}}, 1595, 1596},
		{"a crowd", mostInverted + 1, []pairing{{0, 1, 10, 10}}, 1700, 1800},
	} {
		got := rate(c.players, c.pairings)[0]
		if !(got.value >= c.least && got.value <= c.most && got.margin < 400) {
			t.Errorf("%s: got %+v, want %v to %v", c.name, got, c.least, c.most)
		}
	}
}
