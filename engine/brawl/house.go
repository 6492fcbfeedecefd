package brawl

import "github.com/bout/bout/engine"

// HouseRules returns every house rule with the value in force, for scripts.
func (s *state) HouseRules() engine.Object {
	combos := "both"
	if s.noMeter {
		combos = "roll"
	} else if s.noKick {
		combos = "meter"
	}
	drops := "on"
	if s.noDrops {
		drops = "off"
	}
	return engine.Object{engine.F("combos", engine.Text(combos)), engine.F("drops", engine.Text(drops))}
}
