package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
)

// A viewer shows a state without changing it: as scripts' fields, a board, sheets and portraits.
type viewer struct{ s *state }

func (vw viewer) fighterFields(seat int) engine.Object {
	f := &vw.s.fighters[seat]
	fields := engine.Object{
		engine.F("name", engine.Text(f.name)),
		engine.F("team", engine.Text(vw.s.SideName(vw.s.Side(seat)))),
		engine.F("hp", engine.Int(f.hp)),
		engine.F("max_hp", engine.Int(f.fullHP())),
		engine.F("out", engine.Bool(!f.standing())),
	}
	if vw.s.definesAbilities() {
		names := engine.List{}
		for _, a := range vw.s.abilitiesOf(f, f.weapon) {
			names = append(names, engine.Text(a.name))
		}
		fields = append(fields, engine.F("abilities", names), engine.F("stunned", engine.Bool(f.stunned)))
	}
	if !f.isHero() {
		return append(fields,
			engine.F("dead", engine.Bool(f.dead)),
			engine.F("kind", engine.Text(f.kind.name)),
			engine.F("power", engine.Text(f.kind.power())),
			engine.F("armor", engine.Int(f.kind.armor)),
			engine.F("resilient", engine.Bool(f.kind.resilient)),
			engine.F("strikes_all", engine.Bool(f.kind.all)))
	}
	ranks := make(engine.Object, len(skills))
	for i, skill := range skills {
		ranks[i] = engine.F(skill, engine.Int(f.skills[i]))
	}
	var weapon engine.Value
	if f.weapon != none {
		weapon = engine.Text(vw.s.weapons[f.weapon].name)
	}
	return append(fields,
		engine.F("class", engine.Text(f.class.name)),
		engine.F("fury", engine.Int(f.fury)),
		engine.F("rage_dice", engine.Int(f.rageDice)),
		engine.F("clarity", engine.Int(f.clarity)),
		engine.F("rage", engine.Bool(f.rage)),
		engine.F("meter", engine.Ints(f.meter.faces())),
		engine.F("weapon", weapon),
		engine.F("uses", engine.Int(f.uses)),
		engine.F("skills", ranks))
}

func (c *content) definesAbilities() bool {
	return slices.ContainsFunc(c.definitions, func(d definition) bool { return d.sort == abilitySort })
}

func (vw viewer) situation(seat int) engine.Object {
	var incoming, outgoing engine.Value
	switch vw.s.phase {
	case blocking:
		incoming = engine.Object{
			engine.F("kind", engine.Text("strike")),
			engine.F("from", engine.Text(vw.s.Name(vw.s.striker))),
			engine.F("target", engine.Text(vw.s.Name(seat))),
			engine.F("damage", engine.Int(vw.s.fighters[seat].incoming)),
		}
	case hitting:
		target := vw.s.aimed[0].target
		outgoing = engine.Object{
			engine.F("target", engine.Text(vw.s.targetName(target))),
			engine.F("damage", engine.Int(vw.s.blow.damage)),
			engine.F("short", engine.Int(max(0, vw.s.toFell(target, vw.s.blow.pierce)-vw.s.blow.damage))),
		}
	}
	ground := engine.List{}
	for _, item := range vw.lying() {
		ground = append(ground, engine.Text(item))
	}
	return engine.Object{engine.F("incoming", incoming), engine.F("hit", outgoing), engine.F("ground", ground)}
}

// lying names each item on the field.
func (vw viewer) lying() (items []string) {
	for _, w := range vw.s.ground {
		items = append(items, vw.s.weapons[w].name)
	}
	for _, kind := range vw.s.items {
		items = append(items, vw.s.propKinds[kind].name)
	}
	return items
}
