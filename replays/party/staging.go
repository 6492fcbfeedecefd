package party

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/directing"
	"github.com/bout/bout/scripts"
)

// A Staging is what a meeting changes in a campaign's header.
type Staging struct {
	Scripts []notation.Script // to be held, each in place of any of its name
	Roles   string            // the NPC tag
	Tags    []notation.Tag    // the others; an empty one is removed
}

// Stage returns the header for a meeting that is set up after a line of a record.
func (m *Meeting) Stage(r *replays.Record, line *replays.Node) Staging {
	theirs := m.scenario.Record
	var staging Staging
	names := map[string]string{}
	for _, script := range theirs.Scripts {
		if at := notation.ScriptIndex(r.Scripts, script.Name); at >= 0 && r.Scripts[at].Source != script.Source && isSeated(theirs, script.Name) {
			names[notation.Fold(script.Name)] = freeScriptName(r.Scripts, script)
			script.Name = renamed(names, script.Name)
		}
		staging.Scripts = append(staging.Scripts, script)
	}
	scriptNow := func(value string) string {
		name, _, _ := strings.Cut(value, ":")
		return renamed(names, name) + value[len(name):]
	}
	pairs := m.lastingRoles(r.NPCs())
	var own []notation.Arg // A fighter's own script outranks their team's.
	for _, pair := range m.scenarioRoles() {
		pair.Value = scriptNow(pair.Value)
		own = append(own, pair)
	}
	isTeams := func(pair notation.Arg) bool { return m.fighters[notation.Fold(pair.Text)] == "" }
	pairs = slices.Concat(only(own, isTeams, true), pairs, only(own, isTeams, false))
	staging.Roles = tagOf(pairs)
	director := scriptNow(theirs.Tag(directing.Tag))
	staging.Tags = []notation.Tag{
		{Key: directing.PastTag, Value: directing.PastAfter(r, line, director)},
		{Key: directing.Tag, Value: director},
	}
	return staging
}

func only(pairs []notation.Arg, test func(notation.Arg) bool, wanted bool) []notation.Arg {
	return slices.DeleteFunc(slices.Clone(pairs), func(pair notation.Arg) bool { return test(pair) != wanted })
}

func tagOf(pairs []notation.Arg) (tag string) {
	r := new(replays.Record)
	for _, pair := range pairs {
		r.SetTag("NPC", scripts.TagWith(r.NPCs(), pair.Text, pair.Value))
	}
	return r.Tag("NPC")
}

// isSeated is false of a module, which must keep its name.
func isSeated(r *replays.Record, script string) bool {
	values := []string{r.Tag(directing.Tag)}
	for _, pair := range r.NPCs() {
		values = append(values, pair.Value)
	}
	return slices.ContainsFunc(values, func(value string) bool { return scripts.Holds([]notation.Script{{Name: script}}, value) })
}

// freeScriptName returns another name for a script, or the one under which it has come in before.
func freeScriptName(held []notation.Script, script notation.Script) string {
	var taken []string
	for _, other := range held {
		if other.Source != script.Source {
			taken = append(taken, other.Name)
		}
	}
	return firstFree(script.Name, taken)
}

// lastingRoles returns the campaign's roles that outlast a fight: the party's, and each foe's as their own.
func (m *Meeting) lastingRoles(pairs []notation.Arg) (lasting []notation.Arg) {
	for _, pair := range pairs {
		isTeam := func(f engine.Fate) bool { return notation.Same(f.Team, pair.Text) && !notation.Same(f.Name, pair.Text) }
		isFoesTeam := slices.ContainsFunc(m.known, isTeam) && !notation.Same(pair.Text, m.team)
		if !isFoesTeam && !m.isCrowd(pair.Text) {
			lasting = append(lasting, pair)
		}
	}
	for _, f := range m.known {
		script := scriptOf(pairs, m.before, f, "")
		isRecast := scriptOf(m.scenarioRoles(), m.Position, m.fateNow(f), "") != "" && m.fighters[notation.Fold(f.Name)] != ""
		if !m.isMember(f) && script != "" && script != scriptOf(lasting, m.before, f, "") && !isRecast {
			lasting = append(lasting, notation.Set(f.Name, script))
		}
	}
	return lasting
}

func (m *Meeting) fateNow(f engine.Fate) engine.Fate {
	if seats, err := engine.SeatsOf(m.Position, f.Name); err == nil {
		f.Team = m.Position.SideName(m.Position.Side(seats[0]))
	}
	return f
}

// isCrowd reports whether a name now stands for a team that lasts for one fight only.
func (m *Meeting) isCrowd(name string) bool {
	p := m.Position
	seats := engine.Holders(p, name)
	return len(seats) > 0 && p.Automatic(seats[0]) && notation.Same(name, p.SideName(p.Side(seats[0])))
}

// scenarioRoles returns the scenario's roles under the names that hold now. A script for the whole of the replaced team
// plays the party, and one for a replaced fighter is left out.
func (m *Meeting) scenarioRoles() (pairs []notation.Arg) {
	p := m.scenario.final
	for _, pair := range m.scenario.Record.NPCs() {
		seats, err := engine.SeatsOf(p, pair.Text)
		isFighter := notation.Exact(pair.Text, engine.Names(p)) >= 0
		switch {
		case err != nil: // A director may bring them in.
		case p.Side(seats[0]) == m.replaced && !isFighter && notation.Same(pair.Text, p.SideName(m.replaced)):
			pair.Text = m.team
		case p.Side(seats[0]) == m.replaced:
			continue
		default:
			pair.Text = m.nameNow(pair.Text)
		}
		pairs = append(pairs, pair)
	}
	return pairs
}
