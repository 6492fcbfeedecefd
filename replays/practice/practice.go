// Package practice describes the fight of a record to the expert, with its scripts and its director, so that it can
// learn it.
package practice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/expert"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// Scenario returns the fight from the position after a line. The expert plays each seat that has no role, a person's,
// or that of a script which cannot spar. The director may be nil.
//
// A script that fails in practice is left out from then on, so that the real fight is the one to report it.
func Scenario(r *replays.Record, start *replays.Node, roles []scripts.Role, director *scripts.Script) expert.Scenario {
	p := r.At(start).Position.CopyTo(nil)
	roles = sparring(roles)
	if director != nil && !director.CanSpar() {
		director = nil
	}
	scenario := expert.Scenario{Start: p, Text: describe(start, p, roles, director)}
	if director != nil || slices.ContainsFunc(roles, hasScript) {
		scenario.Company = func() expert.Company { return newCompany(p, roles, director) }
	}
	return scenario
}

func hasScript(role scripts.Role) bool { return role.Script != nil }

// sparring returns the roles without the scripts that the expert stands in for.
func sparring(roles []scripts.Role) []scripts.Role {
	roles = slices.Clone(roles)
	for i, role := range roles {
		if hasScript(role) && !role.Script.CanSpar() {
			roles[i].Script = nil
		}
	}
	// A role without a script matters only if it takes a seat from an earlier one.
	for len(roles) > 0 && !hasScript(roles[0]) {
		roles = roles[1:]
	}
	return roles
}

func describe(start *replays.Node, p engine.Position, roles []scripts.Role, director *scripts.Script) string {
	var text strings.Builder
	fmt.Fprintln(&text, p.Game().Name, p.Rules())
	for _, line := range start.Path() {
		fmt.Fprintf(&text, "line %q\n", line.Text)
	}
	names := engine.Names(p)
	identities := map[*scripts.Script]string{nil: ""}
	identify := func(script *scripts.Script) string {
		if _, isKnown := identities[script]; !isKnown {
			identities[script] = script.Identity(names...)
		}
		return identities[script]
	}
	for _, role := range roles {
		fmt.Fprintf(&text, "role %q %s\n", role.Name, identify(role.Script))
	}
	fmt.Fprintf(&text, "director %s\n", identify(director))
	return text.String()
}
