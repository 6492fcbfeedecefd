package expert

import (
	"cmp"
	"slices"

	"github.com/bout/bout/engine"
)

// A Chooser makes an Expert's learned choices. It reuses its memory, so each goroutine needs its own.
type Chooser struct {
	// Work is what its choices have taken so far, with their dice, in seconds of one ordinary core.
	Work float64

	scorer scorer
	brain  *brain // nil in a game that gives no facts
}

// NewChooser returns a Chooser.
func (e *Expert) NewChooser() *Chooser { return &Chooser{brain: e.brain} }

// Choice returns a choice for a seat that is due. Chance is a random number.
func (c *Chooser) Choice(p engine.Position, seat int, chance uint64) engine.Action {
	if c.brain == nil {
		const defaultPlayerWork = 50e-9
		c.Work += defaultPlayerWork
		return p.Default(seat, chance)
	}
	s := &c.scorer
	s.list(p, seat)
	picked := 0
	if len(s.choices) > 1 {
		best := s.score(c.brain.nets[netIndex(p, seat)], p, seat)
		picked = s.draw(best, playSharpness, chance)
	}
	c.Work += s.work(p)
	return s.choices[picked]
}

// Choose implements engine.Player.
func (c *Chooser) Choose(m *engine.Match, seat int) (engine.Action, error) {
	return c.Choice(m.Position, seat, m.Chance()), nil
}

// Rank returns the choices of a seat that are worth weighing, those that it thinks best first.
func (c *Chooser) Rank(p engine.Position, seat int) []engine.Action {
	s := &c.scorer
	s.list(p, seat)
	ranked := slices.Clone(s.choices)
	if c.brain == nil || len(ranked) == 1 {
		return ranked
	}
	s.score(c.brain.nets[netIndex(p, seat)], p, seat)
	scoreOf := func(a engine.Action) float32 { return s.scores[slices.Index(s.choices, a)] }
	slices.SortStableFunc(ranked, func(a, b engine.Action) int { return cmp.Compare(scoreOf(b), scoreOf(a)) })
	return ranked
}
