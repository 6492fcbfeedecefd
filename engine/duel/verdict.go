package duel

// A verdict is the reason for a round's result.
type verdict uint8

const (
	standoff verdict = iota // neither card is an attack
	higherRoll
	madeRoll    // the card rolled what it needs
	otherFailed // the other card rolled less than it needs; judge relies on this following madeRoll
	bothFailed
	otherYieldsTie
	otherIsWeak
	winsTie
	traded
	rolledAgain
)

// judge compares the rolls and returns the seat whose card succeeds, or 0 if no single card does.
func (s *state) judge() (verdict, int) {
	needs := [2]int{s.shown(0).needs, s.shown(1).needs}
	switch {
	case needs[0]+needs[1] == 0: // Neither card needs a roll, so the higher succeeds.
	case needs[0]*needs[1] == 0: // One card needs a roll, which decides alone. See oneIf for the form.
		seat := oneIf(needs[1] > 0)
		failed := oneIf(s.kept[seat] < needs[seat])
		return madeRoll + verdict(failed), seat ^ failed // madeRoll for that seat, or otherFailed for the other
	case s.kept[0] < needs[0] && s.kept[1] < needs[1]:
		return bothFailed, 0
	case s.kept[0] < needs[0]:
		return otherFailed, 1
	case s.kept[1] < needs[1]:
		return otherFailed, 0
	}
	if s.kept[0] != s.kept[1] {
		return higherRoll, oneIf(s.kept[1] > s.kept[0])
	}
	return s.breakTie()
}

// breakTie settles equal rolls by the first rule that tells the two cards apart.
func (s *state) breakTie() (verdict, int) {
	first, second := s.shown(0), s.shown(1)
	switch {
	case s.yieldsTie(first) != s.yieldsTie(second):
		return otherYieldsTie, oneIf(s.yieldsTie(first))
	case s.disadvantaged(0) != s.disadvantaged(1):
		return otherIsWeak, oneIf(s.disadvantaged(0))
	case (first.tie == tieWin) != (second.tie == tieWin):
		return winsTie, oneIf(second.tie == tieWin)
	case first.tie == tieBoth && second.tie == tieBoth:
		return traded, 0
	}
	return rolledAgain, 0
}

// yieldsTie reports whether a card loses a tie even to a card that is weak to it.
func (s *shared) yieldsTie(c *design) bool {
	return c.tie == tieLose || s.attackerWinsTie && !c.attack
}
