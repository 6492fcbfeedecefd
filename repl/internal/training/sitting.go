package training

import "slices"

const (
	retryGap  = 2 // the problems between a wrong answer and the next try
	mostTries = 3 // at one problem in a sitting
)

// A Sitting is the order of problems in one run, and how they went.
type Sitting struct {
	Size    int           // the problems that it began with
	Firsts  map[Grade]int // the grades of first tries
	Retried int           // problems that were got wrong, and answered again
	Mended  int           // those of them that were then no longer wrong
	Skipped int

	queue []*Problem
	tries map[*Problem]int
}

// NewSitting returns a sitting that sets the problems in their order.
func NewSitting(problems []*Problem) *Sitting {
	return &Sitting{
		Size:   len(problems),
		Firsts: map[Grade]int{},
		queue:  slices.Clone(problems),
		tries:  map[*Problem]int{},
	}
}

// Current returns the problem to be answered, or nil at the end.
func (s *Sitting) Current() *Problem {
	if len(s.queue) == 0 {
		return nil
	}
	return s.queue[0]
}

// IsRetry reports whether the current problem has been answered before in this sitting.
func (s *Sitting) IsRetry() bool { return s.tries[s.Current()] > 0 }

// Answered returns how many problems have had an answer.
func (s *Sitting) Answered() int { return len(s.tries) }

// Skip passes over the current problem.
func (s *Sitting) Skip() {
	if !s.IsRetry() {
		s.Skipped++
	}
	s.queue = s.queue[1:]
}

// Answer ends the current problem. After a wrong answer it comes back soon.
func (s *Sitting) Answer(grade Grade) {
	p := s.Current()
	if !s.IsRetry() {
		s.Firsts[grade]++
	} else if grade != Wrong {
		s.Mended++
	}
	if s.tries[p] == 1 {
		s.Retried++
	}
	s.tries[p]++
	s.queue = s.queue[1:]
	if grade == Wrong && s.tries[p] < mostTries {
		s.queue = slices.Insert(s.queue, min(retryGap, len(s.queue)), p)
	}
}
