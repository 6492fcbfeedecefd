package solve

// A matrix holds the row player's payoff for each pair of choices.
type matrix [][]float64

func newMatrix(rows, columns int) matrix {
	m, cells := make(matrix, rows), make([]float64, rows*columns)
	for i := range m {
		m[i] = cells[i*columns : (i+1)*columns]
	}
	return m
}

// mirrored returns the game as the column player sees it.
func (m matrix) mirrored() matrix {
	other := newMatrix(len(m[0]), len(m))
	for i, row := range m {
		for j, payoff := range row {
			other[j][i] = -payoff
		}
	}
	return other
}

// solve returns the value of a game whose payoffs lie within 1 of 0, and a
// best mix for the row player. It is the simplex method with Bland's rule: a
// general solver takes a hundred times as long on games this small, and
// thousands are solved.
func (m matrix) solve() (value float64, mix []float64) {
	const shift, tiny = 3, 1e-14
	rows, columns := len(m), len(m[0])
	width := columns + rows + 1
	table, basis := newMatrix(rows+1, width), make([]int, rows)
	goal := table[rows]
	for i, row := range m {
		for j, payoff := range row {
			table[i][j], goal[j] = payoff+shift, -1
		}
		table[i][columns+i], table[i][width-1], basis[i] = 1, 1, columns+i
	}
	for range 50 * width { // Rounding could otherwise make it cycle.
		enter, leave := 0, -1
		for enter < width-1 && goal[enter] >= -tiny {
			enter++
		}
		for i := 0; i < rows && enter < width-1; i++ {
			if table[i][enter] <= tiny {
				continue
			}
			if leave < 0 {
				leave = i
			} else if gap := table[i][width-1]/table[i][enter] - table[leave][width-1]/table[leave][enter]; gap < 0 || gap == 0 && basis[i] < basis[leave] {
				leave = i
			}
		}
		if leave < 0 {
			break
		}
		table.pivot(leave, enter)
		basis[leave] = enter
	}
	mix = goal[columns : columns+rows]
	normalize(mix, 1e-12)
	return 1/goal[width-1] - shift, mix
}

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

// normalize makes a mix add up to 1, without the specks that rounding leaves.
func normalize(mix []float64, speck float64) {
	total := 0.0
	for i := range mix {
		if mix[i] < speck {
			mix[i] = 0
		}
		total += mix[i]
	}
	for i := range mix {
		mix[i] /= total
	}
}
