package playtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts"
)

// setParameter gives a KEY=VALUE to the script of a fighter or a team, or to a named script wherever it is seated.
func (s *Setup) setParameter(who, pair string) error {
	p := s.Record.Final()
	cast := scripts.Cast(p, s.Roles)
	seats, noFighter := engine.SeatsOf(p, who)
	varied := map[*scripts.Script]*scripts.Script{} // Seats that shared a script go on sharing one.
	roles := slices.Clone(s.Roles)
	for seat, role := range cast {
		if role == nil || role.Script == nil {
			continue
		}
		if !slices.Contains(seats, seat) && (noFighter == nil || !isCalled(role.Script, who)) {
			continue
		}
		if varied[role.Script] == nil {
			script, err := role.Script.WithParameters(pair)
			if err != nil {
				return err
			}
			varied[role.Script] = script
		}
		if noFighter != nil || notation.Same(role.Name, who) {
			for i := range s.Roles {
				if role == &s.Roles[i] {
					roles[i].Script = varied[role.Script]
				}
			}
		} else {
			roles = append(roles, scripts.Role{Name: p.Name(seat), Script: varied[role.Script]})
		}
	}
	if len(varied) == 0 {
		return fmt.Errorf("%s is no script that is seated, nor anyone whom a script plays: --npc NAME=SCRIPT seats one", who)
	}
	s.Roles = roles
	return nil
}

func isCalled(script *scripts.Script, name string) bool {
	return notation.Same(strings.TrimSuffix(script.Name, ".lua"), strings.TrimSuffix(name, ".lua"))
}

// joinParameters mends a list of scripts that was cut at every comma: a KEY=VALUE belongs to the script before it.
func joinParameters(values []string) []string {
	var joined []string
	for _, value := range values {
		last := len(joined) - 1
		key, _, isPair := strings.Cut(value, "=")
		if isPair && !strings.Contains(key, ":") && last >= 0 && strings.Contains(joined[last], ":") {
			joined[last] += "," + value
		} else {
			joined = append(joined, value)
		}
	}
	return joined
}
