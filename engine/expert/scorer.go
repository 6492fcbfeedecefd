package expert

import (
	"slices"

	"github.com/bout/bout/engine"
)

// A scorer scores the choices of one decision after another. It reuses its memory, so each goroutine needs its own.
type scorer struct {
	choices []engine.Action
	sheet   engine.FactSheet
	summary vector
	value   float32
	scores  []float32 // by choice
	chances []float32 // by choice, once one has been drawn

	// Several choices share a fact, so its price is worked out once for each decision.
	prices   [engine.AllFacts]float32
	pricedAt [engine.AllFacts]uint32 // the decision at which each price was worked out
	decision uint32
}

// list finds the choices that are worth weighing: those that a player in character would consider.
// It gives up only where nothing else is open.
func (s *scorer) list(p engine.Position, seat int) {
	legal := p.Legal(seat, s.choices[:0])
	character := p.Game().Character
	last := legal[len(legal)-1]
	s.choices = legal[:0]
	for _, a := range legal {
		inCharacter := character == nil || !character.GivesUp(a) && character.KeepsLimit(p, a)
		if inCharacter && p.Advisable(seat, a) {
			s.choices = append(s.choices, a)
		}
	}
	if len(s.choices) == 0 {
		s.choices = append(s.choices, last)
	}
}

// score scores the choices that are listed, and returns the index of the best.
func (s *scorer) score(n *net, p engine.Position, seat int) (best int) {
	s.sheet.Facts = s.sheet.Facts[:0]
	s.sheet.Starts = s.sheet.Starts[:0]
	p.Game().Facts.Describe(p, seat, s.choices, &s.sheet)
	s.sheet.NextChoice() // This ends the last choice's facts.
	s.markDefault(p, seat)
	s.summary, s.value = n.summarise(positionFacts(&s.sheet))
	s.decision++
	s.scores = s.scores[:0]
	for i := range s.choices {
		var score float32
		for _, fact := range choiceFacts(&s.sheet, i) {
			if s.pricedAt[fact.ID] != s.decision {
				s.pricedAt[fact.ID] = s.decision
				s.prices[fact.ID] = dot(&n.choice[fact.ID], &s.summary)
			}
			score += float32(fact.Value * s.prices[fact.ID])
		}
		s.scores = append(s.scores, score)
		if score > s.scores[best] {
			best = i
		}
	}
	return best
}

func positionFacts(sheet *engine.FactSheet) []engine.Measure { return sheet.Facts[:sheet.Starts[0]] }

func choiceFacts(sheet *engine.FactSheet, choice int) []engine.Measure {
	return sheet.Facts[sheet.Starts[choice]:sheet.Starts[choice+1]]
}

// defaultChoiceFact marks the default player's choice. Every game has it, under a number that none of them reaches.
const defaultChoiceFact = engine.CommonFacts - 1

// markDefault adds to the sheet which choice the default player would make, so that it can be learned from.
func (s *scorer) markDefault(p engine.Position, seat int) {
	i := slices.Index(s.choices, p.Default(seat, 0))
	if i < 0 {
		return
	}
	later := s.sheet.Starts[i+1:]
	s.sheet.Facts = slices.Insert(s.sheet.Facts, later[0], engine.Measure{ID: defaultChoiceFact, Value: 1})
	for k := range later {
		later[k]++
	}
}

// Scores are multiplied by a sharpness before a choice is drawn. The higher it is, the likelier the best choice.
const (
	practiceSharpness = 1
	playSharpness     = 6 // Play stays a little random, so that it never goes round in circles.
)

// draw picks a choice with a random number, by the softmax of the scores. It leaves each one's chance in s.chances.
func (s *scorer) draw(best int, sharpness float32, random uint64) (picked int) {
	s.chances = s.chances[:0]
	var total float32
	for _, score := range s.scores {
		weight := exp(float32(sharpness * (score - s.scores[best])))
		s.chances = append(s.chances, weight)
		total += weight
	}
	const bits = 24 // The top 24 bits make a float32 from 0 up to 1.
	left := float32(float32(random>>(64-bits)) / (1 << bits))
	picked = best
	for i := range s.chances {
		s.chances[i] /= total
		if left >= 0 && left < s.chances[i] {
			picked = i
		}
		left -= s.chances[i]
	}
	return picked
}

// work returns what the last decision took with its dice, in seconds of one ordinary core.
func (s *scorer) work(p engine.Position) float64 {
	const perDecision, perSeat, perFact = 400, 12, 22 // nanoseconds
	facts := 0
	if len(s.choices) > 1 {
		facts = len(s.sheet.Facts)
	}
	return float64(perDecision+perSeat*p.Seats()+perFact*facts) / 1e9
}
