package duel

import (
	"strconv"

	"github.com/bout/bout/engine"
)

// HouseRules returns every house rule with the value in force, for scripts.
func (s *state) HouseRules() engine.Object {
	blockTie := "blocker"
	if s.attackerWinsTie {
		blockTie = "attacker"
	}
	doubleKO := "continue"
	if s.drawOnDoubleKO {
		doubleKO = "draw"
	}
	var rounds engine.Value // nil for no limit
	if s.rounds > 0 {
		rounds = engine.Int(s.rounds)
	}
	return engine.Object{
		engine.F("start", engine.Text("d"+strconv.Itoa(ladder[s.first]))),
		engine.F("knockdown", engine.Int(s.knockdown)),
		engine.F("block-tie", engine.Text(blockTie)),
		engine.F("double-ko", engine.Text(doubleKO)),
		engine.F("rounds", rounds),
	}
}
