package brawl

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

var figures = []string{"HP left", "out %", "Rage %", "round of the Rage"}

func (*state) Figures() []string { return figures }

func (s *state) Figure(seat, i int) (int, bool) {
	f := &s.fighters[seat]
	values := [...]int{f.hp, engine.Percent(!f.standing()), engine.Percent(f.rage), f.ragedIn}
	const roundOfRage = 3 // the one figure that a hero may lack
	return values[i], f.isHero() && (i != roundOfRage || f.ragedIn > 0)
}

// Advisable leaves out hits with far more dice than the target needs, several
// dice at once where one at a time sees more, a boost that changes nothing,
// "wait" before any hero has hit, and "end" where "wait" does as much.
func (s *state) Advisable(seat int, a engine.Action) bool {
	switch d := unpack(a); d.kind {
	case hit:
		return s.fitsTarget(&s.fighters[seat], d)
	case wait:
		return s.furySpent()
	case boost:
		return d.d4s == 1 && s.boostMatters(&s.fighters[seat])
	case block:
		return d.d4s <= 1
	case end:
		return !s.ready(&s.fighters[seat])
	}
	return true
}

// fitsTarget reports whether a hit has no more dice than its target, or a Kick, could need.
func (s *state) fitsTarget(f *fighter, d deed) bool {
	dice := d.poolDice()
	needed := s.toFell(d.target, false) + f.kit().handicap
	const lowRoll, mostForKick = 2, 4
	return lowRoll*(dice-1) <= needed+lowRoll || f.kit().canSplit && dice <= mostForKick
}

// furySpent reports whether some hero's Fury pool is no longer full.
func (s *state) furySpent() bool {
	for i := range s.fighters {
		f := &s.fighters[i]
		if f.isHero() && f.standing() && f.fury+f.lentFury < f.class.fury {
			return true
		}
	}
	return false
}

// boostMatters reports whether a boost could fell more, or would bring a Rage.
func (s *state) boostMatters(f *fighter) bool {
	return s.fells(deed{kind: land}) < len(s.aimed) || s.maySplit() || f.lastClarity(1)
}

// Toll rises with the share of its HP that a side has lost, and falls with the share that its foes have.
// The coach uses it only to choose between moves that win equally often.
func (s *state) Toll(side int) float64 {
	const weight = 0.15
	var lost, full [2]int // by side
	for seat := range s.fighters {
		f := &s.fighters[seat]
		lost[s.Side(seat)] += max(0, f.fullHP()-f.hp)
		full[s.Side(seat)] += f.fullHP()
	}
	share := func(side int) float64 { return float64(lost[side]) / float64(max(1, full[side])) }
	return weight * (share(side) + 1 - share(1-side))
}

func (s *state) Forecasts(a engine.Action) []engine.Forecast {
	d := unpack(a)
	forecast := engine.Forecast{Title: notation.Quote(s.Name(d.actor)) + " " + s.Label(a)}
	forecast.Key = func(p engine.Position, buf []byte) []byte {
		s := p.(*state)
		return s.appendPatterns(engine.AppendKey(buf, s.roll.at, s.roll.left, sum(s.faces)))
	}
	switch d.kind {
	case hit, boost:
		forecast.Read = func(p engine.Position) engine.Outcome { return p.(*state).hitOutcome() }
	case strike, block:
		hero := d.target
		if d.kind == block {
			hero = d.actor
		}
		forecast.Read = func(p engine.Position) engine.Outcome { return strikeOutcome(&p.(*state).fighters[hero]) }
	case playCombo:
		if s.combos[d.combo].damage.dice == 0 {
			return nil
		}
		fallen := s.fallenSince()
		forecast.Read = func(p engine.Position) engine.Outcome { return knockouts(fallen(p), true) }
	case check:
		forecast.Key = nil
		forecast.Read = func(p engine.Position) engine.Outcome {
			total, complication := p.(*state).checkResult()
			return engine.Outcome{
				Rank:  engine.Bits(total < d.difficulty, complication),
				Label: checkInWords(total >= d.difficulty, complication),
				Fields: engine.Object{
					engine.F("success", engine.Bool(total >= d.difficulty)),
					engine.F("complication", engine.Bool(complication)),
				},
			}
		}
	default:
		return nil
	}
	return []engine.Forecast{forecast}
}

// appendPatterns appends what decides the conditions that the roll in progress will meet, if an ability asks.
func (s *state) appendPatterns(buf []byte) []byte {
	if s.abilityWatching() == nil {
		return buf
	}
	faces := s.faces
	watched := s.strikeConditions
	if s.roll.deed.kind == hit {
		faces = faces[:min(len(faces), s.blow.poolDice)]
		watched = s.hitConditions
	} else if s.roll.deed.kind == playCombo {
		watched = ability.OfTheDice
	}
	met := ability.OfDice(faces, watched)
	buf = engine.AppendKey(buf, int(met))
	if watched&^met&(ability.Pair|ability.Run) != 0 {
		buf = engine.AppendKey(buf, slices.Compact(slices.Sorted(slices.Values(faces)))...)
	}
	return buf
}

func (s *state) hitOutcome() engine.Outcome {
	return knockouts(s.fells(deed{kind: land}), len(s.aimed) > 1)
}

func knockouts(fallen int, ofSeveral bool) engine.Outcome {
	label := "no knock-out"
	if fallen > 0 {
		label = "a knock-out"
	}
	if ofSeveral && fallen > 0 {
		label = notation.Plural(fallen, "knock-out")
	}
	return engine.Outcome{Rank: -fallen, Label: label, Fields: engine.Object{engine.F("knockouts", engine.Int(fallen))}}
}

func strikeOutcome(f *fighter) engine.Outcome {
	damage := min(f.incoming, f.hp)
	label := fmt.Sprintf("%s takes %d", f.name, damage)
	if damage == f.hp {
		label = f.name + " is out"
	}
	return engine.Outcome{Rank: damage, Label: label, Fields: engine.Object{
		engine.F("damage", engine.Int(damage)),
		engine.F("out", engine.Bool(damage == f.hp)),
	}}
}

// fallenSince returns a function that counts the goons who stand now and are down in a later position.
func (s *state) fallenSince() func(engine.Position) int {
	standing := s.count(goons)
	seats := len(s.fighters)
	return func(later engine.Position) int {
		fallen := standing
		for seat := range seats {
			fallen -= engine.Bits(later.Side(seat) == goons && later.Standing(seat))
		}
		return fallen
	}
}
