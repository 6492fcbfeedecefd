package sim

import (
	"math"

	"github.com/bout/bout/engine"
)

// A Tally counts fights. It holds only whole numbers, so the order in which
// fights are added cannot change it.
type Tally struct {
	Fights, Draws, Unfinished int
	Wins                      []int      // by side
	Lengths                   []int      // the finished fights, by their rounds less FirstRound
	FirstRound                int        // the round in progress at the start
	Rounds                    Sample     // of the finished fights
	Figures                   [][]Sample // by seat, then by the game's figures

	// BestOf, unless 0, says that Fights, Draws, Unfinished and Wins count matches. The rest is of single fights.
	BestOf engine.BestOf
}

// A Sample is some whole numbers, summed.
type Sample struct {
	N            int
	sum, squares int64
}

func (s *Sample) add(value int) {
	s.merge(Sample{1, int64(value), int64(value) * int64(value)})
}

func (s *Sample) merge(other Sample) {
	s.N += other.N
	s.sum += other.sum
	s.squares += other.squares
}

// Mean returns the average, or 0 of nothing.
func (s Sample) Mean() float64 { return float64(s.sum) / float64(max(1, s.N)) }

// Margin returns half the width of the mean's 95% interval.
func (s Sample) Margin() float64 {
	n := float64(s.N)
	spread := max(0, float64(s.squares)-float64(float64(s.sum)*s.Mean()))
	return float64(z95 * math.Sqrt(spread/max(1, n*(n-1))))
}

func newTally(plan *Plan) *Tally {
	t := &Tally{FirstRound: plan.Start.Round(), Figures: make([][]Sample, plan.Start.Seats())}
	t.BestOf = plan.BestOf
	for seat := range t.Figures {
		t.Figures[seat] = make([]Sample, len(plan.Start.Figures()))
		t.Wins = grown(t.Wins, plan.Start.Side(seat))
	}
	return t
}

// grown returns counts long enough to have the index.
func grown(counts []int, index int) []int {
	for len(counts) <= index {
		counts = append(counts, 0)
	}
	return counts
}

func (t *Tally) add(p engine.Position) {
	over := engine.IsOver(p)
	t.addResult(over, p.Winner())
	if over {
		t.addFigures(p)
	}
}

func (t *Tally) addResult(over bool, winner int) {
	t.Fights++
	switch {
	case !over:
		t.Unfinished++
	case winner == engine.NoSide:
		t.Draws++
	default:
		t.Wins[winner]++
	}
}

// addFigures measures a fight that is over.
func (t *Tally) addFigures(p engine.Position) {
	t.Rounds.add(p.Round())
	length := max(0, p.Round()-t.FirstRound)
	t.Lengths = grown(t.Lengths, length)
	t.Lengths[length]++
	for seat, samples := range t.Figures {
		for i := range samples {
			if value, ok := p.Figure(seat, i); ok {
				samples[i].add(value)
			}
		}
	}
}

func (t *Tally) merge(other *Tally) {
	t.Fights += other.Fights
	t.Draws += other.Draws
	t.Unfinished += other.Unfinished
	t.Rounds.merge(other.Rounds)
	for side, wins := range other.Wins {
		t.Wins[side] += wins
	}
	t.Lengths = grown(t.Lengths, len(other.Lengths)-1)
	for length, fights := range other.Lengths {
		t.Lengths[length] += fights
	}
	for seat, samples := range other.Figures {
		for i, sample := range samples {
			t.Figures[seat][i].merge(sample)
		}
	}
}
