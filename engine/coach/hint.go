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
	weigh := c.solveChoices
	work := c.work()
	if !exact {
		weigh = c.estimateChoices
		var err error
		if setting, work, err = c.practise(ctx, setting, p); err != nil {
			return Counsel{}, err
		}
	}
	pool := c.newSearchPool(ctx, setting)
	refusal, canGoPast := refusalPastLimit(p, seat)
	if canGoPast {
		work /= 2
	}
	var err error
	counsel.Choices, err = weigh(pool.newRace(p, pool.searchers[0].Candidates(p, seat)), work)
	if err != nil || !canGoPast {
		return counsel, err
	}
	counsel.PastLimit, err = weigh(pool.newRace(refusal.before, []engine.Action{refusal.action}), work)
	for i := range counsel.PastLimit {
		advice := &counsel.PastLimit[i]
		advice.Cost += float64(costOf(refusal.before, p.Side(seat)) - costOf(p, p.Side(seat)))
		if refusal.times > 1 {
			advice.Text += fmt.Sprintf(" x%d", refusal.times)
		}
	}
	return counsel, err
}

// practise has the expert learn the setting's scenario, and then rehearse from p. Rehearsing comes out of the work
// of the hint, so it also returns what is left of that for play-outs.
func (c Coach) practise(ctx context.Context, setting Setting, p engine.Position) (_ Setting, left float64, err error) {
	const rehearsalShare = 0.45
	setting, err = setting.Learn(ctx, c.Learning(c.Afford(expert.HintWork)))
	if err != nil || setting.Expert == nil || c.Ration != nil {
		return setting, c.work(), err
	}
	setting, err = setting.rehearse(ctx, p, rehearsalShare*c.work())
	return setting, c.work() * (1 - rehearsalShare), err
}

// A refusal is the last of some refusals to give up, one after another.
type refusal struct {
	before engine.Position
	action engine.Action
	times  int // how many there are, with this one
}

// refusalPastLimit follows a fighter who is asked to give up, and refuses as often as it takes.
// It reports whether that goes past their limit.
func refusalPastLimit(p engine.Position, seat int) (last refusal, goesPast bool) {
	character := p.Game().Character
	if character == nil {
		return refusal{}, false
	}
	for slices.ContainsFunc(p.Legal(seat, nil), character.GivesUp) {
		others := slices.DeleteFunc(p.Legal(seat, nil), character.GivesUp)
		if len(others) == 0 {
			return refusal{}, false
		}
		last = refusal{before: p, action: others[0], times: last.times + 1}
		goesPast = goesPast || !engine.KeepsLimit(p, last.action)
		p = p.CopyTo(nil)
		p.Apply(last.action, nil)
	}
	return last, goesPast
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
	const mostPlayouts = 1000
	const workShare = 0.2
	if _, err := c.Oracles.Of(r.ctx, r.position, c.Progress); err != nil {
		return nil, err
	}
	if err := r.run(r.trials, workShare*work, mostPlayouts); err != nil {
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
	rank(near)
	return adviceOf(append(near, rest...)), nil
}

// estimateChoices shares the work among the candidates in stages, and drops the worst after each.
// The expert's own choice, which is the first, always stays.
func (c Coach) estimateChoices(r *race, work float64) ([]Advice, error) {
	const (
		mostShown    = 5
		mostPlayouts = 10_000
		fewestEach   = 4 // play-outs in the first stage, without which a candidate is not tried
	)
	stageSizes := []int{10, mostShown, 3, 3}
	stageWork := work / float64(len(stageSizes))

	// A few play-outs of the first candidate tell how many candidates a stage can afford.
	if err := r.run(r.trials[:1], stageWork, fewestEach); err != nil {
		return nil, err
	}
	affordable := int(stageWork / r.spent * float64(len(r.trials[0].results)) / fewestEach)
	alive := r.trials[:min(len(r.trials), max(mostShown, affordable))]

	for stage, size := range stageSizes {
		alive = alive[:min(len(alive), size)]
		if err := r.run(alive, stageWork*float64(stage+1), mostPlayouts*(stage+1)/len(stageSizes)); err != nil {
			return nil, err
		}
		slices.SortStableFunc(alive[1:], byLead)
	}
	rank(alive)
	shown := r.trials[:min(len(r.trials), mostShown)] // Those that were dropped last lie just behind those alive.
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
