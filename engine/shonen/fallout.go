package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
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

func (t *table) oddsAt(held int) *bandOdds { return &t.odds[min(held, len(t.odds)-1)] }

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
		base: f.base, boosts: boosts, hollow: hollow, endurance: f.base + boosts,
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
	s.winner = engine.NoSide
}

func (r reader) readFight(at int, args *engine.Args) error {
	if r.phase != finished {
		return engine.Illegal(at, "this fight is not over: play it out, or stop it with \"gm end\"")
	}
	for seat := range r.fighters {
		for { // Fallout can bring a scar, which is a second roll.
			kind, owes := r.fighters[seat].owes()
			if !owes {
				break
			}
			if r.hand.Roll == nil {
				return engine.Illegal(at, "%s still has to roll %s before the next fight", r.Name(seat), deedWords[kind])
			}
			r.hand.Do(deed{kind: kind, actor: seat}.action())
			if err := r.hand.Finish(); err != nil {
				return err
			}
		}
	}
	r.nextFight()
	r.hand.Declare(notation.Say("fight"))
	narrator{r.state, r.hand.Log}.tellNextFight()
	return args.Done("fight")
}

func (r reader) readAftermath(d deed, verb notation.Arg, args *engine.Args) error {
	f := &r.fighters[d.actor]
	owed, owes := f.owes()
	switch {
	case d.kind == leave && !r.begun && r.phase == initiative:
		r.hand.State(notation.Act(f.name, "leave"))
		narrator{r.state, r.hand.Log}.tellLeave(f)
		r.fighters = slices.Delete(r.fighters, d.actor, d.actor+1)
		return nil
	case r.phase != finished:
		return engine.Illegal(verb.At, "%s comes between fights, and this one is not over", deedWords[d.kind])
	case f.leaves || f.dead():
		return engine.Illegal(verb.At, "%s is gone", f.name)
	case d.kind == leave:
		r.hand.Do(d.action())
		return nil
	case d.kind == scar && (!owes || owed != scar):
		return engine.Illegal(verb.At, "%s owes no scar: it follows a fallout of %d or more, once", f.name, bands[scarBand].from)
	case d.kind == fallout && f.fallout > 0:
		return engine.Illegal(verb.At, "%s has rolled fallout already", f.name)
	case !owes:
		return engine.Illegal(verb.At, "%s took no escalations out of this fight, so there is no fallout to roll", f.name)
	}
	r.hand.Do(d.action())
	return r.hand.Throw(args.Roll())
}
