package brawl

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file writes content back as statements, and follows what refers to what.

// definitions lists what is defined. Where goons and abilities summon and hold each other in a ring,
// one of them has to come before a thing that it names.
func (wr writer) definitions() []engine.Definition {
	var all []ref
	for _, of := range []sort{weaponSort, classSort, goonSort, comboSort, propSort, abilitySort} {
		for index := range wr.s.namesOfSort(of) {
			if r := (ref{of, index}); wr.s.isBuiltIn(r) {
				all = append(all, r)
			}
		}
	}
	for _, d := range wr.s.definitions {
		all = append(all, d.ref)
	}
	var definitions []engine.Definition
	for _, r := range withNeeds(all, wr.s.namedBy) {
		d := engine.Definition{
			Sort: sorts[r.sort], Name: wr.s.nameOf(r), Statement: wr.s.statementOf(r), Meaning: wr.s.meaningOf(r),
			BuiltIn: wr.s.isBuiltIn(r), Unnamed: r.sort == comboSort || wr.s.mayDropByChance(r),
		}
		for _, need := range wr.s.namedBy(r) {
			d.Needs = append(d.Needs, wr.s.nameOf(need))
		}
		definitions = append(definitions, d)
	}
	return definitions
}

func (c *content) nameOf(r ref) string { return c.namesOfSort(r.sort)[r.index] }

func (c *content) isBuiltIn(r ref) bool {
	return !slices.ContainsFunc(c.definitions, func(d definition) bool { return d.ref == r })
}

// withNeeds returns some things and all that they need, each once and after its needs.
func withNeeds(things []ref, needsOf func(ref) []ref) (ordered []ref) {
	seen := map[ref]bool{}
	var visit func([]ref)
	visit = func(refs []ref) {
		for _, r := range refs {
			if !seen[r] {
				seen[r] = true
				visit(needsOf(r))
				ordered = append(ordered, r)
			}
		}
	}
	visit(things)
	return ordered
}

// needsOf returns what a thing brings into play.
func (c *content) needsOf(r ref) (needs []ref) {
	held := emptyKit
	drops := none
	switch r.sort {
	case goonSort:
		held = c.goons[r.index].kit
		drops = c.goons[r.index].drops
	case classSort:
		held = c.classes[r.index].raging
	case weaponSort:
		held = c.weapons[r.index].kit
	case propSort:
		drops = c.propKinds[r.index].drops
	case comboSort:
		held = c.combos[r.index].kit
	case abilitySort:
		a := c.abilities[r.index]
		if kind := a.Amounts[summonEffect]; kind > 0 {
			needs = append(needs, ref{goonSort, kind - 1})
		}
		needs = append(needs, c.statusRefs(a.NamedStatuses())...)
	case statusSort:
		for _, name := range c.statuses[r.index].Abilities {
			needs = append(needs, ref{abilitySort, slices.Index(c.abilityNames(), name)})
		}
	}
	if drops >= 0 {
		needs = append(needs, ref{weaponSort, drops})
	}
	for _, a := range held.abilities {
		needs = append(needs, ref{abilitySort, slices.Index(c.abilities, a)})
	}
	return needs
}

// statusRefs leaves out the statuses that are only words.
func (c *content) statusRefs(names []string) (refs []ref) {
	for _, name := range names {
		if i := notation.Exact(name, c.statusNames()); i >= 0 {
			refs = append(refs, ref{statusSort, i})
		}
	}
	return refs
}

// namedBy returns what a thing's whole statement refers to.
func (c *content) namedBy(r ref) []ref {
	names := c.needsOf(r)
	if r.sort == comboSort && c.combos[r.index].class != nil {
		names = append(names, ref{classSort, c.combos[r.index].class.index})
	}
	if r.sort == classSort && len(c.classes[r.index].models) > 0 {
		names = append(names, ref{classSort, c.classes[r.index].model()})
	}
	return names
}

// broughtBy returns the things that a fighter has: statuses, and a kind, or a class, a weapon and combos.
func (c *content) broughtBy(f *fighter) (things []ref) {
	for _, held := range f.marks.Statuses() {
		things = append(things, c.statusRefs([]string{held.Name})...)
	}
	if !f.isHero() {
		return append(things, ref{goonSort, notation.Exact(f.kind.name, c.goonNames())})
	}
	things = append(things, ref{classSort, f.class.index})
	if f.weapon != none {
		things = append(things, ref{weaponSort, f.weapon})
	}
	for i, co := range c.combos {
		if f.knows(co) {
			things = append(things, ref{comboSort, i})
		}
	}
	return things
}

