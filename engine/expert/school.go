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

// A course says how to learn.
type course struct {
	work      float64 // in seconds of one ordinary core
	step      float32 // how far a weight moves at most after one batch, at first
	ownStep   float32 // the same for the weights of a fight's own facts
	curiosity float32 // at first
	batch     int     // the decisions that each learner makes between two changes of the weights
	seed      uint64
	headStart int // the batches of warming that are left out, since the prospects are this fight's already
}

// A school changes a brain's weights by the lessons of its learners, with the Adam method (Kingma and Ba, 2015).
type school struct {
	brain    *brain
	learners [learners]*learner
	memories [mostNets]*memory
	fights   [learners]int
	spent    float64
}

// A memory holds the running means of one net's lessons, and of their squares.
type memory struct {
	means, squares net
	batches        int
	scale          float32 // the usual size of an advantage
}

// warmth grows from 0 to 1 over the first batches. Until then the prospects are those of other fights, so choices are
// judged by what came of them in the end, and change little.
func (m *memory) warmth() float32 {
	const warmingBatches = 30
	return min(1, float32(m.batches)/warmingBatches)
}

func newSchool(b *brain) *school {
	s := &school{brain: b}
	for i := range s.learners {
		s.learners[i] = &learner{brain: b}
	}
	for i := range s.memories {
		const usualAdvantage = 0.1
		s.memories[i] = &memory{scale: usualAdvantage}
	}
	return s
}

// invite gives each learner the company of a scenario.
func (s *school) invite(scenario Scenario) {
	if scenario.Company == nil {
		return
	}
	for _, l := range s.learners {
		l.company = scenario.Company()
	}
}

// teach practises until the course's work is spent. Start returns the position for a fight, given a random number.
func (s *school) teach(
	ctx context.Context, c course, start func(chance uint64) engine.Position, progress func(done, total int),
) error {
	const ticks = 100
	for s.spent < c.work {
		left := float32(1 - s.spent/c.work)
		var failures [learners]error
		var batch sync.WaitGroup
		for i, l := range s.learners {
			l.curiosity = float32(c.curiosity * left)
			for net, m := range s.memories {
				l.scales[net] = m.scale
				l.foresights[net] = 1 - float32((1-foresight)*m.warmth())
			}
			batch.Go(func() { failures[i] = s.playBatch(ctx, i, c, start) })
		}
		batch.Wait()
		if err := cmp.Or(ctx.Err(), cmp.Or(failures[:]...)); err != nil {
			return err
		}
		for net := range s.memories {
			s.apply(net, c, left)
		}
		s.spent = 0
		for _, l := range s.learners {
			s.spent += l.work
		}
		if progress != nil {
			progress(min(ticks, int(ticks*s.spent/c.work)), ticks)
		}
	}
	return nil
}

func (s *school) playBatch(ctx context.Context, i int, c course, start func(chance uint64) engine.Position) error {
	const (
		leastFights = 6   // where fights are long, since the lessons of one fight share its luck
		mostFights  = 200 // where there is little to choose
	)
	l := s.learners[i]
	seeds := engine.Stream(engine.Stream(c.seed).At(i))
	for decisions, fights := 0, 0; fights < leastFights || decisions < c.batch && fights < mostFights; fights++ {
		if ctx.Err() != nil || l.work > c.work/learners {
			break
		}
		seed := seeds.At(s.fights[i])
		s.fights[i]++
		if err := l.practise(start(seed), seed); err != nil {
			return err
		}
		decisions += len(l.decisions)
	}
	return nil
}

// apply changes one net by the lessons of a batch. Left is the share of the course that is still to come.
func (s *school) apply(index int, c course, left float32) {
	var sum *lesson
	for _, l := range s.learners {
		if sum == nil {
			sum = l.lessons[index]
		} else if l.lessons[index] != nil {
			sum.take(l.lessons[index])
		}
	}
	if sum == nil || sum.decisions == 0 {
		return
	}
	n := s.brain.nets[index]
	m := s.memories[index]
	m.batches++
	squareShare := max(leastSquareShare, 1/float32(m.batches))
	stepFor := func(id engine.FactID) float32 {
		if id >= engine.CommonFacts {
			return float32(c.ownStep * left)
		}
		return float32(c.step * left)
	}
	warmth := m.warmth()
	for _, id := range sum.positions.list {
		steps := uniform(float32(summaryStep*warmth) * stepFor(id))
		steps[0] = float32(prospectsStep * stepFor(id))
		n.position[id].move(&sum.position[id], &m.means.position[id], &m.squares.position[id], &steps, squareShare)
	}
	for _, id := range sum.choices.list {
		steps := uniform(warmth * stepFor(id))
		n.choice[id].move(&sum.choice[id], &m.means.choice[id], &m.squares.choice[id], &steps, squareShare)
	}
	steps := uniform(stepFor(0))
	n.prospect.move(&sum.prospect, &m.means.prospect, &m.squares.prospect, &steps, squareShare)
	const leastScale = 0.002
	scale := max(leastScale, float32(math.Sqrt(float64(sum.squares/float32(sum.decisions)))))
	m.scale += float32((scale - m.scale) / 8)
	sum.forget()
}

// take moves another lesson into this one.
func (l *lesson) take(other *lesson) {
	for _, id := range other.positions.list {
		l.positions.add(id)
		l.position[id].add(&other.position[id], 1)
		other.position[id] = vector{}
	}
	for _, id := range other.choices.list {
		l.choices.add(id)
		l.choice[id].add(&other.choice[id], 1)
		other.choice[id] = vector{}
	}
	l.prospect.add(&other.prospect, 1)
	other.prospect = vector{}
	l.squares += other.squares
	l.decisions += other.decisions
	other.forget()
}

func (l *lesson) forget() {
	l.positions.clear()
	l.choices.clear()
	l.squares = 0
	l.decisions = 0
}

// The settings of Adam.
const (
	meanShare        = 0.2 // of a new lesson in the running mean
	leastSquareShare = 0.02
	summaryStep      = 0.5 // of a full step, for the weights that make the summary, on which all prices depend
	damping          = 2   // A fact that is seldom seen has small lessons, and moves little.
	prospectsStep    = 2   // the same for those that go straight to the prospects
)

// move moves weights the way that their lessons have been pointing, and empties the lesson.
func (v *vector) move(lesson, means, squares, steps *vector, squareShare float32) {
	for i, pull := range lesson {
		means[i] += float32(meanShare * (pull - means[i]))
		squares[i] += float32(squareShare * (float32(pull*pull) - squares[i]))
		v[i] += float32(steps[i]*means[i]) / (float32(math.Sqrt(float64(squares[i]))) + damping)
	}
	*lesson = vector{}
}
