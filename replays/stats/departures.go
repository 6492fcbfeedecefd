package stats

import (
	"cmp"
	"math"
	"slices"
)

// A Departure is a card that is played clearly more or less often than in the best mix.
type Departure struct {
	Habit
	Card     int
	surprise float64
}

// Departures returns the plainest departure at each pair of dice that has one, the plainest first.
// The confidence is 99% for all cards and dice together.
func (h Habits) Departures() []Departure {
	const doubt = 0.01 // the chance of any false claim
	threshold := math.Log(float64(2*len(h.Dice)*len(h.Cards)) / doubt)
	var departures []Departure
	for _, habit := range h.Dice {
		plainest := Departure{Habit: habit}
		for card, times := range habit.Played {
			s := surprise(times, habit.Rounds, habit.Best[card])
			if s > plainest.surprise {
				plainest.Card = card
				plainest.surprise = s
			}
		}
		if habit.Rounds >= FewRounds && plainest.surprise > threshold {
			departures = append(departures, plainest)
		}
	}
	slices.SortStableFunc(departures, func(a, b Departure) int { return cmp.Compare(b.surprise, a.surprise) })
	return departures
}

// surprise is the exponent of Chernoff's bound: a count so far to one side has a chance below e^-surprise.
func surprise(times, rounds int, chance float64) float64 {
	const slip = 0.01 // One stray card is no habit, even where the best mix never plays it.
	chance = min(max(chance, slip), 1-slip)
	term := func(count int, chance float64) float64 {
		if count == 0 {
			return 0
		}
		return float64(float64(count) * math.Log(float64(count)/float64(rounds)/chance))
	}
	return term(times, chance) + term(rounds-times, 1-chance)
}
