package shonen

import "github.com/bout/bout/engine"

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
		if keepsLimit(p, a) {
			next = p.CopyTo(next)
			next.Apply(a, nil)
			choices = append(choices, engine.Rated{Action: a, Win: o.Win(next, p.Side(seat))})
		}
	}
	return choices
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

func (o *oracle) lookUp(s *state) float64 {
	var left, purse [2]int
	for i, seat := range o.seats {
		left[i] = s.escalationsLeft(&s.fighters[seat])
		purse[i] = o.purses[i].index(&s.fighters[seat])
	}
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
