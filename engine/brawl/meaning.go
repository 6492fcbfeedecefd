package brawl

import (
	"fmt"
	"strings"

	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file puts content into words.

// A phraseList gathers the phrases that apply.
type phraseList []string

func (list *phraseList) add(applies bool, format string, args ...any) {
	if applies {
		*list = append(*list, fmt.Sprintf(format, args...))
	}
}

// effectsInWords says what some of an ability's effects do.
func (a *trait) effectsInWords(keys ...int) string {
	var list []string
	for _, key := range keys {
		if amount := a.Amounts[key]; amount != 0 {
			list = append(list, language.Effects[key].Words(ability.Phrase{Ability: &a.Ability, Amount: amount}))
		}
	}
	return notation.And(list)
}

// abilityInWords says when an ability fires and what it does.
func (c *content) abilityInWords(a *trait) string { return language.InWords(&a.Ability, c.scope()) }

// kitInWords explains some abilities: the built-in as the published game does, and the others by name.
func (c *content) kitInWords(abilities []*trait) string {
	phrases := make([]string, len(abilities))
	for i, a := range abilities {
		phrases[i] = a.stockWords
		if a.stockWords == "" {
			phrases[i] = fmt.Sprintf("%s (%s)", notation.Capitalised(a.Name), c.abilityInWords(a))
		}
	}
	return strings.Join(phrases, ", and ")
}

func (c *content) rageInWords(cl *class) string {
	if cl.rageOnly == emptyKit && cl.raging.woundRage {
		return "nothing changes"
	}
	if cl.rageOnly == emptyKit {
		return "no more Clarity"
	}
	return c.kitInWords(cl.rageOnly.abilities)
}

// meaningOf says what a thing is, as a sentence.
func (c *content) meaningOf(r ref) string {
	var list phraseList
	held := emptyKit
	switch r.sort {
	case abilitySort:
		list.add(true, "%s", notation.Capitalised(c.abilityInWords(c.abilities[r.index])))
	case statusSort:
		return c.statuses[r.index].Meaning(func(name string) string { return c.abilityInWords(c.abilityNamed(name)) })
	case goonSort:
		g := c.goons[r.index]
		held = g.kit
		list.add(g.dice > 0, "A goon of %d HP that strikes for %s", g.hp, g.power())
		list.add(g.dice == 0, "A goon of %d HP that never strikes", g.hp)
		list.add(g.all, "strikes every hero")
		list.add(g.armor > 0, "armor takes %d off all damage", g.armor)
		list.add(g.resilient, "back to full HP unless one attack fells it")
		list.add(g.drops != none, "drops a %s", c.dropName(g.drops))
	case classSort:
		cl := c.classes[r.index]
		list.add(true, "A hero of %d HP, %d Fury and %d Clarity", cl.hp, cl.fury, cl.clarity)
		list.add(cl.calm != emptyKit, "%s", c.kitInWords(cl.calm.abilities))
		list.add(true, "in a Rage, %s", c.rageInWords(cl))
	case weaponSort:
		w := c.weapons[r.index]
		held = w.kit
		list.add(true, "A weapon that adds a d%d to a hit or a block, with %s", w.die, notation.Plural(w.uses, "use"))
		list.add(w.targets > 1, "a hit may strike %d targets", w.targets)
		list.add(w.pierce, "a hit ignores armor")
	case comboSort:
		co := c.combos[r.index]
		held = co.kit
		list.add(true, "Spends %s from the Meter for %s damage to %s",
			co.needs(), co.damage, notation.Plural(co.targets, "goon"))
		if co.class != nil {
			list.add(true, "only for the %s class", co.class.name)
		}
	case propSort:
		p := c.propKinds[r.index]
		list.add(p.die > 0, "An item on the field that adds a d%d to one hit, and then is gone", p.die)
		list.add(p.hp > 0, "A container of %d HP", p.hp)
		list.add(p.hp > 0 && p.drops == randomDrop, "broken, it drops a pipe, a knife or a turkey")
		list.add(p.hp > 0 && p.drops != randomDrop && p.drops != none, "broken, it drops a %s", c.dropName(p.drops))
	}
	list.add(held != emptyKit, "%s", c.kitInWords(held.abilities))
	return strings.Join(list, "; ") + "."
}

func several(thing string, n int) string {
	if n == 1 {
		return thing
	}
	return fmt.Sprintf("%s x%d", thing, n)
}
