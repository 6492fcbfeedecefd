package series

import (
	"iter"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Players returns who plays a side of a position of r. A duellist goes by their name, or else by the script that is
// seated there, or else by the seat. In the other games they are the fighters who are not goons, or else the team,
// unless the Entrants tag names the side's player.
func Players(r *replays.Record, p engine.Position, side int) []string {
	if entrant := entrantOf(r, p.SideName(side)); entrant != "" {
		return []string{entrant}
	}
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

// AllPlayers yields the Players of each side of each fight of r's series, so a name may come several times.
func (s Series) AllPlayers(r *replays.Record) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, fight := range s.Fights {
			for _, side := range fight.Sides() {
				for _, name := range Players(r, fight.Final, side) {
					if !yield(name) {
						return
					}
				}
			}
		}
	}
}

func playerAt(r *replays.Record, p engine.Position, seat int) string {
	if namesFighters(r) || p.Alias(seat) != p.Name(seat) || r.Tag("NPC") == "" {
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

// namesFighters reports whether a record's game names its fighters in the set-up, and not in tags.
func namesFighters(r *replays.Record) bool { return len(r.Game.SeatTags) == 0 }

// EntrantsTag is the key of the tag that says who played each team, as TEAM=PLAYER words.
const EntrantsTag = "Entrants"

// SetPlayer tags a record so that Players gives one name for a side that has none yet.
func SetPlayer(r *replays.Record, side, name string) {
	if namesFighters(r) {
		r.SetTag(EntrantsTag, strings.TrimSpace(r.Tag(EntrantsTag)+" "+notation.Set(side, name).String()))
	} else {
		r.SetTag(side, name)
	}
}

// HasPlayer reports whether a record's tags name the player of a side.
func HasPlayer(r *replays.Record, side string) bool {
	if namesFighters(r) {
		return entrantOf(r, side) != ""
	}
	return r.Tag(side) != ""
}

func entrantOf(r *replays.Record, side string) string {
	text := r.Tag(EntrantsTag)
	if text == "" {
		return ""
	}
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 {
		return ""
	}
	for _, arg := range line.Clauses[0].Args {
		if arg.Kind == notation.Pair && notation.Same(arg.Text, side) {
			return arg.Value
		}
	}
	return ""
}
