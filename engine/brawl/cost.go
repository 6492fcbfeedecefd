package brawl

// Cost implements engine.Costed: it is the HP that a side's fighters lack.
func (s *state) Cost(side int) (lost int, unit string) {
	for seat := range s.fighters {
		if f := &s.fighters[seat]; s.Side(seat) == side {
			lost += f.fullHP() - f.hp
		}
	}
	return lost, "HP"
}
