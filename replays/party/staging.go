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
	held, newNames := scriptsToHold(r.Scripts, theirs)
	scriptNow := func(value string) string {
		name, _, _ := strings.Cut(value, ":")
		return renamed(newNames, name) + value[len(name):]
	}
	var ofTeams, ofFighters []notation.Arg
	for _, pair := range m.scenarioRoles() {
		pair.Value = scriptNow(pair.Value)
		if m.fighters[notation.Fold(pair.Text)] == "" {
			ofTeams = append(ofTeams, pair)
		} else {
			ofFighters = append(ofFighters, pair)
		}
	}
	director := scriptNow(theirs.Tag(directing.Tag))
	return Staging{
		Scripts: held,
		// A later role outranks an earlier one, so an old foe keeps their script unless the scenario names them.
		Roles: tagOf(slices.Concat(ofTeams, m.lastingRoles(r.NPCs()), ofFighters)),
		Tags: []notation.Tag{
			{Key: directing.PastTag, Value: directing.PastAfter(r, line, director)},
			{Key: directing.Tag, Value: director},
		},
	}
}

// scriptsToHold returns a scenario's scripts. One that is seated is renamed if the campaign has another of its name.
// The new names are by the folded old ones.
func scriptsToHold(ours []notation.Script, scenario *replays.Record) (held []notation.Script, newNames map[string]string) {
	newNames = map[string]string{}
	for _, script := range scenario.Scripts {
		at := notation.ScriptIndex(ours, script.Name)
		clashes := at >= 0 && ours[at].Source != script.Source
		if clashes && isSeated(scenario, script.Name) {
			free := freeScriptName(ours, script)
			newNames[notation.Fold(script.Name)] = free
			script.Name = free
		}
		held = append(held, script)
	}
	return held, newNames
}

// tagOf returns the value of an NPC tag. Of two pairs with one name, it keeps the later.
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
	namesIt := func(value string) bool { return scripts.Holds([]notation.Script{{Name: script}}, value) }
	return slices.ContainsFunc(values, namesIt)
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
		if m.isMember(f) || script == "" || script == scriptOf(lasting, m.before, f, "") {
			continue
		}
		isInScenario := m.fighters[notation.Fold(f.Name)] != ""
		isRecast := isInScenario && scriptOf(m.scenarioRoles(), m.Position, m.fateNow(f), "") != ""
		if !isRecast {
			lasting = append(lasting, notation.Set(f.Name, script))
		}
	}
	return lasting
}

// fateNow returns a fate with the team that its fighter has in this meeting.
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
