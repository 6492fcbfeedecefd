package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Legend() []engine.Term {
	terms := []engine.Term{
		{Meaning: "A few heroes take on a crowd of goons, and the last side standing wins. The heroes spend dice " +
			"to attack, and a goon that survives a hit strikes back. Then every goon strikes, and the dice refill."},
		{Word: "HP", Meaning: "Health: a fighter is out at 0."},
		{Word: "Fury", Meaning: "A hero's pool of dice for hitting; 8d6 means 8 dice of 6 sides."},
		{Word: "Clarity", Meaning: "A hero's pool of small dice, to boost a hit or block a strike."},
		{Word: "Rage", Meaning: "A hero's special power, which mostly comes with spending the last Clarity die."},
	}
	if !s.noMeter {
		terms = append(terms, engine.Term{
			Word: "Meter", Meaning: "The Fury dice that a hero has rolled; the right set buys a special move.",
		})
	}
	if !s.noKick {
		terms = append(terms, engine.Term{
			Word: "Dragon Kick", Meaning: "A Dragon's hit of all even dice, split among several goons.",
		})
	}
	for i, a := range s.abilities {
		if !a.isBuiltIn() {
			terms = append(terms, engine.Term{Word: notation.Capitalised(a.Name), Meaning: s.meaningOf(ref{abilitySort, i})})
		}
	}
	for i, status := range s.statuses {
		terms = append(terms, engine.Term{Word: notation.Capitalised(status.Name), Meaning: s.meaningOf(ref{statusSort, i})})
	}
	if slices.ContainsFunc(s.abilities, func(a *trait) bool { return a.Amounts[stunEffect] != 0 }) {
		terms = append(terms, engine.Term{Word: "Stunned", Meaning: "Loses a turn."})
	}
	return append(terms,
		engine.Term{Word: "Power", Meaning: "The dice of a goon's strike; “strikes all” hits every hero at once."},
		engine.Term{Word: "Armor", Meaning: "Comes off each hit that the goon takes."},
		engine.Term{Word: "Resilient", Meaning: "Shrugs off any hit that does not knock it out."},
		engine.Term{Word: "Weapons", Meaning: "A pipe, a knife or the like adds a die, until it breaks."},
	)
}
