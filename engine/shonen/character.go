package shonen

import (
	"fmt"

	"github.com/bout/bout/engine"
)

func keepsLimit(p engine.Position, a engine.Action) bool {
	s := stateOf(p)
	d := unpack(a)
	return d.kind != escalate || d.n <= s.escalationsLeft(&s.fighters[d.actor])
}

func givesUp(a engine.Action) bool { return unpack(a).kind == succumb }

var limitsInWords = fmt.Sprintf(
	"Everyone is taken to keep to their limit, or to %d escalations if they have none.", usualLimit)

// escalationsLeft returns how many more a fighter both may and will take in this fight.
func (s *state) escalationsLeft(f *fighter) int {
	limit := f.limit
	if limit == noLimit {
		limit = usualLimit
	}
	return max(0, min(limit-f.fresh, s.mostHeld-f.held()))
}

// falloutDice counts the escalations that a side holds, each of which is a die of fallout.
func falloutDice(p engine.Position, side int) (dice int) {
	s := stateOf(p)
	for i := range s.fighters {
		if f := &s.fighters[i]; f.side == side {
			dice += f.held()
		}
	}
	return dice
}
