package playtest

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

const numberPattern = `([+-]?(?:\d+(?:\.\d+)?|\.\d+))`

// rangeForm matches FIRST..LAST, with or without a step after it. An end starts with a digit or a sign, so that
// 1...5 is not read as 1 to .5.
var rangeForm = regexp.MustCompile(`^([+-]?\d+(?:\.\d+)?)\s*\.\.\s*([+-]?\d+(?:\.\d+)?)` +
	`(?:\s*(?::|/|\.\.|by|step)\s*` + numberPattern + `)?$`)

// listValues returns the values of a list such as A,B,C or 1..5. It cuts each range short just past the limit.
func listValues(list string, limit int) ([]string, error) {
	var pieces []string
	for piece := range strings.SplitSeq(list, ",") {
		expanded, err := expandRange(strings.TrimSpace(piece), limit)
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, expanded...)
	}
	return expandLastValues(joinParameters(pieces), limit)
}

// expandRange returns the numbers of a range, from its first end towards its last. Other text stands for itself.
func expandRange(text string, limit int) ([]string, error) {
	parts := rangeForm.FindStringSubmatch(text)
	switch {
	case text == "":
		return nil, nil
	case parts == nil && brokenRangeForm.MatchString(text):
		return nil, fmt.Errorf("got %q, want a range such as 10..100, or 10..100:5 with a step", text)
	case parts == nil:
		return []string{text}, nil
	}
	firstText := parts[1]
	lastText := parts[2]
	stepText := parts[3]
	decimals := max(decimalsOf(firstText), decimalsOf(lastText), decimalsOf(stepText))
	first := rational(firstText)
	last := rational(lastText)
	step, err := stepOf(stepText, new(big.Rat).Sub(last, first), decimals)
	if err != nil {
		return nil, fmt.Errorf("in the range %s, %w", text, err)
	}
	signed := firstText[0] == '+' || lastText[0] == '+'
	var values []string
	// A number is past the end once it differs from last in the direction of the step.
	for n := first; len(values) <= limit && n.Cmp(last) != step.Sign(); n.Add(n, step) {
		value := n.FloatString(decimals)
		if signed && n.Sign() >= 0 {
			value = "+" + value
		}
		values = append(values, value)
	}
	return values, nil
}

// brokenRangeForm matches what was meant as a range of numbers.
var brokenRangeForm = regexp.MustCompile(`^[+-]?\d+\s*\.\.[-+\d\s.:/]*$`)

// stepOf returns a range's step, with the sign of its distance. Without a written one it is 1 in the last decimal.
func stepOf(written string, distance *big.Rat, decimals int) (*big.Rat, error) {
	step := rational(fmt.Sprintf("1e-%d", decimals))
	if written != "" {
		step = rational(written)
	}
	size := new(big.Rat).Abs(step)
	switch {
	case step.Sign() == 0:
		return nil, errors.New("a step of 0 would never reach the end")
	case step.Sign() < 0 && distance.Sign() > 0:
		return nil, errors.New("the numbers rise, but the step is negative")
	case distance.Sign() != 0 && size.Cmp(new(big.Rat).Abs(distance)) > 0:
		return nil, errors.New("the step is longer than the range: write FIRST..LAST:STEP, as in 10..100:5")
	case distance.Sign() < 0:
		return size.Neg(size), nil
	}
	return size, nil
}

// rational reads a number that a pattern has matched.
func rational(number string) *big.Rat {
	n, _ := new(big.Rat).SetString(number)
	return n
}

func decimalsOf(number string) int {
	_, fraction, _ := strings.Cut(number, ".")
	return len(fraction)
}
