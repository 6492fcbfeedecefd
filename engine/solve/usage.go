package solve

import "github.com/bout/bout/engine"

// A Usage is what fights look like when both seats play the solution.
type Usage struct {
	Rounds     float64   // the mean length of a fight
	Unfinished float64   // the chance that a fight is still going at the cap
	Share      []float64 // of all the choices made, by the order of Legal
	Loss       []float64 // the winning chance that a choice gives up against the best mix, as a mean over the rounds
}

// Usage follows best play from a position for at most limit rounds, so each cell counts as often as it is reached.
// Both seats must have the same choices.
func (s *Solution) Usage(from engine.GridPosition, limit int) Usage {
	choices := len(s.rounds[0])
	usage := Usage{Share: make([]float64, choices), Loss: make([]float64, choices)}
	reached := make([]float64, len(s.Grid))
	reached[from.Cell()] = 1
	going := 1.0
	for played := 0; played < limit && going > settled; played++ {
		left := max(0, from.RoundsLeft()-played)
		next := make([]float64, len(s.Grid))
		for cell, often := range reached {
			if often > 0 {
				at := WithRoundsLeft(s.Grid[cell], left)
				s.count(at, often, &usage)
				s.advance(at, often, next)
			}
		}
		usage.Rounds += going
		reached = next
		going = 0
		if left == 1 {
			break
		}
		for _, often := range reached {
			going += often
		}
	}
	if going > settled {
		usage.Unfinished = going
	}
	for i := range choices {
		usage.Share[i] /= 2 * usage.Rounds
		usage.Loss[i] /= 2 * usage.Rounds
	}
	return usage
}

// count adds both seats' choices at a cell that is reached so often.
func (s *Solution) count(at engine.GridPosition, often float64, usage *Usage) {
	for seat := range 2 {
		worth := s.Worth(at, seat)
		for i, share := range s.Mix(at, seat) {
			usage.Share[i] += float64(often * share)
			usage.Loss[i] += float64(often * max(0, s.Win(at, seat)-worth[i]))
		}
	}
}

// advance adds to next where a round leads from a cell that is reached so often.
func (s *Solution) advance(at engine.GridPosition, often float64, next []float64) {
	cell := at.Cell()
	seconds := s.Mix(at, 1)
	for i, first := range s.Mix(at, 0) {
		for j, second := range seconds {
			met := often * first * second
			r := &s.rounds[cell][i][j]
			next[cell] += float64(met * r.stay)
			for _, e := range r.exits {
				next[e.cell] += float64(met * e.p)
			}
		}
	}
}
