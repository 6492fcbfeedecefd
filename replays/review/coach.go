package review

import (
	"errors"

	"github.com/bout/bout/engine/coach"
)

// What a review may spend, in seconds of one ordinary core. It is counted and not timed, so results repeat.
const (
	reviewWork    = 3.8
	learningShare = 0.25 // of that
	leastLearning = 0.1  // for one fight; with less, the expert does not practise
)

// Brief is the coach's MostWork for a short review, with wider margins.
const Brief = 1.75

// ErrTooLong refuses a record on which even the least work for each move would pass the coach's ReviewLimit.
var ErrTooLong = errors.New("the record is too long to review within the limit")

// shareOf returns how much of the usual work of a review a coach does.
func shareOf(c coach.Coach) float64 {
	if c.MostWork > 0 {
		return c.MostWork / reviewWork
	}
	return 1
}

func isPastLimit(c coach.Coach, work float64) bool { return c.ReviewLimit > 0 && work > c.ReviewLimit }
