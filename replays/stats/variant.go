package stats

import (
	"cmp"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/solve"
)

// A variant is a solved game under one deck and one set of house rules, with the player's choices in it.
// Both seats have the same choices, so the player's are kept as if they always sat in the first.
type variant struct {
	rules      string
	opening    engine.GridPosition
	solution   *solve.Solution
	cards      []string
	situations map[situationKey]*situation

	fights int
	halves [2]counts   // the fights are dealt into two halves, so that each can test what the other suggests
	best   [][]float64 // by cell and card: the best mixes of the player's rounds, summed
}

// counts are by cell and card.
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
	for _, a := range opening.Legal(0, nil) {
		v.cards = append(v.cards, opening.Label(a))
	}
	for range v.solution.Grid {
		v.halves[0] = append(v.halves[0], make([]int, len(v.cards)))
		v.halves[1] = append(v.halves[1], make([]int, len(v.cards)))
		v.best = append(v.best, make([]float64, len(v.cards)))
	}
	return v
}

func (v *variant) situation(p engine.GridPosition) *situation {
	key := situationKey{p.Cell(), p.RoundsLeft()}
	if v.situations[key] != nil {
		return v.situations[key]
	}
	s := new(situation)
	for seat := range s {
		s[seat].win = v.solution.Win(p, seat)
		s[seat].mix = v.solution.Mix(p, seat)
		s[seat].worth = v.solution.Worth(p, seat)
	}
	swapped := p.Coordinates()
	slices.Reverse(swapped)
	s[0].cell = p.Cell()
	s[1].cell = slices.IndexFunc(v.solution.Grid, func(cell engine.GridPosition) bool {
		return slices.Equal(cell.Coordinates(), swapped)
	})
	v.situations[key] = s
	return s
}

func (v *variant) count(c choice, half int) {
	v.halves[half][c.cell][c.card]++
	for card, often := range c.best {
		v.best[c.cell][card] += often
	}
}
