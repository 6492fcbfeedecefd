package shonen

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// party gives, during a fight, the team as it entered, because
// what an escalation leaves behind is not known until the fallout is rolled.
func party(p engine.Position, side int) ([]notation.Clause, error) {
	s := stateOf(p)
	var members []fighter
	for i := range s.fighters {
		f := &s.fighters[i]
		if side != engine.NoSide && f.side != side || f.leaves || f.dead() {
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
		if side == engine.NoSide || f.side == side {
			members = append(members, f)
		}
	}
	if members == nil && side != engine.NoSide {
		return nil, fmt.Errorf("nobody is left in team %s", s.teams[side])
	}
	var party []notation.Clause
	for _, definition := range language.Definitions(s.neededBy(members...), nil) {
		party = append(party, definition.Statement)
	}
	for _, f := range members {
		party = append(party, s.declaration(f))
		party = append(party, ability.Rulings(f.name, f.marks)...)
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
		{scarsKey, int(f.scars), 0},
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

func fates(p engine.Position) (all []engine.Fate) {
	s := stateOf(p)
	for i, f := range slices.Concat(s.fighters, s.bench) {
		isSeated := i < len(s.fighters)
		fate := engine.Fate{Name: f.name, Team: s.teams[f.side], SitsOut: f.sitsOut || !isSeated, IsGone: f.leaves || f.dead()}
		_, owes := f.owes()
		isOver := isSeated && s.phase == finished
		if isOver && !owes && !fate.IsGone {
			f = f.carriedOver()
		}
		fate.Figures = []engine.Lasting{
			{Key: "toughness", Value: f.base}, {Key: scarsKey, Value: int(f.scars)}, {Key: "escalations", Value: f.held()},
		}
		fate.Text = f.fateInWords(isOver && owes)
		all = append(all, fate)
	}
	return all
}

func (f *fighter) fateInWords(owesFallout bool) string {
	switch {
	case f.dead():
		return "dead"
	case f.leaves:
		return "gone for good"
	}
	text := fmt.Sprintf("toughness %d", f.base)
	if f.scars > 0 {
		text += fmt.Sprintf(", after losing %d to scars", f.scars)
	}
	if owesFallout {
		return text + "; has yet to roll for fallout"
	}
	if f.held() > 0 {
		text += "; carries " + notation.Plural(f.held(), "escalation")
	}
	return text
}
