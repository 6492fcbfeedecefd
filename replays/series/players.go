package series

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Players returns who plays a side of a position of r. A duellist goes by their name, or else by the script that is
// seated there, or else by the seat. In the other games they are the fighters who are not goons, or else the team.
func Players(r *replays.Record, p engine.Position, side int) []string {
	var names []string
	for seat := range p.Seats() {
		if p.Side(seat) == side && !p.Automatic(seat) {
			names = append(names, playerAt(r, p, seat))
		}
	}
	if names == nil {
		return []string{p.SideName(side)}
	}
	return names
}

func playerAt(r *replays.Record, p engine.Position, seat int) string {
	fightersHaveNames := r.Game.Scenario != ""
	if fightersHaveNames || p.Alias(seat) != p.Name(seat) || r.Tag("NPC") == "" {
		return p.Alias(seat)
	}
	for _, role := range slices.Backward(r.NPCs()) {
		if !notation.Same(role.Text, p.Name(seat)) {
			continue
		}
		if role.Value == "" || notation.Same(role.Value, "human") {
			break
		}
		return role.Value
	}
	return p.Name(seat)
}
