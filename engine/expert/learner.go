package expert

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
)

// This file plays fights and works out from each how the weights should change: an actor-critic method, with
// generalised advantage estimation (Schulman and others, 2016).

// The settings of learning.
const (
	foresight       = 0.85 // the share of later surprises that a choice is credited with, from one decision to the next
	lifeWeight      = 0.15 // of the life that is left, beside the result, so that a hopeless fight still teaches
	nearnessWeight  = 0.5  // the same in a fight that is lost by a goal
	lengthWeight    = 0.02
	prospectsWeight = 4
	stalledShare    = 0.25  // what a fight that never ends is worth, so that neither side settles for one
	impatience      = 0.003 // how far each decision draws a fight's worth towards that, so that whoever leads gets on with it
)

// mostChoices bounds one fight of practice.
const mostChoices = 3000

var errTooLong = errors.New("the fight has gone on too long to learn from")

// A learner plays a share of the practice fights, and collects their lessons.
type learner struct {
	judge
	brain    *brain
	match    engine.Match
	players  []engine.Player
	company  Company
	isBlind  bool // to a fight's own facts
	keenness float32

	// These are of the fight in hand.
	decisions []decision
	facts     []engine.Measure
	starts    []int
	shares    []float32
	scored    []float32
	pulled    []engine.FactID
	asked     int

	lessons    [mostNets]*lesson
	curiosity  float32
	scales     [mostNets]float32
	foresights [mostNets]float32
	work       float64
}

// A decision is one that the learner has made.
type decision struct {
	side, net    int
	summary      vector
	prospects    float32
	from, starts int // in facts, and in starts
	shares       int // where its shares and scores start
	choices      int
	picked       int
}

// A lesson is how one net's weights should change.
type lesson struct {
	net
	positions, choices touched
	squares            float32 // of the advantages
	decisions          int
}

// touched is a set of facts.
type touched struct {
	list []engine.FactID
	has  [engine.AllFacts]bool
}

func (t *touched) add(id engine.FactID) {
	if !t.has[id] {
		t.has[id] = true
		t.list = append(t.list, id)
	}
}

func (t *touched) clear() {
	for _, id := range t.list {
		t.has[id] = false
	}
	t.list = t.list[:0]
}

// Choose implements engine.Player. It tries each choice as often as it thinks well of it.
func (l *learner) Choose(m *engine.Match, seat int) (engine.Action, error) {
	p := m.Position
	l.asked++
	if l.asked > mostChoices {
		return 0, errTooLong
	}
	l.list(p, seat)
	if len(l.choices) == 1 {
		l.work += l.judge.work(p)
		return l.choices[0], nil
	}
	d := decision{
		side: p.Side(seat), net: netIndex(p, seat), choices: len(l.choices),
		from: len(l.facts), starts: len(l.starts), shares: len(l.shares),
	}
	best := l.score(l.brain.nets[d.net], p, seat)
	d.picked, l.shares = l.draw(best, l.keenness, m.Chance(), l.shares)
	d.summary = l.summary
	d.prospects = l.prospects
	l.decisions = append(l.decisions, d)
	l.facts = append(l.facts, l.sheet.Facts...)
	l.starts = append(l.starts, l.sheet.Starts...)
	l.scored = append(l.scored, l.scores...)
	l.work += float64(learningCost * l.judge.work(p))
	return l.choices[d.picked], nil
}

// learningCost is how many times as long a decision takes if it is learned from.
const learningCost = 1.7

// practise plays one fight, and adds its lessons.
func (l *learner) practise(start engine.Position, seed uint64) error {
	if err := l.play(start, seed, 1); err != nil {
		return err
	}
	l.reflect()
	return nil
}

func (l *learner) play(start engine.Position, seed uint64, keenness float32) error {
	l.keenness = keenness
	l.decisions = l.decisions[:0]
	l.facts = l.facts[:0]
	l.starts = l.starts[:0]
	l.shares = l.shares[:0]
	l.scored = l.scored[:0]
	l.asked = 0
	l.match.Game = start.Game()
	l.match.Reset(start, seed, 0, 0)
	l.players = l.company.seat(l.players[:0], start, l)
	err := l.match.PlayDirected(l.players, l.company.direct(l))
	l.work += l.company.work()
	if errors.Is(err, errTooLong) {
		return nil
	}
	return err
}

