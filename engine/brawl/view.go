package brawl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Name(seat int) string     { return s.fighters[seat].name }
func (s *state) Alias(seat int) string    { return s.Name(seat) }
func (s *state) SideName(side int) string { return [...]string{"heroes", "goons"}[side] }
func (s *state) Standing(seat int) bool   { return s.fighters[seat].standing() }
func (s *state) Automatic(seat int) bool  { return s.Side(seat) == goons }

func (s *state) Fighter(seat int) engine.Object {
	f := &s.fighters[seat]
	fields := engine.Object{
		engine.F("name", engine.Text(f.name)), engine.F("team", engine.Text(s.SideName(s.Side(seat)))),
		engine.F("hp", engine.Int(f.hp)), engine.F("max_hp", engine.Int(f.fullHP())), engine.F("out", engine.Bool(!f.standing())),
	}
	if s.definesAbilities() {
		names := engine.List{}
		for _, a := range s.abilitiesOf(f, f.weapon) {
			names = append(names, engine.Text(a.name))
		}
		fields = append(fields, engine.F("abilities", names), engine.F("stunned", engine.Bool(f.stunned)))
	}
	if !f.isHero() {
		return append(fields,
			engine.F("dead", engine.Bool(f.dead)), engine.F("kind", engine.Text(f.kind.name)), engine.F("power", engine.Text(f.kind.power())),
			engine.F("armor", engine.Int(f.kind.armor)), engine.F("resilient", engine.Bool(f.kind.resilient)), engine.F("strikes_all", engine.Bool(f.kind.all)))
	}
	ranks := make(engine.Object, len(skills))
	for i, skill := range skills {
		ranks[i] = engine.F(skill, engine.Int(f.skills[i]))
	}
	var weapon engine.Value
	if f.weapon != none {
		weapon = engine.Text(s.weapons[f.weapon].name)
	}
	return append(fields,
		engine.F("class", engine.Text(f.class.name)), engine.F("fury", engine.Int(f.fury)), engine.F("rage_dice", engine.Int(f.rageDice)),
		engine.F("clarity", engine.Int(f.clarity)), engine.F("rage", engine.Bool(f.rage)), engine.F("meter", engine.Ints(f.meter.faces())),
		engine.F("weapon", weapon), engine.F("uses", engine.Int(f.uses)), engine.F("skills", ranks))
}

func (c *content) definesAbilities() bool {
	return slices.ContainsFunc(c.definitions, func(d definition) bool { return d.sort == abilitySort })
}

func (s *state) Situation(seat int) engine.Object {
	var incoming, outgoing engine.Value
	switch s.phase {
	case blocking:
		incoming = engine.Object{
			engine.F("kind", engine.Text("strike")), engine.F("from", engine.Text(s.Name(s.striker))),
			engine.F("target", engine.Text(s.Name(seat))), engine.F("damage", engine.Int(s.fighters[seat].incoming)),
		}
	case hitting:
		target := s.aimed[0].target
		outgoing = engine.Object{
			engine.F("target", engine.Text(s.targetName(target))), engine.F("damage", engine.Int(s.blow.damage)),
			engine.F("short", engine.Int(max(0, s.toFell(target, s.blow.pierce)-s.blow.damage))),
		}
	}
	ground := engine.List{}
	for _, item := range s.lying() {
		ground = append(ground, engine.Text(item))
	}
	return engine.Object{engine.F("incoming", incoming), engine.F("hit", outgoing), engine.F("ground", ground)}
}

// lying names each item on the field.
func (s *state) lying() (items []string) {
	for _, w := range s.ground {
		items = append(items, s.weapons[w].name)
	}
	for _, kind := range s.items {
		items = append(items, s.propKinds[kind].name)
	}
	return items
}

func (s *state) Asking() string {
	if !s.Next().Need.IsChoice() {
		return ""
	}
	return [...]string{
		heroesTurn: "action", hitting: "boost", dropping: "drop", healing: "heal",
		retaliating: "strike", blocking: "block", goonsTurn: "strike", keeping: "keep",
	}[s.phase]
}

