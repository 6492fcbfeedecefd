package expert

import (
	"slices"

	"github.com/bout/bout/engine"
)

// A judge scores the choices of one decision after another. It reuses its memory, so each goroutine needs its own.
type judge struct {
	choices   []engine.Action
	sheet     engine.FactSheet
	summary   vector
	prospects float32
	scores    []float32

	prices   [engine.AllFacts]float32
	pricedAt [engine.AllFacts]uint32 // the decision at which each price was worked out
	decision uint32
}

// list finds the choices that are worth weighing: those that a player in character would consider.
// It gives up only where nothing else is open.
func (j *judge) list(p engine.Position, seat int) {
	legal := p.Legal(seat, j.choices[:0])
	character := p.Game().Character
	last := legal[len(legal)-1]
	j.choices = legal[:0]
	for _, a := range legal {
		inCharacter := character == nil || !character.GivesUp(a) && character.KeepsLimit(p, a)
		if inCharacter && p.Advisable(seat, a) {
			j.choices = append(j.choices, a)
		}
	}
	if len(j.choices) == 0 {
		j.choices = append(j.choices, last)
	}
}

// score scores the choices that are listed, and returns the index of the best.
func (j *judge) score(n *net, p engine.Position, seat int) (best int) {
	j.sheet.Facts = j.sheet.Facts[:0]
	j.sheet.Starts = j.sheet.Starts[:0]
	p.Game().Facts.Describe(p, seat, j.choices, &j.sheet)
	j.sheet.NextChoice()
	j.markDefault(p, seat)
	j.summary, j.prospects = n.summarise(j.sheet.Facts[:j.sheet.Starts[0]])
	j.decision++
	j.scores = j.scores[:0]
	for i := range j.choices {
		var score float32
		for _, fact := range j.sheet.Facts[j.sheet.Starts[i]:j.sheet.Starts[i+1]] {
			if j.pricedAt[fact.ID] != j.decision {
				j.pricedAt[fact.ID] = j.decision
				j.prices[fact.ID] = dot(&n.choice[fact.ID], &j.summary)
			}
			score += float32(fact.Value * j.prices[fact.ID])
		}
		j.scores = append(j.scores, score)
		if score > j.scores[best] {
			best = i
		}
	}
	return best
}

// isDefaultChoice is a fact of every game, with a number that no game reaches.
const isDefaultChoice = engine.CommonFacts - 1

// markDefault adds to the sheet which choice the default player would make, so that it can be learned from.
func (j *judge) markDefault(p engine.Position, seat int) {
	i := slices.Index(j.choices, p.Default(seat, 0))
	if i < 0 {
		return
	}
	later := j.sheet.Starts[i+1:]
	j.sheet.Facts = slices.Insert(j.sheet.Facts, later[0], engine.Measure{ID: isDefaultChoice, Value: 1})
	for k := range later {
		later[k]++
	}
}

// draw picks a choice by its score, and appends each one's chance to shares. The keener, the likelier the best.
func (j *judge) draw(best int, keenness float32, chance uint64, shares []float32) (picked int, _ []float32) {
	from := len(shares)
	var total float32
	for _, score := range j.scores {
		share := exp(float32(keenness * (score - j.scores[best])))
		shares = append(shares, share)
		total += share
	}
	const bits = 24
	left := float32(float32(chance>>(64-bits)) / (1 << bits))
	picked = best
	for i := range shares[from:] {
		shares[from+i] /= total
		if left >= 0 && left < shares[from+i] {
			picked = i
		}
		left -= shares[from+i]
	}
	return picked, shares
}

// work returns what the last decision took with its dice, in seconds of one ordinary core.
func (j *judge) work(p engine.Position) float64 {
	const perDecision, perSeat, perFact = 400, 12, 22 // nanoseconds
	facts := 0
	if len(j.choices) > 1 {
		facts = len(j.sheet.Facts)
	}
	return float64(perDecision+perSeat*p.Seats()+perFact*facts) / 1e9
}
