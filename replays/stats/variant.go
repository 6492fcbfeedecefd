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
	opening    engine.Solvable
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
func (p *profiler) variantOf(rules string, at engine.Solvable) *variant {
	key := variantKey{rules: rules}
	dealer, hasDeck := at.(engine.Dealer)
	if hasDeck {
		key.deck = dealer.DeckKey()
	}
	if p.variants[key] != nil {
		return p.variants[key]
	}
	opening := at.CopyTo(nil).(engine.Solvable)
	if hasDeck {
		opening = dealer.Opening()
	}
	p.variants[key] = newVariant(rules, opening)
	return p.variants[key]
}

func newVariant(rules string, opening engine.Solvable) *variant {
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

func (v *variant) cell(index int) engine.Solvable { return v.solution.Grid[index].(engine.Solvable) }

func (v *variant) situation(p engine.Solvable) *situation {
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
	s[1].cell = slices.IndexFunc(v.solution.Grid, func(cell engine.Position) bool {
		return slices.Equal(cell.(engine.Solvable).Coordinates(), swapped)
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
