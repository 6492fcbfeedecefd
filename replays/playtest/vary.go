package playtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/scripts"
)

const maxVariants = 100

// Vary returns a set-up for each combination of the values in specs, each of which is WHAT=A,B,C or WHAT=1..5.
func (s *Setup) Vary(specs []string) ([]*Setup, error) {
	setups := []*Setup{s}
	for _, spec := range specs {
		what, values, err := readSpec(spec, maxVariants)
		if err != nil {
			return nil, err
		}
		if len(setups)*len(values) > maxVariants {
			return nil, fmt.Errorf("--vary makes more variants than the limit of %d: "+
				"give a range a step, as in 10..500:10, or search it with --target", maxVariants)
		}
		var varied []*Setup
		for _, base := range setups {
			for _, value := range values {
				variant, err := base.with(what, value)
				if err != nil {
					return nil, fmt.Errorf("--vary %s=%s: %w", what, value, err)
				}
				if len(values) == 1 && len(specs) > 1 {
					variant.Label = base.Label // One value sets no variant apart.
					variant.Shared = strings.TrimSpace(base.Shared + " " + spec)
				}
				varied = append(varied, variant)
			}
		}
		setups = varied
	}
	return setups, nil
}

// readSpec returns what one --vary changes, and its values. There are more than limit only if it lists more.
func readSpec(spec string, limit int) (what string, values []string, err error) {
	what, list, _ := strings.Cut(spec, "=")
	values, err = listValues(list, limit)
	if err != nil {
		return "", nil, fmt.Errorf("--vary %s: %w", what, err)
	}
	if len(values) == 0 {
		return "", nil, fmt.Errorf("got --vary %q, want WHAT=A,B,C, "+
			"as in knockdown=8,10,12, Guy.class=dragon,brick or puncher.count=2..6", spec)
	}
	return strings.TrimSpace(what), values, nil
}

// with returns the set-up with one thing changed: NAME:PARAMETER of a script, the director, a house rule,
// NAME.npc, or NAME.KEY of the set-up.
func (s *Setup) with(what, value string) (v *Setup, err error) {
	v = &Setup{
		Label:    strings.TrimSpace(s.Label + " " + what + "=" + value),
		Shared:   s.Shared,
		Record:   s.Record.Setup(s.Record.Root.End()),
		Roles:    slices.Clip(s.Roles),
		director: s.director,
		filler:   s.filler,
	}
	dot := strings.LastIndexByte(what, '.')
	if colon := strings.LastIndexByte(what, ':'); colon > dot {
		return v, v.setParameter(what[:colon], what[colon+1:]+"="+value)
	}
	name := what[:max(0, dot)]
	key := what[dot+1:]
	switch {
	case notation.Same(what, "director"):
		err = v.Direct(value)
	case dot < 0:
		err = v.Record.AddRules(key + "=" + value)
		if notation.HasFault(err, notation.Invalid) {
			err = fmt.Errorf("%w\nFor something in the set-up, write NAME.KEY, "+
				"as in Guy.class, Oni.toughness or goons.npc", err)
		}
	case notation.Same(key, "npc"):
		role, err := scripts.ParseEarlyRole(name + "=" + value)
		if err == nil {
			role, err = role.In(v.Record.Scripts)
		}
		if err != nil {
			return nil, err
		}
		v.Roles = append(v.Roles, role)
		return v, v.check([]scripts.Role{role})
	default:
		v.Record, err = changed(v.Record, name, notation.Set(key, value))
	}
	if err != nil {
		return nil, err
	}
	return v, v.check(nil)
}
