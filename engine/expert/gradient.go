package expert

import (
	"slices"

	"github.com/bout/bout/engine"
)

// This file works out from a fight how the weights should change. The method is actor-critic, with generalised
// advantage estimation (Schulman and others, 2016). The actor is the scores of the choices, and the critic is the
// value of the position. A decision's advantage is how much better the fight then went than its value had predicted.
// A choice with a positive advantage is made likelier, and the value is moved towards what happened.

const (
	// lambda is the share of the next decision's advantage that a decision is credited with, once warm-up is over.
	lambda = 0.85
	// discount is how far each decision draws the reward towards stalledShare, so that whoever leads gets on with it.
	discount = 0.003
	// criticWeight is the size of the critic's gradient beside the actor's.
	criticWeight = 4
)

// A gradient is how one net's weights should change, summed over some decisions.
type gradient struct {
	net
	positionFacts, choiceFacts factSet // those whose rows are in use
	squaredAdvantages          float32
	decisions                  int
}

// merge moves another gradient into this one.
func (g *gradient) merge(other *gradient) {
	for _, id := range other.positionFacts.list {
		g.positionFacts.add(id)
		g.position[id].add(&other.position[id], 1)
		other.position[id] = vector{}
	}
	for _, id := range other.choiceFacts.list {
		g.choiceFacts.add(id)
		g.choice[id].add(&other.choice[id], 1)
		other.choice[id] = vector{}
	}
	g.value.add(&other.value, 1)
	other.value = vector{}
	g.squaredAdvantages += other.squaredAdvantages
	g.decisions += other.decisions
	other.reset()
}

// reset forgets the counts. The rows must be zero already.
func (g *gradient) reset() {
	g.positionFacts.clear()
	g.choiceFacts.clear()
	g.squaredAdvantages = 0
	g.decisions = 0
}

// addGradients goes backwards through the fight that has just been played, and adds the gradient of each decision.
func (l *learner) addGradients() {
	// A successor is what follows a decision for its side: that side's next decision, or the end of the fight.
	type successor struct {
		side             int
		value, advantage float32
	}
	var room [4]successor // so that the usual fight allocates nothing
	successors := room[:0]
	for i := range slices.Backward(l.decisions) {
		d := &l.decisions[i]
		at := slices.IndexFunc(successors, func(s successor) bool { return s.side == d.side })
		if at < 0 {
			at = len(successors)
			successors = append(successors, successor{side: d.side, value: reward(l.match.Position, d.side)})
		}
		next := &successors[at]
		target := next.value + float32(discount*(stalledShare-next.value))
		advantage := target - d.value + float32(l.lambdas[d.net]*next.advantage)
		l.addGradient(d, advantage)
		next.value = d.value
		next.advantage = advantage
	}
}

// addGradient propagates one decision's advantage back through its net, from the outputs to the position's facts.
func (l *learner) addGradient(d *decision, advantage float32) {
	n := l.brain.nets[d.net]
	if l.gradients[d.net] == nil {
		l.gradients[d.net] = new(gradient)
	}
	g := l.gradients[d.net]
	g.squaredAdvantages += float32(advantage * advantage)
	g.decisions++

	var summarySlopes vector
	l.findPriceSlopes(d, advantage/l.scales[d.net])
	for _, id := range l.sloped.list {
		if l.learnsFrom(id) {
			g.choiceFacts.add(id)
			g.choice[id].add(&d.summary, l.priceSlopes[id])
			summarySlopes.add(&n.choice[id], l.priceSlopes[id])
		}
	}

	valueSlope := float32(criticWeight * advantage)
	g.value.add(&d.summary, valueSlope)
	summarySlopes.add(&n.value, valueSlope)

	for i, squashed := range d.summary { // The derivative of y = x/(1+|x|) is (1-|y|) squared.
		slack := 1 - abs(squashed)
		summarySlopes[i] *= float32(slack * slack)
	}
	summarySlopes[0] = valueSlope // The first sum is not squashed, and goes straight to the value.
	for _, fact := range positionFacts(&d.sheet) {
		if l.learnsFrom(fact.ID) {
			g.positionFacts.add(fact.ID)
			g.position[fact.ID].add(&summarySlopes, fact.Value)
		}
	}
}

func (l *learner) learnsFrom(id engine.FactID) bool {
	return !l.onlyCommonFacts || id < engine.CommonFacts
}

// findPriceSlopes sets l.priceSlopes to how the price of each fact of a decision's choices should change, and
// l.sloped to those facts. This is the policy gradient of a softmax, with a bonus for entropy. The bonus pulls the
// scores together, so that no choice is given up too soon.
func (l *learner) findPriceSlopes(d *decision, advantage float32) {
	const negligible = 0.002 // A choice with a smaller chance teaches nothing.
	var meanScore float32
	for i, chance := range d.chances {
		meanScore += float32(chance * d.scores[i])
	}
	l.sloped.clear()
	for i, chance := range d.chances {
		if chance < negligible && i != d.picked {
			continue
		}
		scoreSlope := -float32(chance * (advantage + float32(l.entropyWeight*(d.scores[i]-meanScore))))
		if i == d.picked {
			scoreSlope += advantage
		}
		for _, fact := range choiceFacts(&d.sheet, i) {
			if !l.sloped.has[fact.ID] {
				l.sloped.add(fact.ID)
				l.priceSlopes[fact.ID] = 0
			}
			l.priceSlopes[fact.ID] += float32(scoreSlope * fact.Value)
		}
	}
}

// A factSet is a set of facts that is quick to list and to clear.
type factSet struct {
	list []engine.FactID
	has  [engine.AllFacts]bool
}

func (s *factSet) add(id engine.FactID) {
	if !s.has[id] {
		s.has[id] = true
		s.list = append(s.list, id)
	}
}

func (s *factSet) clear() {
	for _, id := range s.list {
		s.has[id] = false
	}
	s.list = s.list[:0]
}
