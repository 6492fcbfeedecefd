package brawl

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A prompter says in words what a state is waiting for.
type prompter struct{ s *state }

func (pr prompter) asking() string {
	if !pr.s.Next().Need.IsChoice() {
		return ""
	}
	return [...]string{
		heroesTurn: "action", hitting: "boost", dropping: "drop", healing: "heal",
		retaliating: "strike", blocking: "block", goonsTurn: "strike", keeping: "keep",
	}[pr.s.phase]
}

func (pr prompter) question() string {
	step := pr.s.Next()
	switch step.Need {
	case engine.Roll:
		return pr.rollInWords()
	case engine.Setup:
		return "A fight needs a hero and a goon standing, as in \"hero Guy dragon\" and \"goon puncher x4\"."
	case engine.Over:
		return "Now come checks, \"rest\", or \"fight\" for the next one."
	}
	f := &pr.s.fighters[step.Seat]
	switch pr.s.phase {
	case hitting:
		return pr.hitInWords(f)
	case dropping:
		return pr.s.targetName(pr.s.owed[0]) + " is broken, and its drop must be rolled."
	case healing:
		return f.name + " must heal a hero with the turkey."
	case retaliating:
		return fmt.Sprintf("%s survives and strikes back at %s first.", f.name, pr.s.Name(pr.s.attacker))
	case blocking:
		return pr.strikeInWords(f)
	case goonsTurn:
		return "The goons' turn: still to strike, " + pr.s.dueInWords() + "."
	case keeping:
		if !f.waiting {
			return "The refill is due."
		}
		return fmt.Sprintf("%s may keep faces of the Meter %s before the refill.", f.name, f.meter)
	}
	var standing []int
	for seat := range pr.s.fighters {
		if pr.s.Side(seat) == goons && pr.s.Standing(seat) {
			standing = append(standing, seat)
		}
	}
	text := fmt.Sprintf("%s to act, against %s.", pr.s.dueInWords(), notation.And(pr.s.shortNames(standing)))
	if f.stunned {
		text += fmt.Sprintf(" %s is stunned: say \"end\".", f.name)
	} else if !f.hasFury() {
		text += fmt.Sprintf(" %s has no Fury left: play a combo, or \"end\".", f.name)
	}
	return text
}

func (s *state) dueInWords() string {
	var names []string
	for _, seat := range engine.Waiting(s) {
		names = append(names, s.Name(seat))
	}
	return notation.And(names)
}

func (pr prompter) rollInWords() string {
	d, h := pr.s.roll.deed, pr.s.roll.handfuls[pr.s.roll.at]
	switch {
	case d.kind == drop:
		return pr.s.targetName(d.target) + "'s drop"
	case h.word != "":
		return pr.s.Name(d.actor) + "'s " + h.word + pr.aimInWords(d)
	}
	return pr.s.Name(d.actor) + "'s " + writer(pr).verb(d) + pr.aimInWords(d)
}

// aimInWords says at whom the dice of a deed are thrown, as in " on Cutter1".
func (pr prompter) aimInWords(d deed) string {
	switch {
	case d.kind == hit || d.kind == boost || d.kind == playCombo:
		var names []string
		for _, p := range pr.s.aimed {
			names = append(names, pr.s.targetName(p.target))
		}
		return " on " + notation.And(names)
	case d.kind == block:
		return " against " + pr.s.Name(pr.s.striker)
	case d.kind == heal:
		return " for " + pr.s.Name(d.target)
	case d.kind == strike && pr.s.fighters[d.actor].kind.all && pr.s.count(heroes) > 1:
		return " at every hero"
	case d.kind == strike:
		return " at " + pr.s.Name(d.target)
	}
	return ""
}

func (pr prompter) hitInWords(f *fighter) string {
	var fates []string
	for _, p := range pr.s.aimed {
		name := pr.s.targetName(p.target)
		short := pr.s.shortOf(p.target)
		switch {
		case short <= 0:
			fates = append(fates, "fells "+name)
		case p.target < firstProp && pr.endsStunned(p.target):
			fates = append(fates, fmt.Sprintf("is %d short of felling %s", short, name))
		case p.target >= firstProp:
			fates = append(fates, fmt.Sprintf("is %d short of breaking %s", short, name))
		default:
			fates = append(fates, fmt.Sprintf("is %d short of felling %s, who would strike back", short, name))
		}
	}
	text := fmt.Sprintf("As it stands, %d %s.", pr.s.blow.damage, notation.And(fates))
	if pr.s.mayShift() {
		text += fmt.Sprintf(" Each of %s may shift by 1.", notation.PrintFaces(pr.s.entering))
	}
	return text + clarityWarning(f)
}

// endsStunned reports whether a goon will be stunned once the hit has landed as it stands.
func (pr prompter) endsStunned(seat int) bool {
	hero := &pr.s.fighters[pr.s.attacker]
	hurts := pr.s.blow.damage > pr.s.toFell(seat, pr.s.blow.pierce)-pr.s.hpOf(seat)
	stuns := slices.ContainsFunc(pr.s.abilitiesOf(hero, pr.s.blow.weapon), func(a *trait) bool {
		return a.Amounts[stunEffect] != 0 && a.Fires(onHit, hero.conditionsWith(pr.s.blow.dice), hero.marks)
	})
	return pr.s.fighters[seat].stunned || hurts && stuns
}

func (pr prompter) strikeInWords(f *fighter) string {
	fate := fmt.Sprintf("has %d HP left", f.hp-f.incoming)
	if f.incoming >= f.hp {
		fate = "is out"
	}
	return fmt.Sprintf("As it stands, %s takes %d and %s.%s", f.name, f.incoming, fate, clarityWarning(f))
}

func clarityWarning(f *fighter) string {
	if f.lastClarity(1) {
		return " The last Clarity die brings a Rage."
	}
	return ""
}

func poolInWords(f *fighter) string {
	if f.rageDice > 0 {
		return fmt.Sprintf("%dd6+%dd4", f.fury, f.rageDice)
	}
	return fmt.Sprintf("%dd6", f.fury)
}
