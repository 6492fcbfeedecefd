package shonen

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
)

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
		{Word: "The bar", Meaning: fmt.Sprintf("How far a fighter is from their limit: the escalations after which they mean to give in, "+
			"though they may do so sooner or later. With no limit, the hurts until a scar is likely (%d escalations).", likelyScar(s.shared))},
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
	if s.goals != nil {
		terms[0].Meaning += " This fight can also be won by a goal, and each turnover ends a round."
	}
	for _, d := range language.Definitions(s.neededBy(s.fighters...), nil) {
		// A status that holds an ability which names it comes twice.
		if term := (engine.Term{Word: d.Name, Meaning: d.Meaning}); !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	return terms
}
