package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
)

// bands is the fallout table.
var bands = [...]struct {
	from           int
	key, text      string
	boosts, hollow int
	toll           float64 // how much a searching player minds it, where a lost fight is 1
}{
	{0, "none", "no effect", 0, 0, 0},
	{4, "one", "starts the next fight with 1 escalation", 1, 0, 0.01},
	{8, "two", "starts the next fight with 2 escalations", 2, 0, 0.03},
	{11, "three", "starts the next fight with 3 escalations", 3, 0, 0.06},
	{15, "hollow", "starts the next fight with 3 escalations that add nothing", 0, 3, 0.25},
	{19, "scar", "loses 1d6 toughness for good", 0, 0, 0.6},
}

const scarBand = len(bands) - 1

func bandOf(total int) int {
	band := scarBand
	for total < bands[band].from {
		band--
	}
	return band
}

// bandOdds holds the chance of each band.
type bandOdds [len(bands)]float64

// falloutOdds returns the odds for 0, 1, 2... dice, up to the number that is sure to scar.
func falloutOdds() []bandOdds {
	top := bands[scarBand].from
	odds := make([]bandOdds, top+1)
	totals := make([]float64, top+1) // The last entry gathers every total that scars.
	totals[0] = 1
	for dice := range odds {
		next := make([]float64, top+1)
		for total, p := range totals {
			odds[dice][bandOf(total)] += p
			for face := 1; face <= 6; face++ {
				next[min(top, total+face)] += p / 6
			}
		}
		totals = next
	}
	return odds
}

func (s *shared) oddsAt(held int) *bandOdds { return &s.odds[min(held, len(s.odds)-1)] }

func (o *bandOdds) fields() engine.Object {
	fields := make(engine.Object, len(o))
	for i, p := range o {
		fields[i] = engine.F(bands[i].key, engine.Float(min(p, 1)))
	}
	return fields
}

// owes returns the roll that a fighter still has to make after a fight.
func (f *fighter) owes() (deedKind, bool) {
	switch {
	case f.leaves || f.newcomer || f.killed:
		return 0, false
	case f.fallout == 0:
		return fallout, f.held() > 0
	}
	return scar, bandOf(f.fallout) == scarBand && f.scar == 0
}

// carriedOver returns a fighter who has rolled any fallout as they enter the next fight.
func (f *fighter) carriedOver() fighter {
	if f.newcomer {
		return f.rested(f.boosts, f.hollow)
	}
	band := &bands[bandOf(f.fallout)]
	return f.rested(band.boosts, band.hollow)
}

// rested returns a fighter at the start of a fight, with the given escalations.
func (f *fighter) rested(boosts, hollow int) fighter {
	return fighter{
		name: f.name, side: f.side, moves: f.moves, limit: f.limit, budget: f.budget, abilities: f.abilities,
		base: f.base, scars: f.scars, boosts: boosts, hollow: hollow, endurance: f.base + boosts,
		marks: f.marks.AfterFight(),
	}
}

// nextFight carries the consequences over.
func (s *state) nextFight() {
	next := s.fighters[:0]
	for _, f := range s.fighters {
		switch {
		case f.leaves || f.dead():
		case f.sitsOut:
			s.bench = append(slices.Clip(s.bench), f.carriedOver())
		default:
			next = append(next, f.carriedOver())
		}
	}
	s.fighters = next
	s.phase = initiative
	s.holder = nobody
	s.combo = 0
	s.begun = false
	s.round = 1
	s.goals = nil
	s.winner = engine.NoSide
}
