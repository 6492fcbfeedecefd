package shonen

import "github.com/bout/bout/engine"

// HouseRules returns every house rule with the value in force, for scripts.
func (s *state) HouseRules() engine.Object {
	onOff := map[bool]engine.Text{true: "on", false: "off"}
	return engine.Object{
		engine.F("escalation-cost", onOff[s.escalationCost]),
		engine.F("endurance-cap", onOff[s.enduranceCap]),
		engine.F("ally-defense", onOff[s.allyDefense]),
		engine.F("max-escalations", engine.Int(s.mostHeld)),
	}
}
