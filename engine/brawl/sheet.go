package brawl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/notation"
)

func (vw viewer) sheet(seat int) [][2]string {
	f := &vw.s.fighters[seat]
	if f.isHero() {
		return vw.heroSheet(f)
	}
	rows := [][2]string{{"Kind", f.kind.name}, {"HP", f.hpInWords()}, {"Power", f.kind.power()}}
	if traits := f.kind.traits(); traits != nil {
		rows = append(rows, [2]string{"Traits", strings.Join(traits, ", ")})
	}
	if f.kind.drops != none && !vw.s.noDrops {
		rows = append(rows, [2]string{"Drops", vw.s.weapons[f.kind.drops].name})
	}
	for _, a := range f.kind.kit.abilities {
		rows = append(rows, vw.s.abilityRow(a))
	}
	return rows
}

func (c *content) abilityRow(a *ability) [2]string {
	if a.stockWords != "" {
		return [2]string{"Always", a.stockWords}
	}
	return [2]string{title(a.name), c.abilityInWords(a)}
}

func (f *fighter) hpInWords() string {
	text := fmt.Sprintf("%d of %d", f.hp, f.fullHP())
	if f.dead {
		return text + ", dead"
	}
	if !f.standing() {
		return text + ", out"
	}
	if f.stunned {
		return text + ", stunned"
	}
	return text
}

func (vw viewer) heroSheet(f *fighter) [][2]string {
	rows := [][2]string{
		{"Class", f.class.name},
		{"HP", f.hpInWords()},
		{"Fury", fmt.Sprintf("%s of %dd6", poolInWords(f), f.class.fury)},
		{"Clarity", fmt.Sprintf("%dd4 of %dd4", f.clarity, f.class.clarity)},
		{"Skills", f.skillsInWords()},
		{"Weapon", vw.weaponInWords(f)},
	}
	always := slices.DeleteFunc(slices.Clone(f.class.calm.abilities), func(a *ability) bool {
		return a.split && a.stockWords != "" && vw.s.noKick
	})
	for _, a := range always {
		rows = append(rows, vw.s.abilityRow(a))
	}
	for _, a := range vw.s.weaponKit(f.weapon).abilities {
		rows = append(rows, vw.s.abilityRow(a))
	}
	if f.rage {
		rows = append(rows, [2]string{"RAGE", vw.s.rageInWords(f.class)})
	} else {
		rows = append(rows, [2]string{"In a Rage", vw.s.rageInWords(f.class)})
	}
	if vw.s.noMeter {
		return rows
	}
	rows = append(rows, [2]string{"Meter", f.meter.String()})
	for _, c := range vw.s.combos {
		if !f.knows(c) {
			continue
		}
		text := fmt.Sprintf("%s: %d damage to %s", c.needs(), c.damage, notation.Plural(c.targets, "goon"))
		if vw.s.mayCombo(f, c) {
			text += "; ready"
		}
		rows = append(rows, [2]string{title(c.name), text})
	}
	return rows
}

func (vw viewer) weaponInWords(f *fighter) string {
	if f.weapon == none {
		return "none"
	}
	w := vw.s.weapons[f.weapon]
	text := fmt.Sprintf("%s: +d%d, %s left", w.name, w.die, notation.Plural(f.uses, "use"))
	if w.targets > 1 {
		text += fmt.Sprintf(", %d targets", w.targets)
	}
	if w.pierce {
		text += ", ignores armor"
	}
	return text
}
