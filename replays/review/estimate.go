package review

import (
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/search"
)

// The play-outs for each task, where there is work to spare.
const (
	valuePlayouts = 3000 // for one winning chance
	pickPlayouts  = 2400 // to find the best choice
	mostPairs     = 3000 // to compare two choices
	// usualPairs is how many of those a decision is counted as, since most comparisons end early or are not needed.
	usualPairs = 1000
	// fewestPlayouts is what a task gets in a record so long that its share of the work would be less.
	fewestPlayouts = 12
)

// How many standard errors a difference needs. They are high, since a fight has many decisions to be wrong about.
const (
	noticeable = 2.0 // to count as a loss
	certain    = 3.0 // to earn a mark
)

// An estimator values states and judges choices by playing the fight out.
type estimator struct {
	coach coach.Coach
	scale float64 // the share of its play-outs that each task gets

	rivals []engine.Action // to be tried beside those that it finds
}

// playouts returns what a task gets of the play-outs that it would have with work to spare.
func (e *estimator) playouts(full int) int {
	return max(fewestPlayouts, int(e.scale*float64(full)))
}

// value estimates each side's chance at a state.
func (e *estimator) value(searcher *search.Searcher, s *state, sides []int) {
	p := s.position
	var first []engine.Action
	if m := s.decision; m != nil && m.seat != p.Next().Seat && len(p.Legal(m.seat, nil)) > 0 {
		first = searcher.Candidates(p, m.seat)[:1] // Several were due, and this one went first.
	}
	means := make([]search.Mean, len(sides))
	seeds := engine.Stream(e.coach.SeedFor(coach.ForValuing))
	for n := e.playouts(valuePlayouts); n > 0 && searcher.Err() == nil; n-- {
		end := searcher.PlayOut(p, first, seeds.Next())
		for i, side := range sides {
			means[i].Add(engine.Share(end, side))
		}
	}
	for _, mean := range means {
		s.win = append(s.win, mean.Value())
		if !engine.IsOver(p) || mean.Error() > 0 { // A director may let it go on.
			s.margin = max(s.margin, coach.MarginOf(mean))
		}
	}
}

// judge holds the played choice against the expert's, and against the best that can be found.
func (e *estimator) judge(searcher *search.Searcher, m *moment) {
	p := m.before.position
	d := m.decision(m.seat, m.label())
	defer func() { m.verdicts = []Decision{d} }()
	if m.inCharacter() {
		return
	}
	rivals := slices.Compact([]engine.Action{searcher.Candidates(p, m.seat)[0], e.pick(searcher, p, m.seat)})
	for _, rival := range e.rivals {
		if !slices.Contains(rivals, rival) {
			rivals = append(rivals, rival)
		}
	}
	for _, rival := range rivals {
		if p.Label(rival) != d.Played {
			d.charge(p.Label(rival), e.leadOver(searcher, m, rival))
		}
	}
}

// pick returns the choice that does best in play-outs, or the expert's if too few can be afforded to tell.
func (e *estimator) pick(searcher *search.Searcher, p engine.Position, seat int) engine.Action {
	const mostRivals = 8
	const fewestEach = 8 // play-outs
	candidates := searcher.Candidates(p, seat)
	budget := e.playouts(pickPlayouts)
	candidates = candidates[:min(len(candidates), mostRivals, max(1, budget/fewestEach))]
	if len(candidates) == 1 {
		return candidates[0]
	}
	return searcher.Rate(p, seat, candidates, e.coach.SeedFor(coach.ForPicking), budget)[0].Action
}

// leadOver returns how much better a rival does than the played choice. Before that can be called a mistake,
// the played one gets two more chances, since the expert may merely follow it up badly.
func (e *estimator) leadOver(searcher *search.Searcher, m *moment, rival engine.Action) search.Mean {
	p, after := m.before.position, m.after.position
	lead := e.compare(searcher, p, rival, m.actions)
	lower := func(other search.Mean) {
		if other.Value() < lead.Value() {
			lead = other
		}
	}
	if markFor(lead.Value()) != "" {
		lower(e.compare(searcher, p, rival, m.actions, rival)) // The rival may still be possible a moment later.
	}
	next := after.Next()
	if markFor(lead.Value()) != "" && next.Need == engine.Choice && after.Side(next.Seat) == p.Side(m.seat) {
		seat := next.Seat
		if len(after.Legal(m.seat, nil)) > 0 {
			seat = m.seat
		}
		followed := append(slices.Clip(m.actions), e.pick(searcher, after, seat))
		lower(e.compare(searcher, p, rival, followed))
	}
	return lead
}

// charge makes a decision answer for the lead of a better choice, unless it answers for a greater loss already.
func (d *Decision) charge(better string, lead search.Mean) {
	loss := lead.Value()
	margin := float64(coach.Z95 * lead.Error())
	isMistake := loss > certain*lead.Error() && markFor(loss-margin) != ""
	if !isMistake {
		loss = withoutNoise(lead)
	}
	if loss <= d.Loss {
		d.Error = max(d.Error, margin)
		return
	}
	d.Loss = loss
	d.Error = margin
	d.Better = better
	if isMistake || d.Mark != "" {
		d.Mark = markFor(loss)
	}
}

// compare returns how much better a choice does than the played one. It stops early once that is clearly very little.
func (e *estimator) compare(
	searcher *search.Searcher, p engine.Position, one engine.Action, played []engine.Action, later ...engine.Action,
) search.Mean {
	const batches = 6
	var lead search.Difference
	for range batches {
		pairs := e.playouts(mostPairs / batches)
		searcher.Compare(&lead, p, []engine.Action{one}, played, e.coach.SeedFor(coach.ForComparing), pairs, later...)
		value, noise := lead.Win.Value(), lead.Win.Error()
		if value < noise/2 || markFor(value+noise) == "" {
			break
		}
	}
	return lead.Win
}

// withoutNoise shrinks a mean towards 0: altogether if it is not noticeable, and hardly if it is far past that.
func withoutNoise(mean search.Mean) float64 {
	value, noise := mean.Value(), noticeable*mean.Error()
	if math.Abs(value) <= noise {
		return 0
	}
	return value - noise*noise/value
}