func (s *state) Question() string {
	step := s.Next()
	switch step.Need {
	case engine.Roll:
		return s.rollInWords()
	case engine.Setup:
		return "A fight needs a hero and a goon standing, as in \"hero Guy dragon\" and \"goon puncher x4\"."
	case engine.Over:
		return "Now come checks, \"rest\", or \"fight\" for the next one."
	}
	f := &s.fighters[step.Seat]
	switch s.phase {
	case hitting:
		return s.hitInWords(f)
	case dropping:
		return s.targetName(s.owed[0]) + " is broken, and its drop must be rolled."
	case healing:
		return f.name + " must heal a hero with the turkey."
	case retaliating:
		return fmt.Sprintf("%s survives and strikes back at %s first.", f.name, s.Name(s.attacker))
	case blocking:
		return s.strikeInWords(f)
	case goonsTurn:
		return "The goons' turn: still to strike, " + s.dueInWords() + "."
	case keeping:
		if !f.waiting {
			return "The refill is due."
		}
		return fmt.Sprintf("%s may keep faces of the Meter %s before the refill.", f.name, f.meter)
	}
	var standing []string
	for _, set := range s.goonSets((*fighter).likeness) {
		if set[0].standing() {
			standing = append(standing, set.name())
		}
	}
	text := fmt.Sprintf("%s to act, against %s.", s.dueInWords(), notation.And(standing))
	if !f.hasFury() {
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

func (s *state) rollInWords() string {
	d, h := s.roll.deed, s.roll.handfuls[s.roll.at]
	switch {
	case d.kind == drop:
		return s.targetName(d.target) + "'s drop"
	case h.word != "":
		return s.Name(d.actor) + "'s " + h.word + s.aimInWords(d)
	}
	return s.Name(d.actor) + "'s " + verbs[d.kind] + s.aimInWords(d)
}

// aimInWords says at whom the dice of a deed are thrown, as in " on Cutter1".
func (s *state) aimInWords(d deed) string {
	switch {
	case d.kind == hit || d.kind == boost:
		var names []string
		for _, p := range s.aimed {
			names = append(names, s.targetName(p.target))
		}
		return " on " + notation.And(names)
	case d.kind == block:
		return " against " + s.Name(s.striker)
	case d.kind == heal:
		return " for " + s.Name(d.target)
	case d.kind == strike && s.fighters[d.actor].kind.all && s.count(heroes) > 1:
		return " at every hero"
	case d.kind == strike:
		return " at " + s.Name(d.target)
	}
	return ""
}

func (s *state) hitInWords(f *fighter) string {
	var fates []string
	for _, p := range s.aimed {
		name, short := s.targetName(p.target), s.toFell(p.target, s.blow.pierce)-s.blow.damage
		switch {
		case short <= 0:
			fates = append(fates, "fells "+name)
		case p.target < firstProp && s.endsStunned(p.target):
			fates = append(fates, fmt.Sprintf("is %d short of felling %s", short, name))
		case p.target >= firstProp:
			fates = append(fates, fmt.Sprintf("is %d short of breaking %s", short, name))
		default:
			fates = append(fates, fmt.Sprintf("is %d short of felling %s, who would strike back", short, name))
		}
	}
	text := fmt.Sprintf("As it stands, %d %s.", s.blow.damage, notation.And(fates))
	if s.mayShift() {
		text += fmt.Sprintf(" Each of %s may shift by 1.", notation.PrintFaces(s.entering))
	}
	return text + clarityWarning(f)
}

// endsStunned reports whether a goon will be stunned once the hit has landed as it stands.
func (s *state) endsStunned(seat int) bool {
	hero := &s.fighters[s.attacker]
	hurts := s.blow.damage > s.toFell(seat, s.blow.pierce)-s.hpOf(seat)
	stuns := slices.ContainsFunc(s.abilitiesOf(hero, s.blow.weapon), func(a *ability) bool {
		return a.stun && a.fires(onHit, hero.factsWith(s.blow.dice))
	})
	return s.fighters[seat].stunned || hurts && stuns
}

func (s *state) strikeInWords(f *fighter) string {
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

func (s *state) Summary() string {
	step := s.Next()
	if step.Need == engine.Setup {
		return "set-up"
	} else if step.Need == engine.Over {
		return "between fights"
	}
	f := &s.fighters[step.Seat]
	if !f.isHero() {
		return f.name + " strikes"
	}
	parts := []string{fmt.Sprintf("%s %dhp %s", f.name, f.hp, poolInWords(f))}
	if f.clarity > 0 {
		parts = append(parts, fmt.Sprintf("%dd4", f.clarity))
	}
	if f.rage {
		parts = append(parts, "RAGE")
	}
	if s.phase != heroesTurn {
		parts = append(parts, "| "+s.Asking()+"?")
	}
	return strings.Join(parts, " ")
}
