package review

import (
	"context"
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/coach"
	"github.com/bout/bout/engine/search"
	"github.com/bout/bout/replays/foresight"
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

// A difference counts from the first of these standard errors, and earns a mark from the second.
// A fight has many decisions to be wrong about.
const (
	noticeable = 2.0
	certain    = 3.0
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

// estimate reviews some stories within the coach's work.
//
// A state that follows a decision is not played out on its own. It takes the chances before, less what the
// decision clearly gave up. Otherwise the noise of hundreds of estimates would add up, and be called skill.
func estimate(ctx context.Context, c coach.Coach, source foresight.Source, stories []*story) error {
	work := shareOf(c) * reviewWork
	learning := work * learningShare / float64(len(stories))
	if learning < leastLearning {
		learning = 0
	}
	plan := plan{estimator: &estimator{coach: c}}
	for _, s := range stories {
		var err error
		if s.fight, err = source.Follow(s.lastMoment().node); err != nil {
			return err
		}
		setting := coach.Setting{Scenario: s.fight.Scenario(s.moments[0].place.line)}
		if setting, err = setting.Learn(ctx, c.Learning(learning)); err != nil {
			return err
		}
		s.linkStates()
		if err := plan.add(ctx, s, setting); err != nil {
			return err
		}
		work -= learning
	}
	plan.estimator.scale = min(1, max(0, work-plan.spent)/plan.fullWork)
	do := func(_, i int) error { return plan.tasks[i]() }
	if err := coach.InParallel(ctx, c.Goroutines(), len(plan.tasks), c.Progress, do); err != nil {
		return err
	}
	for _, s := range stories {
		s.carryChances()
	}
	return nil
}

// A plan is the tasks of a review, with what they will take, in seconds of one ordinary core.
type plan struct {
	estimator           *estimator
	tasks               []func() error
	spent               float64 // on finding that out
	leastWork, fullWork float64
}

// add plans the tasks of a story. It makes a few play-outs along it, to count what one takes.
func (p *plan) add(ctx context.Context, s *story, learned coach.Setting) error {
	const gauges = 48
	e := p.estimator
	stride := 1 + len(s.states)/gauges
	playout, sinceGauge := 0.0, stride
	ranker := learned.NewSearcher(ctx)
	playOut := func(at place, playouts int, task func(*search.Searcher)) {
		p.fullWork += float64(float64(playouts) * playout)
		p.leastWork += float64(fewestPlayouts * playout)
		p.tasks = append(p.tasks, func() error {
			searcher := s.settingAt(at, learned).NewSearcher(ctx)
			task(searcher)
			return searcher.Err()
		})
	}
	for i, state := range s.states {
		m := state.decision
		judged := m != nil && len(state.position.Legal(m.seat, nil)) > 1
		if s.solvesEnd && !math.IsInf(engine.SolveWork(state.position), 1) {
			p.tasks = append(p.tasks, func() error { return state.solve(ctx, s.sides, state.position) })
			if judged {
				p.tasks = append(p.tasks, func() error {
					_, err := m.judgePerfectly(ctx)
					return err
				})
			}
			continue
		}
		sinceGauge++
		if sinceGauge >= stride {
			gauge := s.settingAt(state.place, learned).NewSearcher(ctx)
			gauge.PlayOut(state.position, nil, uint64(i))
			if err := gauge.Err(); err != nil {
				return err
			}
			playout = gauge.LastWork
			p.spent += playout
			sinceGauge = 0
		}
		if !state.followsDecision {
			playOut(state.place, valuePlayouts, func(searcher *search.Searcher) { e.value(searcher, state, s.sides) })
		}
		if judged {
			playouts := pickPlayouts + 2*usualPairs
			if ranker.Candidates(state.position, m.seat)[0] == m.actions[0] {
				playouts = pickPlayouts
			}
			playOut(m.place, playouts, func(searcher *search.Searcher) { e.judge(searcher, m) })
		}
		if isPastLimit(e.coach, p.spent+p.leastWork) {
			return ErrTooLong
		}
	}
	return nil
}

// linkStates tells each state which decision is made at it, and whether it follows one.
func (s *story) linkStates() {
	for _, m := range s.moments {
		if m.kind == decided && m.after != m.before {
			m.before.decision = m
			m.after.followsDecision = !engine.IsOver(m.after.position) && !m.inCharacter()
		}
	}
}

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
	const mostRivals, fewestEach = 8, 8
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

// carryChances gives its chances to each state that follows a decision.
func (s *story) carryChances() {
	for _, m := range s.moments {
		if m.kind != decided || !m.after.followsDecision || m.after == m.before {
			continue
		}
		own := slices.Index(s.sides, m.before.position.Side(m.seat))
		before := m.before.win
		win := before[own]
		for _, d := range m.verdicts {
			win = max(0, win-d.Loss)
		}
		m.after.margin = m.before.margin
		m.after.win = slices.Clone(before)
		m.after.win[own] = win
		// The other sides make up the difference, in proportion to their chances.
		others := 0.0
		for i := range before {
			if i != own {
				others += before[i]
			}
		}
		for i := range before {
			if i != own && others > 0 {
				m.after.win[i] = max(0, before[i]-(win-before[own])*before[i]/others)
			} else if i != own {
				m.after.win[i] = (1 - win) / float64(len(before)-1)
			}
		}
	}
}
