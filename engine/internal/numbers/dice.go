package numbers

import "math"

// Sure is a chance of 1, in the unit of Dice.Reach.
const Sure = 1 << 10

// Dice are some dice that are added up, for quick and rough chances. The zero value is none.
type Dice struct {
	count, least, most int
	spread             int // twelve times the variance
}

// Plus returns the dice with n more of one size.
func (d Dice) Plus(n, sides int) Dice {
	return Dice{d.count + n, d.least + n, d.most + n*sides, d.spread + n*(sides*sides-1)}
}

// Minus returns the dice with n more that are taken away from the sum.
func (d Dice) Minus(n, sides int) Dice {
	return Dice{d.count + n, d.least - n*sides, d.most - n, d.spread + n*(sides*sides-1)}
}

// Shifted returns the dice with a number added to their sum.
func (d Dice) Shifted(by int) Dice { return Dice{d.count, d.least + by, d.most + by, d.spread} }

// TwiceMean returns twice the mean of the sum.
func (d Dice) TwiceMean() int { return d.least + d.most }

// Reach returns the chance of at least a total. It is exact for one die, and a normal curve for more.
func (d Dice) Reach(total int) int {
	switch {
	case total <= d.least:
		return Sure
	case total > d.most:
		return 0
	case d.count == 1:
		return Sure * (d.most - total + 1) / (d.most - d.least + 1)
	}
	// The distance from the mean, in tenths of a standard deviation.
	tenths := int(float64(10*(d.TwiceMean()-2*total+1)) / math.Sqrt(float64(d.spread)/3))
	if tenths < 0 {
		return tails[min(-tenths, len(tails)-1)]
	}
	return Sure - tails[min(tenths, len(tails)-1)]
}

// tails holds the normal curve's tail beyond each tenth of a standard deviation.
var tails = [...]int{
	512, 471, 431, 391, 353, 316, 281, 248, 217, 188, 162, 139, 118, 99, 83, 68, 56, 46, 37, 29, 23, 18, 14, 11, 8, 6, 5, 4, 3, 2,
}
