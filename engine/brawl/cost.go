package brawl

import "github.com/bout/bout/engine"

// lostHP returns the HP that a side's fighters lack.
func lostHP(p engine.Position, side int) (lost int) {
	s := stateOf(p)
	for seat := range s.fighters {
		if f := &s.fighters[seat]; s.Side(seat) == side {
			lost += f.fullHP() - f.hp
		}
	}
	return lost
}
