package expert

import (
	"cmp"
	"slices"

	"github.com/bout/bout/engine"
)

// keenness sharpens the expert's play over its practice. It stays a little random, so that it never goes round in circles.
const keenness = 6

// A Chooser makes an Expert's learned choices. It reuses its memory, so each goroutine needs its own.
type Chooser struct {
	// Work is what its choices have taken so far, with their dice, in seconds of one ordinary core.
	Work float64

	judge  judge
	brain  *brain // nil in a game that gives no facts
	shares []float32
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
	j := &c.judge
	j.list(p, seat)
	picked := 0
	if len(j.choices) > 1 {
		best := j.score(c.brain.nets[netIndex(p, seat)], p, seat)
		picked, c.shares = j.draw(best, keenness, chance, c.shares[:0])
	}
	c.Work += j.work(p)
	return j.choices[picked]
}

// Choose implements engine.Player.
func (c *Chooser) Choose(m *engine.Match, seat int) (engine.Action, error) {
	return c.Choice(m.Position, seat, m.Chance()), nil
}

// Rank returns the choices of a seat that are worth weighing, those that it thinks best first.
func (c *Chooser) Rank(p engine.Position, seat int) []engine.Action {
	j := &c.judge
	j.list(p, seat)
	ranked := slices.Clone(j.choices)
	if c.brain == nil || len(ranked) == 1 {
		return ranked
	}
	j.score(c.brain.nets[netIndex(p, seat)], p, seat)
	scoreOf := func(a engine.Action) float32 { return j.scores[slices.Index(j.choices, a)] }
	slices.SortStableFunc(ranked, func(a, b engine.Action) int { return cmp.Compare(scoreOf(b), scoreOf(a)) })
	return ranked
}
