package solve

import "slices"

// A matrix holds the row player's payoff for each pair of choices.
type matrix [][]float64

func newMatrix(rows, columns int) matrix {
	m := make(matrix, rows)
	cells := make([]float64, rows*columns)
	for i := range m {
		m[i] = cells[i*columns : (i+1)*columns]
	}
	return m
}

// seenBy returns the first seat's game with a given seat as the row player.
func (m matrix) seenBy(seat int) matrix {
	if seat == 0 {
		return m
	}
	other := newMatrix(len(m[0]), len(m))
	for i, row := range m {
		for j, payoff := range row {
			other[j][i] = -payoff
		}
	}
	return other
}

// solve returns the value of a zero-sum game whose payoffs lie within 1 of 0, and a best mix for the row player.
//
// With every payoff shifted above zero, the column player's problem is the linear program "maximize the sum of y,
// where m·y <= 1 and y >= 0". Its optimum is 1 over the game's value, and its dual solution, scaled to add up to 1, is
// the row player's mix. This is the simplex method with Bland's rule: a general solver takes a hundred times as long
// on games this small, and thousands are solved.
func (m matrix) solve() (value float64, mix []float64) {
	const (
		shift           = 3  // makes every payoff positive
		pivotsPerColumn = 50 // Rounding could otherwise make it cycle.
		leastShare      = 1e-12
	)
	rows, columns := len(m), len(m[0])
	// The tableau has a column for each y, a slack column for each row, and the right-hand side.
	// Its last row is the objective.
	width := columns + rows + 1
	tableau := newMatrix(rows+1, width)
	objective := tableau[rows]
	basis := make([]int, rows) // the column that is basic in each row
	for i, row := range m {
		for j, payoff := range row {
			tableau[i][j] = payoff + shift
			objective[j] = -1
		}
		tableau[i][columns+i] = 1
		tableau[i][width-1] = 1
		basis[i] = columns + i
	}
	for range pivotsPerColumn * width {
		entering := slices.IndexFunc(objective[:width-1], func(cost float64) bool { return cost < -pivotTolerance })
		if entering < 0 {
			break
		}
		leaving := tableau.leavingRow(entering, basis)
		if leaving < 0 {
			break
		}
		tableau.pivot(leaving, entering)
		basis[leaving] = entering
	}
	mix = objective[columns : columns+rows]
	normalize(mix, leastShare)
	return 1/objective[width-1] - shift, mix
}

// pivotTolerance is the size up to which an entry of a tableau counts as zero.
const pivotTolerance = 1e-14

// leavingRow is the ratio test: it returns the row of a tableau that first limits the entering column, or -1.
// A tie goes to the row whose basic column comes first, which is Bland's rule.
func (m matrix) leavingRow(entering int, basis []int) int {
	last := len(m[0]) - 1
	leaving := -1
	for i := range basis {
		if m[i][entering] <= pivotTolerance {
			continue
		}
		if leaving < 0 {
			leaving = i
			continue
		}
		gap := m[i][last]/m[i][entering] - m[leaving][last]/m[leaving][entering]
		if gap < 0 || gap == 0 && basis[i] < basis[leaving] {
			leaving = i
		}
	}
	return leaving
}

// pivot makes one entry 1, and the rest of its column 0, by Gauss-Jordan elimination.
func (m matrix) pivot(row, column int) {
	scale := m[row][column]
	for j := range m[row] {
		m[row][j] /= scale
	}
	for i := range m {
		if factor := m[i][column]; i != row && factor != 0 {
			for j := range m[i] {
				m[i][j] -= float64(factor * m[row][j])
			}
		}
	}
}

// normalize drops the shares of a mix that are below leastShare, and makes the rest add up to 1.
func normalize(mix []float64, leastShare float64) {
	total := 0.0
	for i := range mix {
		if mix[i] < leastShare {
			mix[i] = 0
		}
		total += mix[i]
	}
	for i := range mix {
		mix[i] /= total
	}
}
