// Package numbers holds arithmetic that the games share: spans such as "1-3", and rough chances for dice.
package numbers

import (
	"strconv"
	"strings"
)

// Span reads "1-3", or "7" for 7 to 7. It reports false for anything else, and for a span that runs backwards.
func Span(span string) (first, last int, ok bool) {
	from, to, hasEnd := strings.Cut(span, "-")
	if !hasEnd {
		to = from
	}
	first, firstErr := strconv.Atoi(from)
	last, lastErr := strconv.Atoi(to)
	return first, last, firstErr == nil && lastErr == nil && first <= last
}
