package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
)

// An oracle looks positions up in solved layers. From any that they do not hold, such as one in a window,
// it plays the rules on until they do.
type oracle struct {
	seats  [2]int
	purses [2]purses
	layers map[[2]int]*layer
}

// Win implements engine.Oracle.
func (o *oracle) Win(p engine.Position, side int) float64 {
	s := p.(*state)
	first := o.firstWins(s)
	switch side {
	case s.Side(o.seats[0]):
		return first
	case s.Side(o.seats[1]):
		return 1 - first
	}
	return 0
}

// Choices implements engine.Oracle.
func (o *oracle) Choices(p engine.Position, seat int) (choices []engine.Rated) {
	var next engine.Position
	for _, a := range p.Legal(seat, nil) {
		if !keepsLimit(p, a) {
			continue
		}
		win, isKnown := o.blowWins(p.(*state), unpack(a))
		if !isKnown {
			next = p.CopyTo(next)
			next.Apply(a, nil)
			win = o.Win(next, p.Side(seat))
		}
		choices = append(choices, engine.Rated{Action: a, Win: win})
	}
	return choices
}

// blowWins returns the chance of a fighter who attacks or hinders. It reads the layer's own table, as sweeper.weigh
// does for a whole row, since playing the rules on through both rolls takes hundreds of times as long.
func (o *oracle) blowWins(s *state, d deed) (win float64, isKnown bool) {
	actor := slices.Index(o.seats[:], d.actor)
	if s.phase != initiative || d.kind != use || actor < 0 {
		return 0, false
	}
	left, purse := o.place(s)
	foe := 1 - actor
	options := o.layers[left][actor].options
	i := slices.IndexFunc(options, func(blow option) bool { return !blow.escalate && blow.move == d.n })
	if i < 0 || options[i].spent[purse[actor]] == impossible {
		return 0, false
	}
	blow := &options[i]
	landed := make([]float32, 0, 64) // by effect, and then by answer
	for effect := range blow.effects {
		after := left
		if blow.kind == attack {
			after[foe] -= effect
		}
		var wins []float32 // nil if the foe succumbs
		if after[foe] >= 0 {
			wins = o.layers[after][actor].row(blow.cost, blow.spent[purse[actor]])
		}
		for _, afterAnswer := range blow.answers {
			if foePurse := afterAnswer[purse[foe]]; wins == nil || foePurse == impossible {
				landed = append(landed, 1)
			} else {
				landed = append(landed, wins[blow.suffered[effect][foePurse]])
			}
		}
	}
	var worth float32
	for _, roll := range blow.rolls {
		var least float32 = 1
		for answer, effects := range roll.results {
			var mean float32
			for i, chance := range effects.chances {
				mean += float32(chance * landed[(effects.from+i)*len(blow.answers)+answer])
			}
			least = min(least, mean)
		}
		worth += float32(roll.chance * least)
	}
	return clamp(worth), true
}

// firstWins returns the chance of the first of the two.
func (o *oracle) firstWins(s *state) float64 {
	switch {
	case s.phase == finished && s.winner == engine.NoSide:
		return 0.5
	case s.phase == finished && s.winner == s.Side(o.seats[0]):
		return 1
	case s.phase == finished:
		return 0
	case s.left > 0:
		return o.overRoll(s)
	case s.phase == initiative && s.holder != nobody:
		return o.lookUp(s)
	}
	return o.overChoices(s)
}

// place returns the escalations that each of the two has left, and their purses.
func (o *oracle) place(s *state) (left, purse [2]int) {
	for i, seat := range o.seats {
		left[i] = s.escalationsLeft(&s.fighters[seat])
		purse[i] = o.purses[i].index(&s.fighters[seat])
	}
	return left, purse
}

func (o *oracle) lookUp(s *state) float64 {
	left, purse := o.place(s)
	if s.holder == o.seats[0] {
		return clamp(o.layers[left][0].row(s.combo, purse[0])[purse[1]])
	}
	return 1 - clamp(o.layers[left][1].row(s.combo, purse[1])[purse[0]])
}

// clamp keeps rounding from taking a chance past 0 or 1.
func clamp(chance float32) float64 { return min(max(float64(chance), 0), 1) }

// overRoll averages over the dice that are still to fall. Only their total matters, so they fall as one.
func (o *oracle) overRoll(s *state) (win float64) {
	var next engine.Position
	for total, chance := range totalsOf(s.left) {
		if chance == 0 {
			continue
		}
		next = s.CopyTo(next)
		next.(*state).left = 1
		next.Apply(engine.Action(total), nil)
		win += float64(chance * o.firstWins(next.(*state)))
	}
	return min(win, 1)
}

// overChoices returns the chance after the best choice of whoever is due.
func (o *oracle) overChoices(s *state) float64 {
	seat := s.Next().Seat
	best := 0.0 // for that seat
	for _, choice := range o.Choices(s, seat) {
		best = max(best, choice.Win)
	}
	if seat == o.seats[0] {
		return best
	}
	return 1 - best
}
