package expert

import (
	"cmp"
	"context"
	"math"
	"sync"

	"github.com/bout/bout/engine"
)

// learners is how many share the practice. It does not depend on the processor, so neither does what is learned.
const learners = 2

// A schedule says how long and how fast to learn. The steps and the entropy weight fall to 0 as the work is spent.
type schedule struct {
	work          float64 // in seconds of one ordinary core
	step          float32 // how far a weight moves at most after one batch
	ownStep       float32 // the same for the weights of a fight's own facts
	entropyWeight float32 // how strongly the scores of choices are pulled together
	batch         int     // the decisions that each learner makes between two changes of the weights
	seed          uint64
}

// A trainer changes a brain's weights in batches. Its learners play some fights side by side, and it then applies
// the sum of their gradients with the Adam method (Kingma and Ba, 2015).
type trainer struct {
	brain    *brain
	learners [learners]*learner
	states   [mostNets]*netState
	fights   [learners]int // how many each has played
	spent    float64
}

// A netState is what a trainer keeps about one net from batch to batch.
type netState struct {
	means, squares net // the running means of the gradients, and of their squares
	batches        int
	scale          float32 // the usual size of an advantage
}

// warmUp grows from 0 to 1 over the first batches. Until then the values are those of other fights, so choices are
// judged by what came of them in the end, and change little.
func (state *netState) warmUp() float32 {
	const warmingBatches = 30
	return min(1, float32(state.batches)/warmingBatches)
}

func newTrainer(b *brain) *trainer {
	t := &trainer{brain: b}
	for i := range t.learners {
		t.learners[i] = &learner{brain: b}
	}
	for i := range t.states {
		const usualAdvantage = 0.1
		t.states[i] = &netState{scale: usualAdvantage}
	}
	return t
}

// seatCompany gives each learner the company of a scenario.
func (t *trainer) seatCompany(scenario Scenario) {
	if scenario.Company == nil {
		return
	}
	for _, l := range t.learners {
		l.company = scenario.Company()
	}
}

// train practises until the schedule's work is spent. Start returns the position for a fight, given a random number.
func (t *trainer) train(
	ctx context.Context, plan schedule, start func(chance uint64) engine.Position, progress func(done, total int),
) error {
	const ticks = 100
	for t.spent < plan.work {
		left := float32(1 - t.spent/plan.work)
		var failures [learners]error
		var batch sync.WaitGroup
		for i, l := range t.learners {
			l.entropyWeight = float32(plan.entropyWeight * left)
			for net, state := range t.states {
				l.scales[net] = state.scale
				l.lambdas[net] = 1 - float32((1-lambda)*state.warmUp())
			}
			batch.Go(func() { failures[i] = t.playBatch(ctx, i, plan, start) })
		}
		batch.Wait()
		if err := cmp.Or(ctx.Err(), cmp.Or(failures[:]...)); err != nil {
			return err
		}
		for net := range t.states {
			t.update(net, plan, left)
		}
		t.spent = 0
		for _, l := range t.learners {
			t.spent += l.work
		}
		if progress != nil {
			progress(min(ticks, int(ticks*t.spent/plan.work)), ticks)
		}
	}
	return nil
}

// playBatch has learner i play its share of a batch.
func (t *trainer) playBatch(ctx context.Context, i int, plan schedule, start func(chance uint64) engine.Position) error {
	const (
		leastFights = 6   // where fights are long, since the decisions of one fight share its luck
		mostFights  = 200 // where there is little to choose
	)
	l := t.learners[i]
	seeds := engine.Stream(engine.Stream(plan.seed).At(i))
	decisions := 0
	for fights := range mostFights {
		isFull := fights >= leastFights && decisions >= plan.batch
		if isFull || ctx.Err() != nil || l.work > plan.work/learners {
			break
		}
		seed := seeds.At(t.fights[i])
		t.fights[i]++
		if err := l.practise(start(seed), seed); err != nil {
			return err
		}
		decisions += len(l.decisions)
	}
	return nil
}

// update changes one net by the gradients of a batch. Left is the share of the work that is still to come.
func (t *trainer) update(index int, plan schedule, left float32) {
	var sum *gradient
	for _, l := range t.learners {
		if sum == nil {
			sum = l.gradients[index]
		} else if l.gradients[index] != nil {
			sum.merge(l.gradients[index])
		}
	}
	if sum == nil || sum.decisions == 0 {
		return
	}
	n := t.brain.nets[index]
	state := t.states[index]
	means, squares := &state.means, &state.squares
	state.batches++
	squareShare := max(leastSquareShare, 1/float32(state.batches))
	stepFor := func(id engine.FactID) float32 {
		if id >= engine.CommonFacts {
			return float32(plan.ownStep * left)
		}
		return float32(plan.step * left)
	}
	warmUp := state.warmUp()
	for _, id := range sum.positionFacts.list {
		steps := uniform(float32(summaryStep*warmUp) * stepFor(id))
		steps[0] = float32(valueStep * stepFor(id))
		n.position[id].adamStep(&sum.position[id], &means.position[id], &squares.position[id], &steps, squareShare)
	}
	for _, id := range sum.choiceFacts.list {
		steps := uniform(warmUp * stepFor(id))
		n.choice[id].adamStep(&sum.choice[id], &means.choice[id], &squares.choice[id], &steps, squareShare)
	}
	steps := uniform(stepFor(0))
	n.value.adamStep(&sum.value, &means.value, &squares.value, &steps, squareShare)
	const leastScale = 0.002
	const scaleBatches = 8 // over which the scale follows the advantages
	scale := max(leastScale, float32(math.Sqrt(float64(sum.squaredAdvantages/float32(sum.decisions)))))
	state.scale += float32((scale - state.scale) / scaleBatches)
	sum.reset()
}

// The steps of the weights of a position's facts, as multiples of the schedule's.
const (
	summaryStep = 0.5 // for those that make the summary, on which all prices depend
	valueStep   = 2   // for those that go straight to the value
)

// The settings of Adam.
const (
	meanShare        = 0.2  // of a new gradient in the running mean
	leastSquareShare = 0.02 // of its square in the running mean of squares
	damping          = 2    // This is Adam's epsilon. It is large, so that a fact that is seldom seen moves little.
)

// adamStep moves weights the way that their gradients have been pointing, and sets this gradient to zero.
func (v *vector) adamStep(gradient, means, squares, steps *vector, squareShare float32) {
	for i, slope := range gradient {
		means[i] += float32(meanShare * (slope - means[i]))
		squares[i] += float32(squareShare * (float32(slope*slope) - squares[i]))
		v[i] += float32(steps[i]*means[i]) / (float32(math.Sqrt(float64(squares[i]))) + damping)
	}
	*gradient = vector{}
}
