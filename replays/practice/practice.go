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

// A Fight is the position after a line of a record, with the scripts that take part.
type Fight struct {
	Record      *replays.Record
	Start       *replays.Node
	Roles       []scripts.Role
	Director    *scripts.Script // may be nil
	KeepsLimits bool            // as for scripts.Host
}

// Scenario returns the fight as the expert learns it. The expert plays each seat that has no role, a person's,
// or that of a script which cannot spar.
//
// A script that fails in practice is left out from then on, so that the real fight is the one to report it.
func (f Fight) Scenario() expert.Scenario {
	p := f.Record.At(f.Start).Position.CopyTo(nil)
	f.Roles = sparring(f.Roles)
	if f.Director != nil && !f.Director.CanSpar() {
		f.Director = nil
	}
	scenario := expert.Scenario{Start: p, Text: f.describe(p)}
	if f.Director != nil || len(f.Roles) > 0 {
		scenario.Company = func() expert.Company { return newCompany(f, p) }
	}
	return scenario
}

// Opening returns the line after which the fight that holds a line was set up and not yet begun.
// It is that line itself if nothing has been played by then.
func Opening(r *replays.Record, line *replays.Node) *replays.Node {
	var lines []*replays.Node
	for n := line; n.Parent != nil && !n.StartsFight(); n = n.Parent {
		lines = append(lines, n)
	}
	for _, n := range slices.Backward(lines) {
		if !r.IsPlayed(n) {
			continue
		}
		before := r.At(n.Parent)
		after := r.At(n)
		if after.Actions == before.Actions && !engine.IsOver(after.Position) {
			continue
		}
		if need := before.Position.Next().Need; need != engine.Setup && need != engine.Over {
			return n.Parent
		}
	}
	return line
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

// describe returns the Text of a scenario.
func (f Fight) describe(p engine.Position) string {
	var text strings.Builder
	fmt.Fprintln(&text, p.Game().Name, p.Rules())
	for _, line := range f.Start.Path() {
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
	for _, role := range f.Roles {
		fmt.Fprintf(&text, "role %q %t %s\n", role.Name, f.KeepsLimits, identify(role.Script))
	}
	fmt.Fprintf(&text, "director %s\n", identify(f.Director))
	return text.String()
}
