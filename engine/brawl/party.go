package brawl

import (
	"errors"
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

func (wr writer) party(side int) ([]notation.Clause, error) {
	if side != heroes && side != engine.NoSide {
		return nil, errors.New("only heroes make a party: goons leave the field when their fight is over")
	}
	if !wr.s.betweenFights() {
		return nil, errors.New(`the heroes are still fighting: play the fight out, or say "gm end"`)
	}
	party := slices.DeleteFunc(slices.Concat(wr.s.fighters, wr.s.bench), func(f fighter) bool { return !f.isHero() })
	if len(party) == 0 {
		return nil, errors.New("there are no heroes yet")
	}
	var brought []ref
	for i := range party {
		brought = append(brought, wr.s.broughtBy(&party[i])...)
	}
	needed := withNeeds(brought, wr.s.everNeeded)
	var statements []notation.Clause
	for _, d := range wr.s.definitions {
		if slices.Contains(needed, d.ref) {
			statements = append(statements, d.statement)
		}
	}
	for i := range party {
		statements = append(statements, wr.s.heroStatement(&party[i], true))
	}
	for _, f := range party {
		if !f.sitsOut {
			statements = append(statements, ability.Rulings(f.name, f.marks)...)
		}
	}
	return statements, nil
}

// everNeeded returns what a thing needs now, and what any statement that defined or revised it needed.
func (c *content) everNeeded(r ref) []ref {
	needs := c.needsOf(r)
	for _, d := range c.definitions {
		if d.ref == r {
			needs = append(needs, d.needs...)
		}
	}
	return needs
}

// heroStatement returns the statement that brings in a hero as they stand.
func (s *state) heroStatement(f *fighter, withSkills bool) notation.Clause {
	statement := notation.Say("hero", notation.Name(f.name), notation.Name(f.class.name))
	if withSkills {
		statement.Args = append(statement.Args, f.skillSettings()...)
	}
	statement.Args = append(statement.Args, s.carried(f)...)
	return statement
}

// carried returns the settings in which a hero differs from a new one of the class.
func (s *state) carried(f *fighter) (settings []notation.Arg) {
	if f.hp != f.class.hp {
		settings = append(settings, engine.IntSetting("hp", f.hp))
	}
	if s.hasOwnMaximum(f) {
		settings = append(settings, engine.IntSetting("max_hp", f.class.hp))
	}
	if f.weapon != none {
		settings = append(settings, notation.Set("weapon", s.weapons[f.weapon].name), engine.IntSetting("uses", f.uses))
	}
	if f.sitsOut {
		settings = append(settings, notation.Name(sitOutWord))
	}
	return settings
}

func (s *state) hasOwnMaximum(f *fighter) bool { return f.class.hp != s.classes[f.class.index].hp }

func fates(p engine.Position) (all []engine.Fate) {
	s := stateOf(p)
	for _, f := range slices.Concat(s.fighters, s.bench) {
		if !f.isHero() {
			continue
		}
		text := fmt.Sprintf("%d of %d HP", f.hp, f.class.hp)
		if f.weapon != none {
			text += ", with the " + s.weapons[f.weapon].name
		}
		if !f.standing() {
			text = "out, until a rest"
		}
		all = append(all, engine.Fate{
			Name: f.name, Team: s.SideName(heroes), SitsOut: f.sitsOut, IsDown: !f.standing(), Text: text,
			Figures: []engine.Lasting{{Key: "hp", Value: f.hp}},
		})
	}
	return all
}
