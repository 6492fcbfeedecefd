package coach

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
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

// Hint weighs a seat's choices. It must have some. It fails with the context, or as a search.Searcher does.
// A game that IsSolved must have no director.
func (c Coach) Hint(ctx context.Context, setting Setting, p engine.Position, seat int) (Counsel, error) {
	p = engine.SeenBy(p, seat)
	if p.Game().IsSolved() {
		return c.bestMix(p, seat), nil
	}
	exact := c.Ration == nil && !setting.IsDirected() && engine.SolveWork(p) <= c.Afford(MostSolveWork)
	counsel := Counsel{Exact: exact, Side: engine.SideAlias(p, p.Side(seat))}
	counsel.Basis = Basis(p, setting.IsDirected(), exact)
	if cost := p.Game().Cost; cost != nil {
		counsel.Unit = cost.Unit
	}
	weigh := c.estimateChoices
	learningWork := c.Afford(expert.HintWork)
	if exact {
		weigh = c.solveChoices
		learningWork = 0
	}
	setting, err := setting.Learn(ctx, c.Learning(learningWork))
	if err != nil {
		return Counsel{}, err
	}
	work := c.work()
	if !exact && setting.Expert != nil && c.Ration == nil {
		const rehearsalShare = 0.45
		if setting, err = setting.rehearse(ctx, p, rehearsalShare*work); err != nil {
			return Counsel{}, err
		}
		work *= 1 - rehearsalShare
	}
	track := c.newTrack(ctx, setting)
	before, last, times := pastLimit(p, seat)
	if times > 0 {
		work /= 2
	}
	counsel.Choices, err = weigh(track.newRace(p, track.searchers[0].Candidates(p, seat)), work)
	if err == nil && times > 0 {
		counsel.PastLimit, err = weigh(track.newRace(before, []engine.Action{last}), work)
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
	oracle := c.Oracles.Solved(p)
	for _, choice := range oracle.Choices(p, seat) {
		win := math.Round(choice.Win/Negligible) * Negligible
		advice = append(advice, Advice{Text: p.Label(choice.Action), Win: win, Often: choice.Often})
	}
	slices.SortStableFunc(advice, func(a, b Advice) int {
		return cmp.Or(cmp.Compare(b.Often, a.Often), cmp.Compare(b.Win, a.Win))
	})
	if doubt := oracle.Doubt(p); doubt > 0 {
		return Counsel{Choices: advice, Basis: NearlySolved(doubt)}
	}
	return Counsel{Choices: advice, Exact: true, Basis: "Exact, against the other player's best mix."}
}

// solveChoices gives each candidate its exact chance. Play-outs tell only what it costs.
func (c Coach) solveChoices(r *race, work float64) ([]Advice, error) {
	const playouts, share = 1000, 0.2 // at most, and of the work
	if _, err := c.Oracles.Of(r.ctx, r.position, c.Progress); err != nil {
		return nil, err
	}
	if err := r.run(r.trials, share*work, playouts); err != nil {
		return nil, err
	}
	best := 0.0
	for _, t := range r.trials {
		after := r.position.CopyTo(nil)
		after.Apply(t.action, nil)
		win, err := ExactWin(r.ctx, after, r.side)
		if err != nil {
			return nil, err
		}
		t.Win = win
		t.Margin = 0
		best = max(best, t.Win)
		for i := range t.results {
			t.results[i].score -= t.results[i].win // What is left is the cost, which is all that play-outs may decide by.
		}
	}
	isNear := func(t *trial) bool { return t.Win >= best-search.NearEqual }
	near := slices.DeleteFunc(slices.Clone(r.trials), func(t *trial) bool { return !isNear(t) })
	rest := slices.DeleteFunc(r.trials, isNear)
	slices.SortStableFunc(rest, func(a, b *trial) int { return cmp.Compare(b.Win, a.Win) })
	return adviceOf(append(ranked(near), rest...)), nil
}

// estimateChoices shares the work among the candidates in stages, and drops the worst after each.
// The expert's own choice always stays.
func (c Coach) estimateChoices(r *race, work float64) ([]Advice, error) {
	const mostShown, mostPlayouts = 5, 10_000
	const fewestEach = 4 // play-outs in the first stage, without which a candidate is not tried
	fields := []int{10, mostShown, 3, 3}
	stageWork := work / float64(len(fields))
	if err := r.run(r.trials[:1], stageWork, fewestEach); err != nil {
		return nil, err
	}
	affordable := int(stageWork / r.spent * float64(len(r.trials[0].results)) / fewestEach)
	alive := r.trials[:min(len(r.trials), max(mostShown, affordable))]
	shown := alive
	for stage, field := range fields {
		alive = alive[:min(len(alive), field)]
		if field >= mostShown {
			shown = alive
		}
		if err := r.run(alive, stageWork*float64(stage+1), mostPlayouts*(stage+1)/len(fields)); err != nil {
			return nil, err
		}
		slices.SortStableFunc(alive[1:], byLead)
	}
	ranked(alive)
	slices.SortStableFunc(shown[1:], func(a, b *trial) int { return cmp.Compare(b.score, a.score) })
	return adviceOf(shown), nil
}

func costOf(p engine.Position, side int) int {
	if cost := p.Game().Cost; cost != nil {
		return cost.Of(p, side)
	}
	return 0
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
