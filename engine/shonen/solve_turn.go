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
	kind     moveKind
	answers  [][]int // the foe's purse after each answer: taking it, and then each defense
	indebted [][]int // for a hinder, the foe's purse after each amount of debt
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
	s := &state{table: p.rules, fighters: slices.Clone(p.fighters[:])}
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
		t.options = append(t.options, option{cost: escalateCost, spent: own.afterSpending(f, escalateCost), escalate: true})
	}
	for i := range f.moves {
		if f.moves[i].kind != defense {
			s.blow = blow{actor: actor, target: 1 - actor, move: i}
			t.options = append(t.options, p.blowOption(s, left[1-actor]))
		}
	}
	slices.SortStableFunc(t.options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	return t
}

// blowOption describes the state's blow, against a foe who has so many escalations left.
func (p *pairing) blowOption(s *state, foeLeft int) option {
	f, foe := &s.fighters[s.blow.actor], &s.fighters[s.blow.target]
	m := &f.moves[s.blow.move]
	foePurses := p.purses[s.blow.target]
	o := option{cost: s.cost(f, m), kind: m.kind}
	o.spent = p.purses[s.blow.actor].afterSpending(f, o.cost)
	o.answers = [][]int{foePurses.after(foe, func() bool { return true })}
	blocks := [][]float64{totalsOf(0)}
	for i := range foe.moves {
		if guard := &foe.moves[i]; guard.kind == defense {
			o.answers = append(o.answers, foePurses.afterSpending(foe, s.cost(foe, guard)))
			blocks = append(blocks, totalsOf(s.dice(foe, guard)))
		}
	}
	totals := totalsOf(s.dice(f, m))
	o.effects = s.effect(len(totals)-1) + 1
	if m.kind == attack {
		o.effects = min(o.effects, foeLeft+2) // Any hurts beyond those that can be answered are the end alike.
	}
	for debt := 0; m.kind == hinder && debt < o.effects; debt++ {
		o.indebted = append(o.indebted, foePurses.after(foe, func() bool {
			foe.debt += debt
			return true
		}))
	}
	for total, chance := range totals {
		if chance > 0 {
			s.blow.roll = total
			o.addRoll(s, float32(chance), blocks)
		}
	}
	return o
}

// addRoll adds the state's blow as it was rolled. Blocks are the chances of the totals of each answer.
func (o *option) addRoll(s *state, chance float32, blocks [][]float64) {
	class := rollClass{chance: chance}
	for _, totals := range blocks {
		effects := make([]float32, o.effects)
		for total, p := range totals {
			s.blow.blocked = total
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
