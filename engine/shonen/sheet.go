package shonen

import (
	"fmt"
	"strconv"

	"github.com/bout/bout/notation"
)

func (v view) sheet(seat int) [][2]string {
	f := &v.fighters[seat]
	toughness := strconv.Itoa(f.toughness())
	if f.boosts > 0 {
		toughness += fmt.Sprintf(" (%d, and %d from escalations)", f.base, f.boosts)
	}
	rows := [][2]string{
		{"team", v.teams[f.side]},
		{"toughness", toughness},
		{"endurance", strconv.Itoa(f.endurance)},
		{"debt", strconv.Itoa(f.debt)},
		{"escalations", f.escalationsInWords()},
	}
	if f.limit != noLimit {
		rows = append(rows, [2]string{"limit", notation.Plural(f.limit, "escalation") + " in a fight"})
	}
	rows = append(rows, [2]string{"build", fmt.Sprintf("%d of %d dice", builtDice(f.moves), f.budget)})
	for i := range f.moves {
		m := &f.moves[i]
		text := fmt.Sprintf("%s, %dd6, costs %d", moveKinds[m.kind].name, v.dice(f, m), v.cost(f, m))
		if len(m.abilities) > 0 {
			text += ", with " + notation.And(abilityNames(m.abilities))
		}
		rows = append(rows, [2]string{m.name, text})
	}
	for _, a := range f.allAbilities() {
		text := a.meaning()
		if f.hasSpent(a) {
			text += " Used in this fight."
		}
		rows = append(rows, [2]string{a.name, text})
	}
	if v.phase == finished {
		rows = append(rows, [2]string{"after the fight", f.carriesInWords()})
	} else if f.out {
		rows = append(rows, [2]string{"state", "out of the fight"})
	}
	return rows
}

func (f *fighter) escalationsInWords() string {
	if f.held() == 0 {
		return "0"
	}
	text := fmt.Sprintf("%d (%d from this fight", f.held(), f.fresh)
	if f.hollow > 0 {
		text += fmt.Sprintf(", %d that add nothing", f.hollow)
	}
	return text + ")"
}

func builtDice(moves []move) (dice int) {
	for _, m := range moves {
		dice += m.dice
	}
	return dice
}
