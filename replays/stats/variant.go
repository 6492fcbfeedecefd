package stats

import (
	"cmp"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
)

// A variant is a solved game under one deck and one set of house rules, with the player's choices in it.
// The player's choices are kept as if they always sat in the first seat.
type variant struct {
	rules      string
	opening    engine.GridPosition
	solution   *solve.Solution
	situations map[situationKey]*situation

	fights int
	halves [2]counts   // the fights are dealt into two halves, so that each can test what the other suggests
	best   [][]float64 // by cell and legal choice: the best mixes of the player's rounds, summed
}

// counts are by cell and legal choice.
type counts [][]int

type variantKey struct{ rules, deck string }

func (k variantKey) compare(other variantKey) int {
	return cmp.Or(cmp.Compare(k.rules, other.rules), cmp.Compare(k.deck, other.deck))
}

type situationKey struct{ cell, roundsLeft int }

// variantOf returns the variant of the start of a round, which it solves if it is new.
func (p *profiler) variantOf(rules string, at engine.GridPosition) *variant {
	key := variantKey{rules: rules, deck: at.DeckKey()}
	if p.variants[key] == nil {
		p.variants[key] = newVariant(rules, at.Opening())
	}
	return p.variants[key]
}

func newVariant(rules string, opening engine.GridPosition) *variant {
	v := &variant{rules: rules, opening: opening, solution: solve.Solve(opening)}
	v.situations = map[situationKey]*situation{}
	for _, cell := range v.solution.Grid {
		choices := len(cell.Legal(0, nil))
		v.halves[0] = append(v.halves[0], make([]int, choices))
		v.halves[1] = append(v.halves[1], make([]int, choices))
		v.best = append(v.best, make([]float64, choices))
	}
	return v
}

func (v *variant) situation(p engine.GridPosition) *situation {
	key := situationKey{p.Cell(), p.RoundsLeft()}
	if v.situations[key] != nil {
		return v.situations[key]
	}
	s := &situation{cell: p.Cell()}
	for seat := range s.seats {
		s.seats[seat].win = v.solution.Win(p, seat)
		s.seats[seat].mix = v.solution.Mix(p, seat)
		s.seats[seat].worth = v.solution.Worth(p, seat)
	}
	v.situations[key] = s
	return s
}

func (v *variant) count(c choice, half int) {
	v.halves[half][c.cell][c.card]++
	for card, often := range c.best {
		v.best[c.cell][card] += often
	}
}
