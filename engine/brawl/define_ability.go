package brawl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/define"
	"github.com/bout/bout/notation"
)

// This file reads the definition of an ability or a status, and says who may hold an ability.
//
// It calls the parts of ability.Language.Define, and not Define itself, which works on an ability.Book. Here an
// ability is a trait that kits point to, so a revision must be handed out to its holders; count= is settled between
// reading and checking; and abilities share one list of definitions with the goons that they summon and that hold them.

func (c *content) scope() ability.Scope {
	return ability.Scope{Statuses: c.statusNames(), Named: c.goonNames()}
}

func (c *content) draftAbility(d *draft) []define.Setting {
	old, a := place(&c.abilities, d.index, trait{Ability: ability.Ability{Name: d.name}})
	a.stockWords = ""
	d.finish = func() error {
		if err := a.settleCount(d); err != nil {
			return err
		}
		if err := language.Finish(&a.Ability, c.scope(), d.at); err != nil {
			return err
		}
		a.derive()
		return c.handOut(old, a, d.nameAt)
	}
	return language.Settings(&a.Ability, c.scope())
}

// settleCount makes summon= and count= agree. A count of 0 takes the summons away, and a count of 1 is not written.
func (a *trait) settleCount(d *draft) error {
	count := &a.Amounts[countEffect]
	summons := a.Amounts[summonEffect] != 0
	switch {
	case d.gives("count") && *count == 0:
		a.Amounts[summonEffect] = 0
	case d.gives("count") && !summons && !d.gives("summon"):
		return engine.Illegal(d.at("count"), "count= says how many are summoned, and there is no summon=")
	case !summons || *count == 1:
		*count = 0
	}
	return nil
}

func (c *content) draftStatus(d *draft) []define.Setting {
	_, status := place(&c.statuses, d.index, ability.Status{Name: d.name})
	return status.Settings(c.abilityNames())
}

// refuseEffects explains an ability's effect that is given straight to something that holds abilities.
func (c *content) refuseEffects(d *draft, settings []define.Setting) error {
	for i, e := range language.Effects {
		events := e.On & heldEvents[d.sort]
		isOwn := slices.ContainsFunc(settings, func(s define.Setting) bool { return s.Key == e.Key })
		isForHeroes := d.sort == goonSort && slices.Contains(heroOnlyEffects, i)
		if !d.gives(e.Key) || isOwn || events == 0 || isForHeroes || i == countEffect {
			continue
		}
		arg := d.given[d.find(e.Key)]
		return notation.Errorf(notation.Invalid, arg.At,
			`%s is an ability's effect: first "define ability NAME on=%s %s", then give the %s abilities=NAME`,
			e.Key, language.EventWords(events)[0], arg.String(), sorts[d.sort])
	}
	return nil
}

// checkHolder refuses abilities that would never do anything for a sort of holder.
func (c *content) checkHolder(of sort, name string, k *kit, at int) error {
	for _, a := range k.abilities {
		if !heldEvents[of].Has(a.On) {
			return engine.Illegal(at, "the %s %s cannot hold %s, which is on=%s: a %[1]s's abilities are on=%[5]s",
				sorts[of], name, a.Name, language.Events[a.On].Word, define.Or(language.EventWords(heldEvents[of])))
		}
		for _, key := range heroOnlyEffects {
			if of == goonSort && a.Amounts[key] != 0 {
				return engine.Illegal(at, "the goon %s cannot hold %s: %s is for a class or a weapon",
					name, a.Name, language.Effects[key].Key)
			}
		}
		if of == comboSort && a.split {
			return engine.Illegal(at, "the combo %s cannot hold %s: split is for a hit", name, a.Name)
		}
	}
	return nil
}

// handOut gives a revised ability to all that hold the old one, which is nil for a new ability.
func (c *content) handOut(old, revised *trait, at int) (err error) {
	if old == nil {
		return nil
	}
	swap := func(of sort, name string, k *kit) *kit {
		k = k.replacing(old, revised)
		if err == nil {
			err = c.checkHolder(of, name, k, at)
		}
		return k
	}
	for i, g := range c.goons {
		if slices.Contains(g.kit.abilities, old) {
			_, g = place(&c.goons, i, goonKind{})
			g.kit = swap(goonSort, g.name, g.kit)
		}
	}
	for i, w := range c.weapons {
		if slices.Contains(w.kit.abilities, old) {
			_, w = place(&c.weapons, i, weapon{})
			w.kit = swap(weaponSort, w.name, w.kit)
		}
	}
	for i, co := range c.combos {
		if slices.Contains(co.kit.abilities, old) {
			_, co = place(&c.combos, i, combo{})
			co.kit = swap(comboSort, co.name, co.kit)
		}
	}
	for i, cl := range c.classes {
		if slices.Contains(cl.raging.abilities, old) {
			_, cl = place(&c.classes, i, class{})
			cl.equip(swap(classSort, cl.name, cl.calm), swap(classSort, cl.name, cl.rageOnly))
		}
	}
	return err
}

// kitSetting reads a list of abilities for a holder. One that starts with a plus sign adds to those that it holds.
func (c *content) kitSetting(key string, d *draft, field **kit) define.Setting {
	setting := define.SomeOf(key, c.abilityNames(), func(places []int) {
		abilities := make([]*trait, len(places))
		for i, at := range places {
			abilities[i] = c.abilities[at]
		}
		*field = newKit(abilities)
	})
	return define.Setting{Key: key, Read: func(arg notation.Arg) (notation.Arg, error) {
		held := *field
		list, adds := strings.CutPrefix(arg.Value, "+")
		if adds {
			arg.Value = strings.ReplaceAll(list, ",+", ",")
		}
		written, err := setting.Read(arg)
		if err != nil {
			return written, err
		}
		if adds {
			*field = newKit(slices.Concat(held.abilities, (*field).abilities))
			written.Value = "+" + written.Value
		}
		return written, c.checkHolder(d.sort, d.name, *field, arg.At)
	}}
}
