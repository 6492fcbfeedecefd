package scripts

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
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

// parseRole reads NAME=SCRIPT.
func parseRole(text string) (role Role, err error) {
	name, script := cutRole(text)
	role.Name = name
	if name == "" || script == "" {
		return role, fmt.Errorf("got %q, want NAME=SCRIPT, as in P2=random", text)
	}
	if !IsPerson(script) {
		role.Script, err = Load(nil, script)
	}
	return role, err
}

func cutRole(text string) (name, script string) {
	name, script, _ = strings.Cut(text, "=")
	return strings.Trim(strings.TrimSpace(name), `"`), script
}

// RolesOf returns the roles that a record's NPC tag gives to its own scripts and to bundled ones, and the pairs that
// name anything else: a shared file never makes bout read another. Faults says why a script that it holds cannot play.
func RolesOf(held []notation.Script, pairs []notation.Arg, game *engine.Game) (
	roles []Role, others []notation.Arg, faults error,
) {
	loaded := map[string]*Script{} // The fighters of one embedded script share it, as those of a team do.
	for _, pair := range pairs {
		script, err := Embedded(held, pair.Value)
		if err == nil {
			err = script.Check(game)
		}
		switch {
		case err == nil && script.IsEmbedded:
			loaded[pair.Value] = cmp.Or(loaded[pair.Value], script)
			roles = append(roles, Role{pair.Text, loaded[pair.Value]})
		case err == nil:
			roles = append(roles, Role{pair.Text, script})
		case Holds(held, pair.Value):
			faults = errors.Join(faults, err)
		case IsPerson(pair.Value):
			roles = append(roles, Role{Name: pair.Text})
		default:
			others = append(others, pair)
		}
	}
	return roles, others, faults
}

// Cast returns the last role that names each seat, or nil. A role for a name that is not in the fight is passed over.
func Cast(p engine.Position, roles []Role) []*Role {
	cast := make([]*Role, p.Seats())
	for i := range roles {
		for _, seat := range engine.Holders(p, roles[i].Name) {
			cast[seat] = &roles[i]
		}
	}
	return cast
}

// Outranking returns those of some roles that must come after a new one, so that a fighter keeps a script of
// their own when their team gets one.
func Outranking(p engine.Position, roles []Role, added Role) (own []Role) {
	team := engine.Holders(p, added.Name)
	if added.Script == nil || len(team) < 2 {
		return nil
	}
	cast := Cast(p, roles)
	for _, seat := range team {
		role := cast[seat]
		if role != nil && role.Script != nil && len(engine.Holders(p, role.Name)) == 1 {
			own = append(own, *role)
		}
	}
	return own
}

// Players returns a player for each seat: its script's, or the default.
func (h *Host) Players(p engine.Position, roles []Role) []engine.Player {
	players := make([]engine.Player, p.Seats())
	expert := h.newExpert(p) // The seats share it, so that a game is solved only once.
	for seat, role := range Cast(p, roles) {
		switch {
		case role == nil || role.Script == nil:
			players[seat] = engine.Default{}
		case role.Script.IsExpert():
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
		pairs = append(pairs, tagWord(role.Name, name))
	}
	return strings.Join(pairs, " ")
}

// TagWith returns the value of an NPC tag that has the given pairs, but a script for one name after them.
func TagWith(pairs []notation.Arg, name, script string) string {
	var words []string
	for _, pair := range pairs {
		if !notation.Same(pair.Text, name) {
			words = append(words, tagWord(pair.Text, pair.Value))
		}
	}
	return strings.Join(append(words, tagWord(name, script)), " ")
}

// plainParameters matches a script with parameters that needs no quotes in a tag.
var plainParameters = regexp.MustCompile(`^[\w.-]+:\w+=[\w.,=+-]+$`)

func tagWord(name, script string) string {
	if plainParameters.MatchString(script) {
		const placeholder = "x" // Notation quotes the name if it must, and the script follows as it is.
		return strings.TrimSuffix(notation.Set(name, placeholder).String(), placeholder) + script
	}
	return notation.Set(name, script).String()
}

// Label returns a short name with any parameters, which is a bundled script's only if the script is that one.
func (s *Script) Label() string {
	if s.Bundled || s.IsEmbedded || s.driven != nil {
		return s.Reference()
	}
	return strings.TrimSuffix(filepath.Base(s.Name), ".lua") + ".lua" + s.parameterSuffix()
}
