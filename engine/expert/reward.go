package expert

import (
	"github.com/bout/bout/engine"
)

// This file says what the end of a practice fight is worth.

// The parts of a reward besides the result.
const (
	lifeWeight     = 0.15 // of the lead in life, so that a hopeless fight still teaches
	lengthWeight   = 0.02 // of a quick win
	nearnessWeight = 0.5  // of the harm done to the foes, in a fight that is lost by a goal
)

// stalledShare is the result of a fight that never ends. It is below a draw, so that neither side settles for one.
const stalledShare = 0.25

// reward returns what the end of a fight is worth to a side, from 0 to 1.
func reward(end engine.Position, side int) float32 {
	const longFight = 20 // rounds
	life := end.Game().Facts.Life
	foesLife := 0.0
	for seat := range end.Seats() {
		if other := end.Side(seat); other != side && end.Standing(seat) {
			foesLife = life(end, other)
			break
		}
	}
	if lostByGoal(end, side) { // Its own life is then worth nothing, and how near it came is all that it can learn from.
		return float32(nearnessWeight * (1 - foesLife))
	}
	lead := float64((1 + life(end, side) - foesLife) / 2)
	speed := 0.0 // A loser has no cause to hurry.
	if end.Winner() == side {
		speed = longFight / float64(longFight+end.Round())
	}
	share := engine.Share(end, side)
	if end.Next().Need != engine.Over {
		share = stalledShare
	}
	result := float64((1 - lifeWeight - lengthWeight) * share)
	return float32(result + float64(lifeWeight*lead) + float64(lengthWeight*speed))
}

// lostByGoal reports whether a side has lost with someone still standing.
func lostByGoal(end engine.Position, side int) bool {
	if engine.Share(end, side) != 0 {
		return false
	}
	for seat := range end.Seats() {
		if end.Side(seat) == side && end.Standing(seat) {
			return true
		}
	}
	return false
}