// userOf names a fighter or a prop that has brought a thing into play, or returns "".
// A combo is not in play until the fight begins.
func (s *state) userOf(r ref) string {
	brings := func(things ...ref) bool {
		things = slices.DeleteFunc(things, func(thing ref) bool { return thing.sort == comboSort && !s.begun })
		return slices.Contains(withNeeds(things, s.needsOf), r)
	}
	for _, f := range slices.Concat(s.fighters, s.bench) {
		if brings(s.broughtBy(&f)...) {
			return f.name
		}
	}
	for _, prop := range s.props {
		if brings(ref{propSort, prop.kind}) {
			return prop.name
		}
	}
	var lying []ref
	for _, w := range s.ground {
		lying = append(lying, ref{weaponSort, w})
	}
	for _, item := range s.items {
		lying = append(lying, ref{propSort, item})
	}
	for _, thing := range lying {
		if brings(thing) {
			return "the " + s.nameOf(thing) + " on the field"
		}
	}
	if s.phase == hitting && s.blow.weapon != none && brings(ref{weaponSort, s.blow.weapon}) {
		return s.Name(s.attacker) // The hit has broken it.
	}
	return ""
}

// statementOf returns the statement that defines a thing as it is now.
func (c *content) statementOf(r ref) notation.Clause {
	var list settingList
	switch r.sort {
	case goonSort:
		g := c.goons[r.index]
		list.count("hp", g.hp, none)
		list.add(true, notation.Set("power", g.power()))
		list.count("armor", g.armor, 0)
		list.add(g.resilient, notation.Name("resilient"))
		list.add(g.all, notation.Set("strikes", "all"))
		list.add(g.drops != none, notation.Set("drops", c.dropName(g.drops)))
		list.kit("abilities", g.kit, emptyKit)
	case classSort:
		list = c.classSettings(c.classes[r.index])
	case weaponSort:
		w := c.weapons[r.index]
		list.add(true, dieArg(w.die))
		list.count("uses", w.uses, none)
		list.count("targets", w.targets, 1)
		list.add(w.pierce, notation.Name("pierce"))
		list.kit("abilities", w.kit, emptyKit)
	case comboSort:
		co := c.combos[r.index]
		list.add(co.faces.size() > 0, notation.Set("faces", co.faces.setting()))
		list.count("run", co.run, 0)
		list.count("kind", co.kind, 0)
		list.add(true, notation.Set("damage", co.damage.String()))
		list.count("targets", co.targets, 1)
		if co.class != nil {
			list.add(true, notation.Set("class", co.class.name))
		}
		list.kit("abilities", co.kit, emptyKit)
	case abilitySort:
		list = language.Written(&c.abilities[r.index].Ability, c.scope())
	case statusSort:
		list = c.statuses[r.index].Written()
	case propSort:
		p := c.propKinds[r.index]
		list.count("hp", p.hp, 0)
		list.add(p.hp > 0, notation.Set("drops", c.dropName(p.drops)))
		list.add(p.die > 0, dieArg(p.die))
	}
	statement := notation.Say("define", notation.Name(sorts[r.sort]), notation.Name(c.nameOf(r)))
	statement.Add(list...)
	return statement
}

func (c *content) classSettings(cl *class) (list settingList) {
	list.count("hp", cl.hp, none)
	list.count("fury", cl.fury, none)
	list.count("clarity", cl.clarity, none)
	model := &class{calm: emptyKit, rageOnly: emptyKit}
	hasCombos := slices.ContainsFunc(c.combos[:builtInCombos], func(co *combo) bool {
		return co.class != nil && co.class.index == cl.index
	})
	switch {
	case len(cl.models) > 0:
		model = c.classes[cl.model()]
	case hasCombos && cl.index < builtInClasses:
		model = cl // Only like= lends a copy the built-in combos.
	}
	list.add(model.name != "", notation.Set("like", model.name))
	list.kit("abilities", cl.calm, model.calm)
	list.kit("rage", cl.rageOnly, model.rageOnly)
	return list
}

func (c *content) dropName(drops int) string {
	if drops < 0 {
		return dropWords[-drops-1]
	}
	return c.weapons[drops].name
}

// A settingList gathers the settings that differ from what goes without saying.
type settingList []notation.Arg

func (list *settingList) add(applies bool, arg notation.Arg) {
	if applies {
		*list = append(*list, arg)
	}
}

func (list *settingList) count(key string, n, usual int) {
	list.add(n != usual, engine.IntSetting(key, n))
}

func (list *settingList) kit(key string, k, inherited *kit) {
	if k == emptyKit {
		list.add(inherited != emptyKit, notation.Set(key, "none"))
		return
	}
	list.add(true, notation.Set(key, strings.Join(k.names(), ",")))
}

func (k *kit) names() []string {
	return namesOf(k.abilities, func(a *trait) string { return a.Name })
}
