package shonen

import "math"

const (
	// certain is a chance of 1. The expert counts in whole numbers, so it plays alike on every machine.
	certain = 1 << 14
	// mostTabledDice is the largest roll in totalChances.
	mostTabledDice = 40
)

// totalChances holds, by dice and total, the chance to roll at least that total. It is 0 only where that cannot be.
var totalChances = tabulateTotals()

func tabulateTotals() *[mostTabledDice + 1][6*mostTabledDice + 1]int16 {
	chances := new([mostTabledDice + 1][6*mostTabledDice + 1]int16)
	var atLeast [6*mostTabledDice + 1]float64
	atLeast[0] = 1
	for dice := range chances {
		fewer := atLeast
		for total, chance := range fewer {
			chances[dice][total] = int16(math.Ceil(chance * certain))
			sum := 0.0
			for face := 1; face <= 6; face++ {
				sum += fewer[max(0, total-face)]
			}
			atLeast[total] = sum / 6
		}
	}
	return chances
}

// chanceToRoll returns the chance that some dice show at least a total.
func chanceToRoll(dice, total int) int {
	switch {
	case total <= dice:
		return certain
	case total > 6*dice:
		return 0
	case dice > mostTabledDice:
		return chanceToRollMany(dice, total)
	}
	return int(totalChances[dice][total])
}

// chanceToRollMany reads the largest tabled roll at as many standard deviations from its mean.
func chanceToRollMany(dice, total int) int {
	scale := math.Sqrt(mostTabledDice / float64(dice))
	aboveMean := int(float64(2*total-twiceMeanFace*dice) * scale / 2)
	tabled := twiceMeanFace*mostTabledDice/2 + aboveMean
	return int(totalChances[mostTabledDice][min(max(tabled, 0), 6*mostTabledDice)])
}

// chanceToBeat returns the chance that an attack less a defense leaves at least some damage.
// Subtracting a die is the same as adding one and subtracting 7.
func chanceToBeat(attackDice, defenseDice, damage int) int {
	return chanceToRoll(attackDice+defenseDice, damage+twiceMeanFace*defenseDice)
}

// twiceMeanFace is twice the mean of a d6, which keeps sums of means in whole numbers.
const twiceMeanFace = 7
