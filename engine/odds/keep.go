package odds

import (
	"context"
	"math/big"
	"slices"
)

// keptCounts counts the sums of the dice that a term keeps. It sorts the rolls
// by the lowest face that is kept, and by how many dice lie above that face:
// those fall freely, and the rest of the kept dice show that face.
func keptCounts(ctx context.Context, t Term) []*big.Int {
	sums := make([]*big.Int, t.Keep*(t.Sides-1)+1)
	for i := range sums {
		sums[i] = new(big.Int)
	}
	progress := progressOf(ctx)
	steps := t.Sides * t.Keep
	defer progress(steps, steps)
	for face := 1; face <= t.Sides; face++ {
		most := t.Keep - 1
		if face == t.Sides {
			most = 0
		}
		// Horner's rule, where each step adds one die of the faces above.
		var extra []*big.Int
		for above := most; above >= 0; above-- {
			if ctx.Err() != nil {
				return sums
			}
			progress((face-1)*t.Keep+most-above, steps)
			next := []*big.Int{arrangements(t, face, above)}
			if extra != nil {
				for ways := range plusDie(slices.Values(extra), t.Sides-face, 1) {
					next = append(next, new(big.Int).Set(ways))
				}
			}
			extra = next
		}
		for i, ways := range extra {
			sum := sums[t.Keep*(face-1)+i]
			sum.Add(sum, ways)
		}
	}
	if t.Lowest != t.Negative {
		slices.Reverse(sums)
	}
	return sums
}

// arrangements counts the ways to choose which dice lie above a face, with none of the others above it and enough of
// them on it to fill the kept dice. It takes all the rolls of the others, less those with too few on the face.
func arrangements(t Term, face, above int) *big.Int {
	others := t.Dice - above
	needed := t.Keep - above
	tooFew := new(big.Int)
	choices := big.NewInt(1)
	var small big.Int
	for on := range needed {
		tooFew.Mul(tooFew, small.SetInt64(int64(face-1))).Add(tooFew, choices)
		choices.Mul(choices, small.SetInt64(int64(others-on))).Quo(choices, small.SetInt64(int64(on+1)))
	}
	ways := power(face, others)
	ways.Sub(ways, tooFew.Mul(tooFew, power(face-1, others-needed+1)))
	return ways.Mul(ways, small.Binomial(int64(t.Dice), int64(above)))
}
