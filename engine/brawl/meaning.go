package brawl

import (
	"fmt"
	"strings"

	"github.com/bout/bout/notation"
)

// This file puts content into words.

var eventWords = [...]string{
	onAlways: "always",
	onAttack: "on each hit or combo",
	onHit:    "on a hit",
	onFell:   "on felling a foe",
	onStrike: "on a strike",
	onStruck: "when struck",
	onTurn:   "as the goons' turn starts",
	onDown:   "on going down",
}

var conditionWords = map[facts]string{
	evens:  " with all dice even",
	odds:   " with all dice odd",
	pair:   " with a pair among the dice",
	run:    " with three faces in a row",
	halfHP: ", at half HP or less",
}

// A phraseList gathers the phrases that apply.
type phraseList []string

func (list *phraseList) add(applies bool, format string, args ...any) {
	if applies {
		*list = append(*list, fmt.Sprintf(format, args...))
	}
}

func (a *ability) edgeInWords() (list phraseList) {
	list.add(a.damage != 0 && a.on != onStruck, "%+d damage", a.damage)
	list.add(a.damage > 0 && a.on == onStruck, "takes %d more", a.damage)
	list.add(a.damage < 0 && a.on == onStruck, "takes %d less", -a.damage)
	list.add(a.pierce && a.on == onHit, "ignores armor")
	list.add(a.pierce && a.on == onStrike, "cannot be blocked")
	list.add(a.split, `two or more dice may be split with "kick"`)
	list.add(a.kill, "the knock-out kills")
	return list
}

func (a *ability) harmInWords() (list phraseList) {
	list.add(a.harm > 0, "%d damage to every foe", a.harm)
	list.add(a.harmAll > 0, "%d damage to everyone else", a.harmAll)
	return list
}

// abilityInWords says when an ability fires and what it does.
func (c *content) abilityInWords(a *ability) string {
	return eventWords[a.on] + conditionWords[a.when] + ", " + c.effectsInWords(a)
}

func (c *content) effectsInWords(a *ability) string {
	list := a.edgeInWords()
	list.add(a.furyBlock, "may block with one Fury d6 a strike")
	list.add(a.fours, "every Clarity die is a 4")
	list.add(a.shift, "dice entering the Meter may shift by 1")
	list.add(a.woundRage, "Rage comes at half HP and not from Clarity")
	list.add(a.payback == allOfIt, "deals the damage back")
	list.add(a.payback > 0, "deals %d back", a.payback)
	list.add(a.heal > 0, "heals %d", a.heal)
	list.add(a.healAllies > 0, "heals each ally by %d", a.healAllies)
	list.add(a.fury > 0, "regains %s", notation.Plural(a.fury, "Fury die"))
	list.add(a.clarity > 0, "regains %s", notation.Plural(a.clarity, "Clarity die"))
	list.add(a.stun && (a.on == onHit || a.on == onStrike), "stuns whoever it hurts")
	list.add(a.stun && (a.on == onStruck || a.on == onDown), "stuns the attacker")
	list = append(list, a.harmInWords()...)
	if a.count > 0 {
		list.add(true, "summons %s", several(c.goons[a.summon].name, a.count))
	}
	list.add(a.note != "", "“%s”", a.note)
	list.add(a.isIdle(), "does nothing")
	return notation.And(list)
}

// kitInWords explains some abilities: the built-in as the published game does, and the others by name.
func (c *content) kitInWords(abilities []*ability) string {
	phrases := make([]string, len(abilities))
	for i, a := range abilities {
		phrases[i] = a.stockWords
		if a.stockWords == "" {
			phrases[i] = fmt.Sprintf("%s (%s)", title(a.name), c.abilityInWords(a))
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
		list.add(true, "%s", title(c.abilityInWords(c.abilities[r.index])))
	case goonSort:
		g := c.goons[r.index]
		held = g.kit
		list.add(true, "A goon of %d HP that strikes for %s", g.hp, g.power())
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
		list.add(true, "Spends %s from the Meter for %d damage to %s",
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
