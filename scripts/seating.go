package scripts

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Role gives a fighter or a team to a script.
type Role struct {
	Name   string
	Script *Script // nil gives it to a person
}

// Person is the word that stands in place of a script for a seat that a person plays.
const Person = "human"

// IsPerson reports whether a word asks for a person in place of a script.
func IsPerson(word string) bool {
	return notation.Exact(word, []string{Person, "off", "none", "me"}) >= 0
}

// ParseRole reads NAME=SCRIPT.
func ParseRole(text string) (role Role, err error) {
	name, script, ok := strings.Cut(text, "=")
	if role.Name = strings.Trim(strings.TrimSpace(name), `"`); !ok || role.Name == "" || script == "" {
		return role, fmt.Errorf("got %q, want NAME=SCRIPT, as in P2=random", text)
	}
	if !IsPerson(script) {
		role.Script, err = Load(script)
	}
	return role, err
}

// RolesOf returns the roles that a record's NPC tag gives to bundled scripts,
// and the pairs that name anything else. A shared file never makes bout read another.
func RolesOf(pairs []notation.Arg, game *engine.Game) (roles []Role, others []notation.Arg) {
	for _, pair := range pairs {
		if script, err := Find(pair.Value); err == nil && script.Check(game) == nil {
			roles = append(roles, Role{pair.Text, script})
		} else if IsPerson(pair.Value) {
			roles = append(roles, Role{Name: pair.Text})
		} else {
			others = append(others, pair)
		}
	}
	return roles, others
}

// Cast returns the last role that names each seat, or nil. A role for a name that is not in the fight is passed over.
func Cast(p engine.Position, roles []Role) []*Role {
	cast := make([]*Role, p.Seats())
	for i := range roles {
		if seats, err := engine.SeatsOf(p, roles[i].Name); err == nil {
			for _, seat := range seats {
				cast[seat] = &roles[i]
			}
		}
	}
	return cast
}

// Players returns a player for each seat: its script's, or the default.
func (h *Host) Players(p engine.Position, roles []Role) []engine.Player {
	players := make([]engine.Player, p.Seats())
	expert := newExpert(p) // The seats share it, so that a game is solved only once.
	for seat, role := range Cast(p, roles) {
		switch {
		case role == nil || role.Script == nil:
			players[seat] = engine.Default{}
		case role.Script.Bundled && role.Script.Name == expertName:
			players[seat] = expert
		default:
			players[seat] = h.Player(role.Script, p)
		}
	}
	return players
}

// Tag returns roles as the value of a record's NPC tag. Of a path it keeps only the file's name.
func Tag(roles []Role) string {
	var pairs []string
	for i, role := range roles {
		if slices.ContainsFunc(roles[i+1:], func(later Role) bool { return notation.Same(later.Name, role.Name) }) {
			continue
		}
		name := Person
		if role.Script != nil {
			name = role.Script.Label()
		}
		pairs = append(pairs, notation.Set(role.Name, name).String())
	}
	return strings.Join(pairs, " ")
}

// Label returns a short name, which is a bundled script's only if the script is that one.
func (s *Script) Label() string {
	if s.Bundled || s.driven != nil {
		return s.Name
	}
	return strings.TrimSuffix(filepath.Base(s.Name), ".lua") + ".lua"
}
