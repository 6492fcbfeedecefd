package coach

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/search"
)

// Advice is one choice with its winning chance.
type Advice struct {
	Text   string
	Win    float64
	Margin float64 // at 95%; 0 where the chance is exact
	Often  float64 // its share of the best mix, where choices are secret
	Toll   float64 // what the fight is then expected to cost apart from its result, where a lost fight is 1
	Cost   float64 // what the rest of it is expected to cost the side, in the Counsel's unit
}

// A Counsel is a hint for one fighter.
type Counsel struct {
	Choices []Advice // the best first
	// PastLimit has the way to fight on, when keeping to the fighter's limit would mean giving up.
	PastLimit []Advice
	Exact     bool
	Side      string // that bears the costs
	Unit      string // of the costs; "" if the game has none
	Basis     string // where the chances come from, in words
}

// Hint weighs a seat's choices. It must have some. The only error is the context's.
func (c Coach) Hint(ctx context.Context, p engine.Position, seat int) (Counsel, error) {
	p = engine.SeenBy(p, seat)
	if p.Game().IsSolved() {
		return c.bestMix(p, seat), nil
	}
	exact := c.Ration == nil && engine.SolveWork(p) <= c.Afford(MostSolveWork)
	counsel := Counsel{Exact: exact, Side: engine.SideAlias(p, p.Side(seat)), Basis: Basis(p, exact)}
	if cost := p.Game().Cost; cost != nil {
		counsel.Unit = cost.Unit
	}
	weigh := c.estimateChoices
	if exact {
		weigh = c.solveChoices
	}
	var err error
	counsel.Choices, err = weigh(ctx, p, search.Candidates(p, seat, c.Seed))
	if before, last, times := pastLimit(p, seat); err == nil && times > 0 {
		counsel.PastLimit, err = weigh(ctx, before, []engine.Action{last})
		for i := range counsel.PastLimit {
			advice := &counsel.PastLimit[i]
			advice.Cost += float64(costOf(before, p.Side(seat)) - costOf(p, p.Side(seat)))
			if times > 1 {
				advice.Text += fmt.Sprintf(" x%d", times)
			}
		}
	}
	return counsel, err
}

// pastLimit follows a fighter who is asked to give up, and refuses as often as it takes. If that goes past their limit,
// it returns how often, and the last refusal with the position before it.
func pastLimit(p engine.Position, seat int) (before engine.Position, last engine.Action, times int) {
	character := p.Game().Character
	if character == nil {
		return nil, 0, 0
	}
	goesPast := false
	for now := p; slices.ContainsFunc(now.Legal(seat, nil), character.GivesUp); times++ {
		refusals := slices.DeleteFunc(now.Legal(seat, nil), character.GivesUp)
		if len(refusals) == 0 {
			return nil, 0, 0
		}
		before = now
		last = refusals[0]
		goesPast = goesPast || !engine.KeepsLimit(now, last)
		now = now.CopyTo(nil)
		now.Apply(last, nil)
	}
	if !goesPast {
		return nil, 0, 0
	}
	return before, last, times
}

// bestMix is the hint where choices are secret: the equilibrium, with the most frequent choice first.
func (c Coach) bestMix(p engine.Position, seat int) Counsel {
	var advice []Advice
	for _, choice := range c.Oracles.Solved(p).Choices(p, seat) {
		win := math.Round(choice.Win/Negligible) * Negligible
		advice = append(advice, Advice{Text: p.Label(choice.Action), Win: win, Often: choice.Often})
	}
	slices.SortStableFunc(advice, func(a, b Advice) int {
		return cmp.Or(cmp.Compare(b.Often, a.Often), cmp.Compare(b.Win, a.Win))
	})
	return Counsel{Choices: advice, Exact: true, Basis: "Exact, against the other player's best mix."}
}

// solveChoices gives each candidate its exact chance. Play-outs tell only what it costs.
func (c Coach) solveChoices(ctx context.Context, p engine.Position, candidates []engine.Action) ([]Advice, error) {
	const playouts = 1000
	if _, err := c.Oracles.Of(ctx, p, c.Progress); err != nil {
		return nil, err
	}
	trials, err := c.try(ctx, p, candidates, new(search.Searcher).Afford(p, playouts))
	if err != nil {
		return nil, err
	}
	best := 0.0
	for i, t := range trials {
		after := p.CopyTo(nil)
		after.Apply(candidates[i], nil)
		t.Win, err = ExactWin(ctx, after, p.Side(p.Actor(candidates[i])))
		if err != nil {
			return nil, err
		}
		t.Margin = 0
		best = max(best, t.Win)
		for j := range t.scores {
			t.scores[j] -= t.wins[j] // What is left is the cost, which is all that the play-outs may decide by.
		}
	}
	isNear := func(t *trial) bool { return t.Win >= best-search.NearEqual }
	near := slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return !isNear(t) })
	rest := slices.DeleteFunc(trials, isNear)
	slices.SortStableFunc(rest, func(a, b *trial) int { return cmp.Compare(b.Win, a.Win) })
	return adviceOf(append(ranked(near), rest...)), nil
}

