package solve

import (
	"runtime"
	"sync"

	"github.com/bout/bout/engine"
)

// Matchups are how the decks of a record fare against each other.
type Matchups struct {
	Decks []string
	Table [][]Matchup // by one deck and the other
}

// A Matchup is one deck's side of a fight against another.
type Matchup struct {
	Win     float64
	Stalls  float64 // the chance that best play does not finish the fight, which Win counts as one half
	Refusal error   // why the two cannot meet, if they cannot
}

// Roster solves every pair of the decks that p defines. It returns nil if there are fewer than two.
func Roster(p engine.GridPosition) *Matchups {
	m := &Matchups{Decks: p.Decks()}
	if len(m.Decks) < 2 {
		return nil
	}
	for i := range m.Decks {
		m.Table = append(m.Table, make([]Matchup, len(m.Decks)))
		m.Table[i][i].Win = 0.5 // The rules favour neither seat.
	}
	var solving sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for first := range m.Decks {
		for second := range first {
			cores <- struct{}{}
			solving.Go(func() {
				m.solvePair(p, second, first)
				<-cores
			})
		}
	}
	solving.Wait()
	return m
}

func (m *Matchups) solvePair(p engine.GridPosition, first, second int) {
	start, err := p.Matchup(m.Decks[first], m.Decks[second])
	if err != nil {
		m.Table[first][second].Refusal = err
		m.Table[second][first].Refusal = err
		return
	}
	solution := Solve(start)
	m.Table[first][second].Win = solution.Win(start, 0)
	m.Table[second][first].Win = solution.Win(start, 1)
	stalls := solution.Usage(start, start.Game().Cap).Unfinished
	m.Table[first][second].Stalls = stalls
	m.Table[second][first].Stalls = stalls
}
