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

// This file shares a review's work among its estimates. It first lists every task with what it would take in full,
// and then scales them all down alike, to fit the work that there is.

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
	const mostSamples = 48
	e := p.estimator
	stride := 1 + len(s.states)/mostSamples
	estimated := 0     // states so far
	playoutWork := 0.0 // at the last sample
	ranker := learned.NewSearcher(ctx)
	addTask := func(at place, playouts int, task func(*search.Searcher)) {
		p.fullWork += float64(float64(playouts) * playoutWork)
		p.leastWork += float64(fewestPlayouts * playoutWork)
		p.tasks = append(p.tasks, func() error {
			searcher := s.settingAt(at, learned).NewSearcher(ctx)
			task(searcher)
			return searcher.Err()
		})
	}
	for i, state := range s.states {
		if s.solvesEnd && !math.IsInf(engine.SolveWork(state.position), 1) {
			p.addSolving(ctx, s, state)
			continue
		}
		if estimated%stride == 0 {
			sampler := s.settingAt(state.place, learned).NewSearcher(ctx)
			sampler.PlayOut(state.position, nil, uint64(i))
			if err := sampler.Err(); err != nil {
				return err
			}
			playoutWork = sampler.LastWork
			p.spent += playoutWork
		}
		estimated++
		if !state.followsDecision {
			addTask(state.place, valuePlayouts, func(searcher *search.Searcher) { e.value(searcher, state, s.sides) })
		}
		if state.hasChoiceToJudge() {
			m := state.decision
			playouts := pickPlayouts
			if ranker.Candidates(state.position, m.seat)[0] != m.actions[0] { // It will be compared with the expert's.
				playouts += 2 * usualPairs
			}
			addTask(m.place, playouts, func(searcher *search.Searcher) { e.judge(searcher, m) })
		}
		if isPastLimit(e.coach, p.spent+p.leastWork) {
			return ErrTooLong
		}
	}
	return nil
}

// addSolving plans the tasks of a state that is solved exactly, though others of its story are not.
func (p *plan) addSolving(ctx context.Context, s *story, state *state) {
	p.tasks = append(p.tasks, func() error { return state.solve(ctx, s.sides, state.position) })
	if state.hasChoiceToJudge() {
		p.tasks = append(p.tasks, func() error {
			_, err := state.decision.judgePerfectly(ctx)
			return err
		})
	}
}

func (s *state) hasChoiceToJudge() bool {
	return s.decision != nil && len(s.position.Legal(s.decision.seat, nil)) > 1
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
