package shonen

import (
	"fmt"

	"github.com/bout/bout/engine"
)

// KeepsLimit implements engine.Character.
func (s *state) KeepsLimit(a engine.Action) bool {
	d := unpack(a)
	return d.kind != escalate || d.n <= s.escalationsLeft(&s.fighters[d.actor])
}

// GivesUp implements engine.Character.
func (s *state) GivesUp(a engine.Action) bool { return unpack(a).kind == succumb }

// Limits implements engine.Character.
func (s *state) Limits() string {
	return fmt.Sprintf("Everyone is taken to keep to their limit, or to %d escalations if they have none.", usualLimit)
}

// escalationsLeft returns how many more a fighter both may and will take in this fight.
func (s *state) escalationsLeft(f *fighter) int {
	limit := f.limit
	if limit == noLimit {
		limit = usualLimit
	}
	return max(0, min(limit-f.fresh, s.mostHeld-f.held()))
}

// Cost implements engine.Costed: each escalation that is held is a die of fallout.
func (s *state) Cost(side int) (dice int, unit string) {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.side == side {
			dice += f.held()
		}
	}
	return dice, "dice of fallout"
}
