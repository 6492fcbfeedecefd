package review

import "github.com/bout/bout/engine/coach"

// reviewWork is what a review may spend, in seconds of one ordinary core.
// It is counted and not timed, so results repeat.
const reviewWork = 7.0

// Brief is the coach's MostWork for a quarter of the usual review, with wider margins.
const Brief = reviewWork / 4

// shareOf returns how much of the usual work of a review a coach does.
func shareOf(c coach.Coach) float64 {
	if c.MostWork > 0 {
		return c.MostWork / reviewWork
	}
	return 1
}
