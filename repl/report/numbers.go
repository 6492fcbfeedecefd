package report

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/sim"
	"github.com/bout/bout/replays/playtest"
)

// This file holds the ways in which the reports write numbers. A share is a part of a whole, from 0 to 1,
// and a point is one hundredth of the whole.

// The least shares that are not rounded to nothing.
const (
	halfPoint      = 0.005  // in whole points
	halfTenthPoint = 0.0005 // with one decimal
)

// percent writes a share with a % sign. It never rounds a possible thing to 0%, nor an unsure one to 100%.
func percent(share float64, decimals int) string {
	text := fmt.Sprintf("%.*f%%", decimals, 100*share)
	switch {
	case share > 0 && text == fmt.Sprintf("%.*f%%", decimals, 0.0):
		return fmt.Sprintf("<0.%0*d%%", decimals, 1)
	case share < 1 && text == fmt.Sprintf("%.*f%%", decimals, 100.0):
		return fmt.Sprintf(">%.*f%%", decimals, 100-math.Pow10(-decimals))
	}
	return text
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

// points writes a share with no % sign, for a table or a sentence that names the unit.
func points(share float64, decimals int) string { return fmt.Sprintf("%.*f", decimals, 100*share) }

// signedPoints writes a change of a share, with one decimal.
func signedPoints(change float64) string {
	rounded := math.Round(1000*change) / 10
	if rounded == 0 {
		return "+0.0" // and never "-0.0"
	}
	return fmt.Sprintf("%+.1f", rounded)
}

// interval writes the 95% interval of the share that some hits are of a number of tries.
func interval(hits, of int) string {
	low, high := sim.Interval(hits, of)
	return points(low, 2) + " to " + points(high, 2)
}

// plusMinus joins a value and its margin.
func plusMinus(value, margin string) string { return value + " ± " + margin }

// withMargin returns a share with the longer arm of its 95% interval.
func withMargin(share playtest.Share) string {
	low, high := sim.Interval(share.Wins, share.Fights)
	return plusMinus(percent(share.Value(), 1), points(max(high-share.Value(), share.Value()-low), 1))
}

// meanText writes a sample's mean with its 95% margin.
func meanText(sample sim.Sample) string {
	return plusMinus(fmt.Sprintf("%.2f", sample.Mean()), fmt.Sprintf("%.2f", sample.Margin()))
}

// differenceText writes a difference of shares with its margin, and says whether it is beyond that.
func differenceText(d sim.Difference) string {
	verdict := "within the noise"
	if d.Real() {
		verdict = "real"
	}
	return plusMinus(signedPoints(d.Value), points((d.High-d.Low)/2, 1)) + ": " + verdict
}

// csvNumber writes a number for a cell of CSV.
func csvNumber(number float64) string { return strconv.FormatFloat(number, 'f', 6, 64) }

// seedField gives a seed as text, since a JSON number may not hold all of its digits.
func seedField(seed uint64) engine.Field {
	return engine.F("seed", engine.Text(strconv.FormatUint(seed, 10)))
}
