package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
)

// Acts implements engine.Portrayer.
func (s *state) Acts(events []engine.Event) []engine.Act {
	var acts []engine.Act
	for i, event := range events {
		act := actOf(event)
		repeats := i > 0 && event.Kind == "ability" && events[i-1].Move == event.Move &&
			events[i-1].Actor == event.Actor
		if act.Verb != "" && !repeats {
			acts = append(acts, act)
		}
	}
	return acts
}

// actOf returns an act with no verb for an event that is nobody's deed.
func actOf(event engine.Event) engine.Act {
	actor := event.Actor
	switch event.Kind {
	case "hit", "strike":
		verb := event.Kind + "s"
		if len(event.Fighters) == 0 {
			verb += " " + event.Target // A container has no seat to point at.
		}
		return engine.Act{Actor: actor, Verb: verb, Targets: event.Fighters, Dice: event.Dice, Total: event.Amount}
	case "boost", "block":
		return engine.Act{Actor: actor, Verb: event.Kind + "s", Dice: event.Dice, Total: event.Amount}
	case "check":
		return engine.Act{Actor: actor, Verb: "tests a skill", Dice: event.Dice, Total: event.Amount}
	case "kick":
		return engine.Act{Actor: actor, Verb: kickName(event), Targets: event.Fighters}
	case "combo":
		return engine.Act{Actor: actor, Verb: title(event.Move), Targets: event.Fighters, Dice: sixSided(event.Faces)}
	case "ability":
		return engine.Act{Actor: actor, Verb: title(event.Move)}
	case "payback":
		return engine.Act{Actor: actor, Verb: "deals it back", Targets: []string{event.Target}}
	case "shift":
		return engine.Act{Actor: actor, Verb: "shifts dice", Dice: sixSided(event.Faces)}
	case "keep":
		return engine.Act{Actor: actor, Verb: "keeps dice", Dice: sixSided(event.Faces)}
	case "wait":
		return engine.Act{Actor: actor, Verb: "waits"}
	case "grab":
		return engine.Act{Actor: actor, Verb: "grabs the " + event.Move}
	case "drop":
		return engine.Act{Actor: event.Fighters[0], Verb: "finds a " + event.Move, Dice: sixSided(event.Faces)}
	case "heal":
		// The eater acts, since an arrow would read as a blow.
		worth := turkeyBonus + sum(event.Faces)
		return engine.Act{Actor: event.Target, Verb: "eats the turkey", Dice: sixSided(event.Faces), Total: worth}
	}
	return engine.Act{}
}

func sixSided(faces []int) []engine.Die { return diceOf(6, faces) }

func diceOf(sides int, faces []int) []engine.Die {
	var dice []engine.Die
	for _, face := range faces {
		dice = append(dice, engine.Die{Sides: sides, Face: face})
	}
	return dice
}

// knownDice returns the dice of the roll, without the handfuls of which only the total is known.
func knownDice(s *state) []engine.Die {
	var known []engine.Die
	rest := s.faces
	for i, h := range s.roll.handfuls {
		faces := rest[:h.dice]
		rest = rest[h.dice:]
		if isTotal(faces) {
			continue
		}
		dice := diceOf(h.sides, faces)
		if s.roll.deed.kind == check && s.keepsLower(s.roll.deed, i) {
			dice[slices.Index(faces, slices.Max(faces))].Dropped = true
		}
		known = append(known, dice...)
	}
	return known
}

// fighterNames names the targets that are no containers.
func fighterNames(s *state, targets []pick) []string {
	var names []string
	for _, p := range targets {
		if p.target < firstProp {
			names = append(names, s.Name(p.target))
		}
	}
	return names
}

// Legend implements engine.Portrayer.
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
		if a.stockWords == "" {
			terms = append(terms, engine.Term{Word: title(a.name), Meaning: s.meaningOf(ref{abilitySort, i})})
		}
	}
	if slices.ContainsFunc(s.abilities, func(a *ability) bool { return a.stun }) {
		terms = append(terms, engine.Term{Word: "Stunned", Meaning: "Loses a turn."})
	}
	return append(terms,
		engine.Term{Word: "Power", Meaning: "The dice of a goon's strike; “strikes all” hits every hero at once."},
		engine.Term{Word: "Armor", Meaning: "Comes off each hit that the goon takes."},
		engine.Term{Word: "Resilient", Meaning: "Shrugs off any hit that does not knock it out."},
		engine.Term{Word: "Weapons", Meaning: "A pipe, a knife or the like adds a die, until it breaks."},
	)
}
