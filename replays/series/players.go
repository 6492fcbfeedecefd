package series

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

// Players returns who plays a side of a position of r. A duellist goes by their name, or else by the script that is
// seated there, or else by the seat. In the other games they are the fighters who are not goons, or else the team,
// unless the Entrants tag names the player of the side, or of a fighter.
func Players(r *replays.Record, p engine.Position, side int) []string {
	if entrant := entrantOf(r, p.SideName(side)); entrant != "" {
		return []string{entrant}
	}
	var names []string
	for seat := range p.Seats() {
		if p.Side(seat) != side || p.Automatic(seat) {
			continue
		}
		name := cmp.Or(entrantOf(r, engine.ID(p, seat)), playerAt(r, p, seat))
		if !slices.Contains(names, name) {
			names = append(names, name)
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

// EntrantsTag is the key of the tag that says who played a team or a fighter, as NAME=PLAYER words.
const EntrantsTag = "Entrants"

// SetPlayer tags a record so that Players gives one name for a side.
func SetPlayer(r *replays.Record, side, player string) { r.SetTag(PlayerTag(r, side, player)) }

// PlayerTag returns the tag that would say who plays a side or a fighter, or with "" would not say so.
func PlayerTag(r *replays.Record, name, player string) (key, value string) {
	if !namesFighters(r) {
		return name, player
	}
	var words []string
	for _, entrant := range entrants(r) {
		if !notation.Same(entrant.Text, name) {
			words = append(words, entrant.String())
		}
	}
	if player != "" {
		words = append(words, notation.Set(name, player).String())
	}
	return EntrantsTag, strings.Join(words, " ")
}

// NamedPlayer returns the player that a record's tags name for a side or a fighter, or "".
func NamedPlayer(r *replays.Record, name string) string {
	if namesFighters(r) {
		return entrantOf(r, name)
	}
	return r.Tag(name)
}

func entrantOf(r *replays.Record, name string) string {
	for _, entrant := range entrants(r) {
		if entrant.Kind == notation.Pair && notation.Same(entrant.Text, name) {
			return entrant.Value
		}
	}
	return ""
}

func entrants(r *replays.Record) []notation.Arg {
	text := r.Tag(EntrantsTag)
	if text == "" {
		return nil
	}
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 {
		return nil
	}
	return line.Clauses[0].Args
}
