package export

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
)

// A gallery holds each look that a fighter has had, once, so that a page's size follows what changes.
type gallery struct {
	Looks []look `json:"looks"`

	indexOf map[string]int // by a look's JSON
}

// A look is all that is drawn of a fighter but its name.
type look struct {
	Team  string        `json:"team"`
	Out   bool          `json:"out,omitempty"`
	Crowd string        `json:"crowd,omitempty"` // for one that is drawn small
	Stats []engine.Stat `json:"stats"`
}

// lookOf keeps what a card shows of a fighter.
func lookOf(f engine.Fighter, team string) look {
	l := look{Team: team, Out: f.Out, Stats: []engine.Stat{}}
	if f.Minor {
		l.Crowd = f.Crowd
	}
	for _, stat := range f.Stats {
		isShown := stat.Level >= engine.OnCard && (stat.IsColumn() || stat.Text != "")
		if !isShown && stat.Shape != engine.Life {
			continue
		}
		stat.Detail = ""
		if stat.Shape != engine.Life && stat.Shape != engine.Gauge {
			stat.Value = nil
		}
		if stat.Shape == engine.Pool {
			stat.Dice = nil
		}
		l.Stats = append(l.Stats, stat)
	}
	return l
}

func (l look) equal(other look) bool {
	return l.Team == other.Team && l.Out == other.Out && l.Crowd == other.Crowd &&
		slices.EqualFunc(l.Stats, other.Stats, engine.Stat.LooksLike)
}

// A piece is one fighter on the board.
type piece struct {
	name string
	look int // an index into the gallery
}

// A change gives a seat another look, and its name if that is new.
type change struct {
	seat int
	piece
}

// MarshalJSON writes [seat, look] or [seat, look, name]. Changes are most of a large page, so they have no keys.
func (c change) MarshalJSON() ([]byte, error) {
	if c.name == "" {
		return fmt.Appendf(nil, "[%d,%d]", c.seat, c.look), nil
	}
	name, err := json.Marshal(c.name)
	return fmt.Appendf(nil, "[%d,%d,%s]", c.seat, c.look, name), err
}

// compare returns every fighter of a position, and those that differ from before.
func (g *gallery) compare(p engine.Position, view engine.View, before []piece) (cast []piece, changes []change) {
	teams := map[int]string{}
	for _, side := range engine.Sides(p) {
		teams[side] = engine.SideAlias(p, side)
	}
	cast = make([]piece, p.Seats())
	for seat := range cast {
		now := lookOf(view.Fighters[seat], teams[p.Side(seat)])
		sameName := seat < len(before) && before[seat].name == p.Alias(seat)
		if sameName && g.Looks[before[seat].look].equal(now) {
			cast[seat] = before[seat]
			continue
		}
		cast[seat] = piece{name: p.Alias(seat), look: g.intern(now)}
		changed := change{seat, cast[seat]}
		if sameName {
			changed.name = ""
		}
		changes = append(changes, changed)
	}
	return cast, changes
}

// intern returns the index of a look, which it adds if it is new.
func (g *gallery) intern(l look) int {
	key, _ := json.Marshal(l) // Strings and whole numbers always can be.
	if index, known := g.indexOf[string(key)]; known {
		return index
	}
	if g.indexOf == nil {
		g.indexOf = map[string]int{}
	}
	g.indexOf[string(key)] = len(g.Looks)
	g.Looks = append(g.Looks, l)
	return len(g.Looks) - 1
}

// castInWords returns a line for each side, as in "goons: Boss, 12 × Puncher".
func castInWords(p engine.Position) (lines []string) {
	view := p.View()
	for _, side := range engine.Sides(p) {
		var names []string
		count := map[string]int{}
		for seat := range p.Seats() {
			if p.Side(seat) != side {
				continue
			}
			name := p.Alias(seat)
			if f := view.Fighters[seat]; f.Minor {
				name = f.Crowd
			}
			if count[name] == 0 {
				names = append(names, name)
			}
			count[name]++
		}
		for i, name := range names {
			if count[name] > 1 {
				names[i] = fmt.Sprintf("%d × %s", count[name], name)
			}
		}
		line := strings.Join(names, ", ")
		if team := engine.SideAlias(p, side); team != line {
			line = team + ": " + line
		}
		lines = append(lines, line)
	}
	return lines
}
