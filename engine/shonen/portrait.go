package shonen

import (
	"fmt"

	"github.com/bout/bout/engine"
)

// Acts implements engine.Portrayer.
func (s *state) Acts(events []engine.Event) []engine.Act {
	var acts []engine.Act
	for _, event := range events {
		act := actOf(event)
		if act.Verb != "" {
			acts = append(acts, act)
		}
	}
	return acts
}

// actOf returns an act with no verb for an event that is nobody's deed.
func actOf(event engine.Event) engine.Act {
	act := engine.Act{Actor: event.Actor}
	switch event.Kind {
	case "attack", "hinder":
		act = rolledAct(event, event.Move)
		act.Targets = []string{event.Target}
	case "defense":
		act = rolledAct(event, event.Move)
	case "fallout":
		act = rolledAct(event, "rolls fallout")
	case "scar":
		act = rolledAct(event, "is scarred")
	case "escalate":
		act.Verb = "escalates"
		if event.Amount > 1 {
			act.Verb = fmt.Sprintf("escalates %d times", event.Amount)
		}
	case "succumb":
		act.Verb = "succumbs"
	case "pay":
		act.Verb = "pays debt"
	case "pass", "turnover":
		act.Verb = "goes on"
		if event.Target != event.Actor {
			act.Verb = "passes"
			act.Targets = []string{event.Target}
		}
	}
	return act
}

func rolledAct(event engine.Event, verb string) engine.Act {
	act := engine.Act{Actor: event.Actor, Verb: verb, Total: event.Amount}
	for _, face := range event.Faces {
		act.Dice = append(act.Dice, engine.Die{Sides: 6, Face: face})
	}
	return act
}

// Legend implements engine.Portrayer.
func (s *state) Legend() []engine.Term {
	escalate := "Answer a hurt by powering up: 1 more toughness, and 1 more die on every move"
	if s.mostHeld < maxEscalations {
		escalate += fmt.Sprintf(" (at most %d held)", s.mostHeld)
	}
	regain := "Moves cost it, and at a turnover everyone regains as much as their toughness"
	if s.enduranceCap {
		regain = "Moves cost it, and at a turnover everyone's refills to their toughness"
	}
	terms := []engine.Term{
		{Meaning: "Teams trade blows, and the last team standing wins. A fighter who is hurt must either drop out " +
			"or grow stronger, and pays for that strength after the fight."},
		{Word: "Hurt", Meaning: "A blow that tells: the fighter must escalate, or succumb and be out."},
		{Word: "The bar", Meaning: fmt.Sprintf("The hurts until a fighter reaches their limit and gives in or, "+
			"with no limit, until a scar is likely (%d escalations).", likelyScar(s.shared))},
		{Word: "Escalate", Meaning: escalate + "."},
		{Word: "Toughness", Meaning: "An attack, less the defense, hurts once for each full toughness in it."},
		{Word: "Endurance", Meaning: regain + "."},
		{Word: "Debt", Meaning: "Endurance that a hindered fighter must pay before their next move."},
		{Word: "Initiative", Meaning: "The right to act; passing it to the other side is a turnover."},
		{Word: "Combo", Meaning: "A team's run of moves, each of which must beat the cost of the last."},
		{Word: "Fallout", Meaning: "A die for each escalation, rolled after the fight and felt in the next."},
		{Word: "Scar", Meaning: fmt.Sprintf("Fallout of %d or more costs toughness for good, and can kill.",
			bands[scarBand].from)},
	}
	for _, a := range abilitiesOf(s.fighters) {
		terms = append(terms, engine.Term{Word: a.name, Meaning: a.meaning()})
	}
	return terms
}
