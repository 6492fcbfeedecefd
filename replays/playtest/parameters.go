package playtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// setParameter gives a KEY=VALUE to the script of a fighter or a team, or to a named script wherever it is seated.
func (s *Setup) setParameter(who, pair string) error {
	p := s.Record.Final()
	cast := scripts.Cast(p, s.Roles)
	seats, err := engine.SeatsOf(p, who)
	namesSeats := err == nil // Otherwise who can only be a script or the director.
	if !namesSeats && s.director != nil && (notation.Same(who, directing.Tag) || isCalled(s.director, who)) {
		return s.setDirectorsParameter(pair)
	}
	varied := map[*scripts.Script]*scripts.Script{} // Seats that shared a script go on sharing one.
	roles := slices.Clone(s.Roles)
	for seat, role := range cast {
		if role == nil || role.Script == nil {
			continue
		}
		if !slices.Contains(seats, seat) && (namesSeats || !isCalled(role.Script, who)) {
			continue
		}
		if varied[role.Script] == nil {
			script, err := role.Script.WithParameters(pair)
			if err != nil {
				return err
			}
			varied[role.Script] = script
		}
		if !namesSeats || notation.Same(role.Name, who) {
			for i := range s.Roles {
				if role == &s.Roles[i] {
					roles[i].Script = varied[role.Script]
				}
			}
		} else { // The role is not in the name that was given, so this seat gets a role of its own.
			roles = append(roles, scripts.Role{Name: p.Name(seat), Script: varied[role.Script]})
		}
	}
	if len(varied) == 0 {
		return fmt.Errorf("%s is no script that is seated, nor played by one: --npc NAME=SCRIPT seats one", who)
	}
	s.Roles = roles
	return nil
}

func (s *Setup) setDirectorsParameter(pair string) error {
	script, err := s.director.WithParameters(pair)
	if err != nil {
		return err
	}
	s.director = script
	s.Record.SetTag(directing.Tag, script.Label())
	return nil
}

func isCalled(script *scripts.Script, name string) bool {
	return notation.Same(strings.TrimSuffix(script.Name, ".lua"), strings.TrimSuffix(name, ".lua"))
}

// joinParameters mends a list of scripts that was cut at every comma: a KEY=VALUE belongs to the script before it,
// and a number is another value of that script's last parameter.
func joinParameters(values []string) []string {
	var joined []string
	for _, value := range values {
		last := len(joined) - 1
		follows := last >= 0 && hasParameters(joined[last])
		key, _, isPair := strings.Cut(value, "=")
		_, err := strconv.ParseFloat(value, 64)
		isNumber := err == nil
		switch {
		case follows && isPair && !strings.Contains(key, ":"):
			joined[last] += "," + value
		case follows && isNumber:
			stem, _ := cutLastValue(joined[last])
			joined = append(joined, stem+value)
		default:
			joined = append(joined, value)
		}
	}
	return joined
}

// expandLastValues gives a script once for each number of a range in its last parameter.
func expandLastValues(values []string, limit int) ([]string, error) {
	var expanded []string
	for _, value := range values {
		stem, last := cutLastValue(value)
		if !hasParameters(value) || !rangeForm.MatchString(last) {
			expanded = append(expanded, value)
			continue
		}
		numbers, err := expandRange(last, limit)
		if err != nil {
			return nil, err
		}
		for _, number := range numbers {
			expanded = append(expanded, stem+number)
		}
	}
	return expanded, nil
}

func hasParameters(script string) bool {
	_, rest, _ := strings.Cut(script, ":")
	return strings.Contains(rest, "=")
}

// cutLastValue splits a script with parameters after its last equals sign.
func cutLastValue(script string) (stem, value string) {
	at := strings.LastIndexByte(script, '=') + 1
	return script[:at], script[at:]
}
