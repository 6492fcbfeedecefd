package shonen

import (
	"cmp"
	"slices"
	"sync"
)

// A turnTable is what the rules allow the fighter who has the initiative in one layer.
type turnTable struct {
	options []option // the cheapest first
	paid    []int    // the actor's purse after "pay"
	// regained is each fighter's purse after a turnover: the actor's, and then the foe's.
	regained [2][]int
}

// An option is an attack, a hinder, or an escalation by choice.
type option struct {
	cost     int
	spent    []int // the actor's purse afterwards
	escalate bool
	move     int // its index, unless it is an escalation
	kind     moveKind
	answers  [][]int // the foe's purse after each answer: taking it, and then each defense
	suffered [][]int // the foe's purse after each amount of debt, or each number of hurts and escalations
	rolls    []rollClass
	effects  int // one more than the most hurts or debt that it can bring
}

// A rollClass is the totals of a move that each answer does equally well against.
type rollClass struct {
	chance  float32
	results []spread // by answer
}

// A spread is the chances of some consecutive whole numbers.
type spread struct {
	from    int
	chances []float32
}

func (a spread) equal(b spread) bool { return a.from == b.from && slices.Equal(a.chances, b.chances) }

// fewDiceTotals holds totalsOf for the numbers of dice that most fights have, since an oracle asks at every roll.
var fewDiceTotals = sync.OnceValue(func() (totals [16][]float64) {
	for dice := range totals {
		totals[dice] = workOutTotals(dice)
	}
	return totals
})

// totalsOf returns the chance of each total of some d6s, by that total. It must not be changed.
func totalsOf(dice int) []float64 {
	if known := fewDiceTotals(); dice < len(known) {
		return known[dice]
	}
	return workOutTotals(dice)
}

func workOutTotals(dice int) []float64 {
	chances := []float64{1}
	for range dice {
		next := make([]float64, len(chances)+6)
		for total, p := range chances {
			for face := 1; face <= 6; face++ {
				next[total+face] += p / 6
			}
		}
		chances = next
	}
	return chances
}

// turnTable asks the rules what one fighter can do in the layer with so many escalations left.
func (p *pairing) turnTable(actor int, left [2]int) turnTable {
	s := &state{shared: p.rules, defined: p.defined, fighters: slices.Clone(p.fighters[:])}
	for i := range s.fighters {
		s.fighters[i].boosts -= left[i]
	}
	f, own := &s.fighters[actor], p.purses[actor]
	var t turnTable
	for i, seat := range [2]int{actor, 1 - actor} {
		t.regained[i] = p.purses[seat].after(&s.fighters[seat], func() bool {
			s.pass(deed{kind: pass, actor: actor, target: 1 - actor}, nil)
			return true
		})
	}
	t.paid = own.after(f, func() bool {
		s.begin(deed{kind: pay, actor: actor}, nil)
		return true
	})
	if left[actor] > 0 {
		t.options = append(t.options, p.escalationOption(s, actor))
	}
	for i := range f.moves {
		if f.moves[i].kind != defense {
			unrolled := blow{actor: actor, target: 1 - actor, move: i}
			t.options = append(t.options, p.blowOption(s, unrolled, left[1-actor]))
		}
	}
	slices.SortStableFunc(t.options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	return t
}

// escalationOption describes an escalation by choice.
func (p *pairing) escalationOption(s *state, actor int) option {
	f := &s.fighters[actor]
	spent := p.purses[actor].after(f, func() bool {
		if !f.affords(escalateCost) {
			return false
		}
		s.phase = initiative
		s.escalate(actor, 1, nil)
		f.boosts--
		return true
	})
	return option{cost: escalateCost, spent: spent, escalate: true}
}

// An answer is taking a blow, or one defense.
type answer struct {
	deed
	totals []float64 // the chance of each total that it rolls
}

// blowOption describes a blow that is yet to be rolled, against a foe who has so many escalations left.
func (p *pairing) blowOption(s *state, unrolled blow, foeLeft int) option {
	launch := func(total int) {
		s.blow = unrolled
		s.blow.roll = total
		s.launch(nil)
	}
	f, foe := &s.fighters[unrolled.actor], &s.fighters[unrolled.target]
	m := &f.moves[unrolled.move]
	foePurses := p.purses[unrolled.target]
	o := option{cost: s.cost(f, m), move: unrolled.move, kind: m.kind}
	o.spent = p.purses[unrolled.actor].after(f, func() bool {
		affords := f.trySpending(o.cost)
		launch(0)
		return affords
	})
	answers := []answer{{deed{kind: take}, totalsOf(0)}}
	for i := range foe.moves {
		if guard := &foe.moves[i]; guard.kind == defense {
			defend := deed{kind: use, actor: unrolled.target, n: i}
			answers = append(answers, answer{defend, totalsOf(s.dice(foe, guard))})
		}
	}
	for _, a := range answers {
		o.answers = append(o.answers, foePurses.after(foe, func() bool {
			launch(0)
			affords := a.kind == take || foe.trySpending(s.cost(foe, &foe.moves[a.n]))
			a.meetBlow(s, 0)
			return affords
		}))
	}
	totals := totalsOf(s.dice(f, m))
	launch(len(totals) - 1)
	o.effects = s.effect(s.blow.roll) + 1
	if m.kind == attack {
		o.effects = min(o.effects, foeLeft+2) // Any hurts beyond those that can be answered are the end alike.
	}
	for effect := range o.effects {
		o.suffered = append(o.suffered, foePurses.after(foe, func() bool {
			s.inflict(effect, nil)
			if m.kind == attack && effect > 0 {
				s.escalate(unrolled.target, effect, nil)
				foe.boosts -= effect
			}
			return true
		}))
	}
	for total, chance := range totals {
		if chance > 0 {
			launch(total)
			o.addRoll(s, float32(chance), answers)
		}
	}
	return o
}

func (a answer) meetBlow(s *state, total int) {
	s.blow.blocked = 0
	if a.kind == use {
		s.block(a.deed, total, nil)
	}
}

// addRoll adds the state's blow as it was rolled.
func (o *option) addRoll(s *state, chance float32, answers []answer) {
	class := rollClass{chance: chance}
	for _, a := range answers {
		effects := make([]float32, o.effects)
		for total, p := range a.totals {
			a.meetBlow(s, total)
			effects[min(s.effect(s.blow.damage()), o.effects-1)] += float32(p)
		}
		class.results = append(class.results, spreadOf(effects))
	}
	if n := len(o.rolls); n > 0 && slices.EqualFunc(o.rolls[n-1].results, class.results, spread.equal) {
		o.rolls[n-1].chance += chance
		return
	}
	o.rolls = append(o.rolls, class)
}

func spreadOf(chances []float32) spread {
	from := slices.IndexFunc(chances, func(p float32) bool { return p > 0 })
	to := len(chances)
	for chances[to-1] == 0 {
		to--
	}
	return spread{from: from, chances: chances[from:to]}
}
