package engine

import (
	"fmt"
	"slices"
	"strconv"
)

// BestOf is the length of a match, an odd number of fights. Drawn fights do not count towards it.
type BestOf int

const (
	longestMatch = 99
	// A match lasts at most fightsPerLength times its length, so that endless draws cannot keep it going.
	fightsPerLength = 3
)

// ParseBestOf reads the length of a match.
func ParseBestOf(text string) (BestOf, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > longestMatch {
		return 0, fmt.Errorf("got %q, want an odd number of fights from 1 to %d", text, longestMatch)
	}
	if n%2 == 0 {
		return 0, fmt.Errorf("a best of %d could end level: want an odd number, such as %d or %d", n, n-1, n+1)
	}
	return BestOf(n), nil
}

// Needed returns how many wins take the match.
func (n BestOf) Needed() int { return int(n)/2 + 1 }

// Decided reports whether a match is over, given each side's wins and the fights finished, draws included.
// Its winner is then the Leader.
func (n BestOf) Decided(wins []int, fights int) bool {
	return fights >= fightsPerLength*int(n) || len(wins) > 0 && slices.Max(wins) >= n.Needed()
}

// Leader returns the index of the most wins, or NoSide if the lead is shared or nobody has won.
func Leader(wins []int) int {
	leader := NoSide
	most := 0
	for side, count := range wins {
		if count > most {
			leader = side
			most = count
		} else if count == most {
			leader = NoSide
		}
	}
	return leader
}
