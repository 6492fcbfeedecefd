package expert

import (
	"math"

	"github.com/bout/bout/engine"
)

// This file is the arithmetic. Every product is converted before it is added, so that no processor fuses the two.

// width is how many numbers are in the summary of a position.
const width = 16

type vector [width]float32

// A net judges one side's decisions. It is a neural net with one hidden layer, the summary.
//
// Each fact of the position adds its row to a sum, which is squashed to make the summary. The summary gives the
// position's value, which is the reward that the side can expect. It also gives each fact of a choice a price, and a
// choice's score is the sum of its facts at those prices.
type net struct {
	position [engine.AllFacts]vector // what each fact adds to the sum; the first number goes straight to the value
	choice   [engine.AllFacts]vector // each fact's price, for each number of the summary
	value    vector                  // what each number of the summary adds to the value
}

// summarise returns the summary of a position's facts, whose first number is 1, and its value from 0 to 1.
func (n *net) summarise(facts []engine.Measure) (summary vector, value float32) {
	for _, fact := range facts {
		summary.add(&n.position[fact.ID], fact.Value)
	}
	direct := summary[0]
	for i := range summary {
		summary[i] /= 1 + abs(summary[i])
	}
	summary[0] = 1
	return summary, 1 / (1 + exp(-direct-dot(&summary, &n.value)))
}

// add is unrolled, since a fifth of all learning is spent here.
func (v *vector) add(other *vector, times float32) {
	addFour((*[4]float32)(v[0:]), (*[4]float32)(other[0:]), times)
	addFour((*[4]float32)(v[4:]), (*[4]float32)(other[4:]), times)
	addFour((*[4]float32)(v[8:]), (*[4]float32)(other[8:]), times)
	addFour((*[4]float32)(v[12:]), (*[4]float32)(other[12:]), times)
}

func addFour(to, from *[4]float32, times float32) {
	to[0] += float32(from[0] * times)
	to[1] += float32(from[1] * times)
	to[2] += float32(from[2] * times)
	to[3] += float32(from[3] * times)
}

func dot(a, b *vector) float32 {
	var first, second, third, fourth float32
	for i := 0; i < width; i += 4 {
		first += float32(a[i] * b[i])
		second += float32(a[i+1] * b[i+1])
		third += float32(a[i+2] * b[i+2])
		fourth += float32(a[i+3] * b[i+3])
	}
	return (first + second) + (third + fourth)
}

// exp is near enough to the exponential, and unlike that of package math it is the same on every processor.
func exp(x float32) float32 {
	const bound, squarings = 20, 8
	y := 1 + float32(min(max(x, -bound), bound)/(1<<squarings))
	for range squarings {
		y = float32(y * y)
	}
	return y
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func uniform(x float32) (v vector) {
	for i := range v {
		v[i] = x
	}
	return v
}
