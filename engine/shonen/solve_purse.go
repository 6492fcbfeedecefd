package shonen

// A purse is a fighter's endurance and debt, and purses numbers those that one fighter can have.
// Amounts beyond its range count as the nearest within it.
type purses struct {
	mostEndurance int
	mostDebt      int
	// capped is set under the house rule that caps endurance. Otherwise only endurance less debt matters.
	capped bool
}

const (
	// bankedTurns is for how many turns of using every move endurance is counted.
	bankedTurns = 4
	// debtStep keeps the range the same for most positions of a fight, so that they share a solution.
	debtStep = 16
)

// pursesFor returns the range for one of a pairing's fighters, which takes in what they have now.
func (p *pairing) pursesFor(i int, now *fighter) purses {
	s := state{shared: p.rules}
	f, foe := &p.fighters[i], &p.fighters[1-i]
	ps := purses{mostEndurance: bankedTurns * escalateCost, capped: p.rules.enduranceCap}
	for j := range f.moves {
		ps.mostEndurance += bankedTurns * s.cost(f, &f.moves[j])
	}
	// An ability may fire for each move of a combo.
	ps.mostEndurance += bankedTurns * sumOf(s.allAbilities(foe), drainEffect) * len(foe.moves)
	for j := range foe.moves {
		if m := &foe.moves[j]; m.kind == hinder {
			bonus := max(0, sumOf(s.waitingFor(moveEvents[hinder], foe, m), damageEffect))
			ps.mostDebt += 2*s.dice(foe, m) + (bonus+2)/3 // as much as its highest roll brings
		}
	}
	debt := now.debt - now.endurance
	if ps.capped {
		ps.mostEndurance = max(f.toughness(), now.endurance)
		debt = now.debt
	}
	for ps.mostDebt < debt {
		ps.mostDebt += debtStep
	}
	return ps
}

func (ps purses) size() int {
	if ps.capped {
		return (ps.mostEndurance + 1) * (ps.mostDebt + 1)
	}
	return ps.mostDebt + 1 + ps.mostEndurance
}

// index returns the number of a fighter's purse.
func (ps purses) index(f *fighter) int {
	if ps.capped {
		return min(f.endurance, ps.mostEndurance)*(ps.mostDebt+1) + min(f.debt, ps.mostDebt)
	}
	return ps.mostDebt + min(max(f.endurance-f.debt, -ps.mostDebt), ps.mostEndurance)
}

// give gives a fighter the purse with a number.
func (ps purses) give(f *fighter, index int) {
	if ps.capped {
		f.endurance = index / (ps.mostDebt + 1)
		f.debt = index % (ps.mostDebt + 1)
		return
	}
	f.endurance = max(0, index-ps.mostDebt)
	f.debt = max(0, ps.mostDebt-index)
}

// impossible stands for the purse after something that the fighter cannot afford.
const impossible = -1

// after returns, for each purse, the one that a change to the fighter makes of it.
// The change reports whether it is possible.
func (ps purses) after(f *fighter, change func() bool) []int {
	next := make([]int, ps.size())
	for i := range next {
		ps.give(f, i)
		next[i] = impossible
		if change() {
			next[i] = ps.index(f)
		}
	}
	return next
}

// trySpending spends endurance if the fighter can afford it.
func (f *fighter) trySpending(cost int) bool {
	if !f.affords(cost) {
		return false
	}
	f.spend(cost)
	return true
}
