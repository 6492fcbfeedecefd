package shonen

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Portrait implements engine.Portrayer.
func (s *state) Portrait(seat int) engine.Portrait {
	f := &s.fighters[seat]
	unanswered := 0
	if s.phase == hurting && s.blow.target == seat {
		unanswered = s.blow.hurts
	}
	return engine.Portrait{
		Life: life(s.shared, f, unanswered),
		Facts: []engine.Fact{
			{Label: "Toughness", Text: strconv.Itoa(f.toughness())},
			{Label: "Endurance", Text: strconv.Itoa(f.endurance)},
			{Label: "Escalations", Text: strconv.Itoa(f.held())},
		},
		Badges: badges(f, unanswered),
	}
}

func badges(f *fighter, unanswered int) []string {
	var badges []string
	if unanswered > 0 {
		badges = append(badges, notation.Plural(unanswered, "hurt"))
	}
	if f.debt > 0 && !f.out {
		badges = append(badges, fmt.Sprintf("debt %d", f.debt))
	}
	if f.scar > 0 && !f.dead() {
		badges = append(badges, "scarred")
	}
	return append(badges, abilityNames(f.abilities)...)
}

// life counts the hurts that fell a fighter. For one who need never fall, it counts those that make a scar likely.
// A fighter who stands always has some left, since falling is their own choice.
func life(rules *shared, f *fighter, unanswered int) engine.Gauge {
	gauge := hurtsToFall(rules, f, unanswered)
	if f.limit == noLimit && rules.mostHeld == maxEscalations {
		gauge = hurtsToScar(rules, f, unanswered)
	}
	switch {
	case f.dead():
		return engine.Gauge{Text: "dead", Max: gauge.Max}
	case f.out:
		return engine.Gauge{Text: "out", Max: gauge.Max}
	}
	return gauge
}

// carried returns the escalations that a fighter brought into this fight.
func carried(f *fighter) int { return max(0, f.held()-f.fresh) }

func hurtsToFall(rules *shared, f *fighter, unanswered int) engine.Gauge {
	most := max(0, rules.mostHeld-carried(f))
	if f.limit != noLimit {
		most = min(most, f.limit)
	}
	left := most + 1 - f.fresh - unanswered
	gauge := engine.Gauge{Value: max(1, left), Max: most + 1}
	switch {
	case f.fresh > most:
		gauge.Text = "past the limit"
	case left <= 0:
		gauge.Text = "about to fall"
	default:
		gauge.Text = notation.Plural(left, "hurt") + " to fall"
	}
	return gauge
}

func hurtsToScar(rules *shared, f *fighter, unanswered int) engine.Gauge {
	scarring := likelyScar(rules)
	left := max(0, scarring-f.held()-unanswered)
	gauge := engine.Gauge{Text: "a scar is likely", Value: left + 1, Max: max(0, scarring-carried(f), left) + 1}
	if left > 0 {
		gauge.Text = notation.Plural(left, "hurt") + " to a scar"
	}
	return gauge
}

// likelyScar returns the fewest escalations whose fallout is more likely than not to scar.
func likelyScar(rules *shared) int {
	return slices.IndexFunc(rules.odds, func(odds bandOdds) bool { return odds[scarBand] > 0.5 })
}

// Caption implements engine.Portrayer.
func (s *state) Caption() string {
	switch {
	case s.phase == finished || s.holder == nobody:
		return ""
	case s.phase == hurting:
		return s.Name(s.blow.target) + " must escalate or fall"
	}
	return s.Name(s.holder) + " has the initiative"
}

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
