package solve

import (
	"slices"

	"github.com/bout/bout/engine"
)

// A Usage is what fights look like when both seats play the solution.
type Usage struct {
	Rounds     float64  // the mean length of a fight
	Unfinished float64  // the chance that a fight is still going at the cap
	Seats      [2][]Use // by the order of Hand
}

// A Use is what a seat makes of one choice.
type Use struct {
	Share float64 // of the rounds, those in which it is made
	Open  float64 // of the rounds, those in which it is legal
	Loss  float64 // the winning chance that it gives up against the best mix, as a mean over those rounds
}

// Both returns the use of two seats together, which must have the same hand.
func (u Usage) Both() []Use {
	both := make([]Use, len(u.Seats[0]))
	for i, first := range u.Seats[0] {
		second := u.Seats[1][i]
		both[i].Share = (first.Share + second.Share) / 2
		both[i].Open = (first.Open + second.Open) / 2
		if both[i].Open > 0 {
			both[i].Loss = (float64(first.Loss*first.Open) + float64(second.Loss*second.Open)) / (first.Open + second.Open)
		}
	}
	return both
}

// Usage follows best play from a position for at most limit rounds, so each cell counts as often as it is reached.
func (s *Solution) Usage(from engine.GridPosition, limit int) Usage {
	var usage Usage
	hands := [2][]engine.Action{from.Hand(0), from.Hand(1)}
	for seat, hand := range hands {
		usage.Seats[seat] = make([]Use, len(hand))
	}
	visits := make([]float64, len(s.Grid)) // With no limit a cell is played alike in every round, and is counted once.
	reached := make([]float64, len(s.Grid))
	reached[from.Cell()] = 1
	going := 1.0 // the chance that the fight is not over yet
	for played := 0; played < limit && going > settled; played++ {
		left := max(0, from.RoundsLeft()-played)
		next := make([]float64, len(s.Grid))
		for cell, often := range reached {
			if often <= 0 {
				continue
			}
			at := WithRoundsLeft(s.Grid[cell], left)
			s.advance(at, often, next)
			if left == 0 {
				visits[cell] += often
			} else {
				s.count(at, often, hands, &usage)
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
	for cell, often := range visits {
		if often > 0 {
			s.count(s.Grid[cell], often, hands, &usage)
		}
	}
	usage.sumsToMeans()
	return usage
}

// sumsToMeans divides what count has added up by the rounds that it is about.
func (u *Usage) sumsToMeans() {
	for _, uses := range u.Seats {
		for i := range uses {
			if use := &uses[i]; use.Open > 0 {
				use.Loss /= use.Open
				use.Share /= u.Rounds
				use.Open /= u.Rounds
			}
		}
	}
}

// count adds both seats' choices at a cell that is reached so often.
func (s *Solution) count(at engine.GridPosition, often float64, hands [2][]engine.Action, usage *Usage) {
	for seat, hand := range hands {
		worth := s.Worth(at, seat)
		mix := s.Mix(at, seat)
		for i, a := range at.Legal(seat, nil) {
			use := &usage.Seats[seat][slices.Index(hand, a)]
			use.Open += often
			use.Share += float64(often * mix[i])
			use.Loss += float64(often * max(0, s.Win(at, seat)-worth[i]))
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