// estimateChoices picks the most promising candidates on one set of dice, and measures them on another.
func (c Coach) estimateChoices(ctx context.Context, p engine.Position, candidates []engine.Action) ([]Advice, error) {
	const mostShown, mostPlayouts = 5, 10_000
	searcher := c.newSearcher(ctx)
	playouts := c.work() / searcher.Work(p)
	if len(candidates) > mostShown {
		budget := min(mostPlayouts, int(playouts/3))
		ratings := searcher.Rate(p, p.Actor(candidates[0]), candidates[1:], c.SeedFor(ForPicking), budget)
		candidates = candidates[:1:1]
		for _, rating := range ratings[:mostShown-1] {
			candidates = append(candidates, rating.Action)
		}
	}
	trials, err := c.try(ctx, p, candidates, min(mostPlayouts, int(playouts)/len(candidates)))
	return adviceOf(ranked(trials)), err
}

// A trial is one choice played out many times. All the trials of a hint meet the same dice.
type trial struct {
	Advice
	wins, scores []float64 // by play-out
}

// try plays each candidate out the same number of times.
func (c Coach) try(ctx context.Context, p engine.Position, candidates []engine.Action, playouts int) ([]*trial, error) {
	side := p.Side(p.Actor(candidates[0]))
	trials := make([]*trial, len(candidates))
	err := c.each(ctx, len(candidates), func(searcher *search.Searcher, i int) {
		t := &trial{Advice: Advice{Text: p.Label(candidates[i])}}
		var wins, toll, cost search.Mean
		seeds := engine.Stream(c.SeedFor(ForValuing))
		for n := 0; n < max(1, playouts) && ctx.Err() == nil; n++ {
			end := searcher.PlayOut(p, candidates[i:i+1], seeds.Next())
			win, score := search.Outcome(end, side)
			t.wins = append(t.wins, win)
			t.scores = append(t.scores, score)
			wins.Add(win)
			toll.Add(end.Toll(side))
			cost.Add(float64(costOf(end, side) - costOf(p, side)))
		}
		t.Win = wins.Value()
		t.Margin = MarginOf(wins)
		t.Toll = toll.Value()
		t.Cost = cost.Value()
		trials[i] = t
	})
	if err != nil {
		return nil, err
	}
	return trials, nil
}

func costOf(p engine.Position, side int) int {
	if cost := p.Game().Cost; cost != nil {
		return cost.Of(p, side)
	}
	return 0
}

// lead returns how much better one trial has scored than another.
func (t *trial) lead(other *trial) (lead search.Mean) {
	for i, score := range t.scores {
		lead.Add(score - other.scores[i])
	}
	return lead
}

// ranked sorts trials by their scores. The first, which is the expert's choice if that is among them,
// keeps its place unless another is ahead by more than the noise.
func ranked(trials []*trial) []*trial {
	const clearly = 1.5 // standard errors
	if len(trials) < 2 {
		return trials
	}
	byScore := func(a, b *trial) int { return cmp.Compare(b.lead(a).Value(), 0) }
	slices.SortStableFunc(trials[1:], byScore)
	if lead := trials[1].lead(trials[0]); lead.Value() > clearly*lead.Error() {
		slices.SortStableFunc(trials, byScore)
	}
	return trials
}

func adviceOf(trials []*trial) (advice []Advice) {
	for _, t := range trials {
		advice = append(advice, t.Advice)
	}
	return advice
}

// Fields returns advice for programs, as a list.
func Fields(advice []Advice) engine.List {
	list := engine.List{}
	for _, a := range advice {
		list = append(list, engine.Object{
			engine.F("move", engine.Text(a.Text)),
			engine.F("win", engine.Float(a.Win)),
			engine.F("margin", engine.Float(a.Margin)),
			engine.F("often", engine.Float(a.Often)),
			engine.F("cost", engine.Float(a.Cost)),
		})
	}
	return list
}
