package shonen

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// party gives, during a fight, the team as it entered, because
// what an escalation leaves behind is not known until the fallout is rolled.
func party(p engine.Position, side int) ([]notation.Clause, error) {
	s := stateOf(p)
	var members []fighter
	for i := range s.fighters {
		f := &s.fighters[i]
		if f.side != side || f.leaves || f.dead() {
			continue
		}
		if s.phase != finished {
			members = append(members, f.rested(max(0, f.boosts-f.fresh), f.hollow))
			continue
		}
		if kind, owes := f.owes(); owes {
			return nil, fmt.Errorf("%s still owes a roll, so what the team carries is not known yet: type: %s",
				f.name, notation.Print(notation.Act(f.name, deedWords[kind])))
		}
		members = append(members, f.carriedOver())
	}
	for _, f := range s.bench {
		if f.side == side {
			members = append(members, f)
		}
	}
	if members == nil {
		return nil, fmt.Errorf("nobody is left in team %s", s.teams[side])
	}
	var party []notation.Clause
	for _, a := range abilitiesOf(members) {
		party = append(party, a.statement())
	}
	for _, f := range members {
		party = append(party, s.declaration(f))
	}
	return party, nil
}

// declaration returns the statement that makes a rested fighter, without the settings that have their usual values.
func (s *state) declaration(f fighter) notation.Clause {
	clause := notation.Say("fighter", notation.Name(f.name), notation.Set("team", s.teams[f.side]))
	for _, setting := range []struct {
		key          string
		value, usual int
	}{
		{"toughness", f.base, defaultToughness},
		{"escalations", f.boosts, 0},
		{"budget", int(f.budget), defaultBudget},
		{"limit", f.limit, noLimit},
		{hollowKey, f.hollow, 0},
	} {
		if setting.value != setting.usual {
			clause.Add(engine.IntSetting(setting.key, setting.value))
		}
	}
	if len(f.abilities) > 0 {
		clause.Add(abilitiesSetting(f.abilities))
	}
	for _, m := range f.moves {
		clause.Add(m.setting())
	}
	return clause
}
