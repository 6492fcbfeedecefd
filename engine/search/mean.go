package search

import "math"

// A Mean is a running average.
type Mean struct {
	N            int
	sum, squares float64
}

// Add counts one more value.
func (m *Mean) Add(value float64) {
	m.N++
	m.sum += value
	m.squares += float64(value * value)
}

// Value returns the average.
func (m Mean) Value() float64 { return m.sum / float64(max(1, m.N)) }

// Error returns the standard error of the average.
func (m Mean) Error() float64 {
	return math.Sqrt(max(0, m.squares-float64(m.sum*m.Value())) / float64(max(1, m.N*(m.N-1))))
}
