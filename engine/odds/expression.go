// Package odds works out exact chances: of dice expressions, and of how a
// choice in a fight will turn out.
package odds

import (
	"slices"
	"strings"
)

// A Term is some dice of one size in an expression.
type Term struct {
	Dice, Sides int
	Keep        int  // how many count; Dice unless some are dropped
	Lowest      bool // the lowest are kept, not the highest
	Negative    bool
	Times       int // what the kept dice are multiplied by; 0 stands for 1
}

func (t Term) factor() int { return max(1, t.Times) }

// value returns what the term adds to its expression with these faces.
func (t Term) value(faces []int) int {
	sorted := slices.Sorted(slices.Values(faces))
	if !t.Lowest {
		slices.Reverse(sorted)
	}
	sum := 0
	for _, face := range sorted[:t.Keep] {
		sum += face * t.factor()
	}
	if t.Negative {
		return -sum
	}
	return sum
}

// An Expression is a sum of dice and a constant. With a comparison, it is the
// left side minus the right, to be compared with zero.
type Expression struct {
	Terms      []Term
	Constant   int
	Comparison string // "", ">=", "<=", ">", "<", "=" or "!="

	rightTerms    int // how many of the last Terms stand right of the comparison
	rightConstant int // the part of Constant that does
}

// Totals returns each side of the comparison, given the faces of each term. With no comparison, right is 0.
func (e *Expression) Totals(faces [][]int) (left, right int) {
	left = e.Constant - e.rightConstant
	right = -e.rightConstant
	for i, t := range e.Terms {
		if i < len(e.Terms)-e.rightTerms {
			left += t.value(faces[i])
		} else {
			right -= t.value(faces[i])
		}
	}
	return left, right
}

// Holds reports whether a value of the expression satisfies its comparison.
func (e *Expression) Holds(value int) bool {
	switch {
	case e.Comparison == "!=":
		return value != 0
	case value < 0:
		return strings.HasPrefix(e.Comparison, "<")
	case value > 0:
		return strings.HasPrefix(e.Comparison, ">")
	}
	return strings.HasSuffix(e.Comparison, "=")
}