// reflect goes back through the fight. Each side's choices are credited with how much better things then went than
// it had expected.
func (l *learner) reflect() {
	type outlook struct {
		side                 int
		prospects, advantage float32
	}
	var room [4]outlook
	later := room[:0]
	for i := range slices.Backward(l.decisions) {
		d := &l.decisions[i]
		at := slices.IndexFunc(later, func(o outlook) bool { return o.side == d.side })
		if at < 0 {
			at = len(later)
			later = append(later, outlook{side: d.side, prospects: worth(l.match.Position, d.side)})
		}
		next := &later[at]
		outcome := next.prospects + float32(impatience*(stalledShare-next.prospects))
		next.advantage = outcome - d.prospects + float32(l.foresights[d.net]*next.advantage)
		next.prospects = d.prospects
		l.learn(d, next.advantage)
	}
}

// worth returns what the end of a fight is worth to a side, from 0 to 1.
func worth(end engine.Position, side int) float32 {
	const longFight = 20 // rounds
	life := end.Game().Facts.Life
	foesLife := 0.0
	for seat := range end.Seats() {
		if other := end.Side(seat); other != side && end.Standing(seat) {
			foesLife = life(end, other)
			break
		}
	}
	if lostByGoal(end, side) { // Its own life is then worth nothing, and how near it came is all that it can learn from.
		return float32(nearnessWeight * (1 - foesLife))
	}
	lead := float64((1 + life(end, side) - foesLife) / 2)
	briskness := 0.0 // A loser has no cause to hurry.
	if end.Winner() == side {
		briskness = longFight / float64(longFight+end.Round())
	}
	share := engine.Share(end, side)
	if end.Next().Need != engine.Over {
		share = stalledShare
	}
	result := float64((1 - lifeWeight - lengthWeight) * share)
	return float32(result + float64(lifeWeight*lead) + float64(lengthWeight*briskness))
}

// lostByGoal reports whether a side has lost with someone still standing.
func lostByGoal(end engine.Position, side int) bool {
	if engine.Share(end, side) != 0 {
		return false
	}
	for seat := range end.Seats() {
		if end.Side(seat) == side && end.Standing(seat) {
			return true
		}
	}
	return false
}

// learn adds the lesson of one decision.
func (l *learner) learn(d *decision, advantage float32) {
	n := l.brain.nets[d.net]
	if l.lessons[d.net] == nil {
		l.lessons[d.net] = new(lesson)
	}
	lesson := l.lessons[d.net]
	lesson.squares += float32(advantage * advantage)
	lesson.decisions++
	facts := l.facts[d.from:]
	starts := l.starts[d.starts : d.starts+d.choices+1]

	var toSummary vector
	for _, id := range l.pulls(d, facts, starts, advantage/l.scales[d.net]) {
		if l.isBlind && id >= engine.CommonFacts {
			continue
		}
		lesson.choices.add(id)
		lesson.choice[id].add(&d.summary, l.prices[id])
		toSummary.add(&n.choice[id], l.prices[id])
	}
	surprise := float32(prospectsWeight * advantage)
	lesson.prospect.add(&d.summary, surprise)
	toSummary.add(&n.prospect, surprise)
	for i, value := range d.summary {
		slack := 1 - abs(value)
		toSummary[i] *= float32(slack * slack)
	}
	toSummary[0] = surprise
	for _, fact := range facts[:starts[0]] {
		if !l.isBlind || fact.ID < engine.CommonFacts {
			lesson.positions.add(fact.ID)
			lesson.position[fact.ID].add(&toSummary, fact.Value)
		}
	}
}

// pulls works out how the price of each fact of a decision's choices should change, and leaves that in l.prices.
// Curiosity pulls the scores together, so that no choice is given up too soon.
func (l *learner) pulls(d *decision, facts []engine.Measure, starts []int, advantage float32) []engine.FactID {
	const negligible = 0.002 // a share that teaches nothing
	shares := l.shares[d.shares : d.shares+d.choices]
	scores := l.scored[d.shares : d.shares+d.choices]
	var mean float32
	for i, share := range shares {
		mean += float32(share * scores[i])
	}
	l.decision++
	l.pulled = l.pulled[:0]
	for i, share := range shares {
		if share < negligible && i != d.picked {
			continue
		}
		pull := -float32(share * (advantage + float32(l.curiosity*(scores[i]-mean))))
		if i == d.picked {
			pull += advantage
		}
		for _, fact := range facts[starts[i]:starts[i+1]] {
			if l.pricedAt[fact.ID] != l.decision {
				l.pricedAt[fact.ID] = l.decision
				l.prices[fact.ID] = 0
				l.pulled = append(l.pulled, fact.ID)
			}
			l.prices[fact.ID] += float32(pull * fact.Value)
		}
	}
	return l.pulled
}
