package brawl

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A menuBuilder describes one seat's moves as forms. Its slots are in forms_slots.go.
type menuBuilder struct {
	s     *state
	seat  int
	f     *fighter
	lists engine.Lists
	menu  *engine.Menu
}

func (s *state) Menu(seat int, lists engine.Lists) (menu engine.Menu) {
	mb := menuBuilder{s: s, seat: seat, f: &s.fighters[seat], lists: lists, menu: &menu}
	isQuiet := s.betweenFights() && s.roll.left == 0 && len(s.picks) == 0
	isFree := isQuiet && mb.f.isHero() && mb.f.standing() // to act out of turn
	if s.mayChoose(seat) {
		mb.offerDue()
	} else if isFree {
		mb.offerGrab()
	}
	if isFree {
		mb.offerCheck()
	}
	return menu
}

func (mb menuBuilder) offerDue() {
	switch mb.s.phase {
	case heroesTurn:
		mb.offerActions()
	case hitting:
		mb.offerFollowUps()
	case dropping:
		mb.menu.Add(verbForm(drop, "", fixedDice(1, 6)))
	case healing:
		mb.menu.Add(verbForm(heal, "", mb.heroSlot(), fixedDice(1, 6)))
	case retaliating, goonsTurn:
		mb.offerStrike()
	case blocking:
		mb.offerBlocks()
	case keeping:
		mb.offerKeep()
	}
}

func verbForm(kind deedKind, note string, slots ...engine.Slot) engine.Form {
	return engine.Form{Verb: verbs[kind], Label: verbs[kind], Note: note, Slots: slots}
}

func (mb menuBuilder) offerActions() {
	rested := *mb.f // The first action gives back what checks took.
	rested.recover()
	mb.f = &rested
	if rested.hasFury() {
		mb.offerHits(none)
		if rested.weapon != none {
			mb.offerHits(rested.weapon)
		}
	} else {
		mb.menu.Allows(verbs[hit], fmt.Errorf("%s has no Fury left", rested.name))
	}
	mb.offerCombos()
	if mb.s.ready(mb.f) {
		mb.offerGrab()
		mb.menu.Add(verbForm(wait, "lets others act first; if every hero waits, the turn ends"))
	}
	mb.menu.Add(engine.Form{Verb: "end", Label: "end the turn", Note: "ends the heroes' turn"})
}

// offerHits offers the hits with a weapon, which may be none. A hit takes at least one die,
// so one with Rage dice alone has a form of its own.
func (mb menuBuilder) offerHits(weapon int) {
	form := mb.hitForm(weapon)
	mod := mb.s.hitModifier(mb.f, weapon, 0)
	targets := engine.OneOf(engine.TargetSlot, "target")
	targets.Shared = mb.targetList(attack{bonus: mod.damage, pierce: mod.pierce, hitsContainers: true})
	var extras []engine.Slot
	if weapon != none {
		form.Label += " with the " + mb.s.weapons[weapon].name
		targets.Max = min(mb.s.weapons[weapon].targets, targets.Len())
		extras = append(extras, mb.weaponSlot(""))
	}
	if len(mb.s.items) > 0 {
		extras = append(extras, mb.itemSlot().Optional())
	}
	rage := mb.poolSlot("Rage dice", mb.f.rageDice, 4, "")
	if mb.f.fury > 0 {
		form.Slots = []engine.Slot{targets, mb.poolSlot("Fury dice", mb.f.fury, 6, "")}
		if mb.f.rageDice > 0 {
			form.Slots = append(form.Slots, rage.Optional())
		}
		form.Slots = append(form.Slots, extras...)
		mb.menu.Add(form)
	}
	if mb.f.rageDice > 0 {
		form.Label += ", Rage dice only"
		form.Slots = append([]engine.Slot{targets, rage}, extras...)
		mb.menu.Add(form)
	}
}

// hitForm returns a hit without its slots. It names the record's own abilities that bear on it.
func (mb menuBuilder) hitForm(weapon int) engine.Form {
	form := verbForm(hit, "")
	fewestDice := map[ability.Conditions]int{ability.Pair: 2, ability.Run: 3}
	var labels []string
	for _, a := range mb.s.abilitiesOf(mb.f, weapon) {
		bearsOnHit := a.On == onHit || a.On == onAttack
		hasDice := mb.f.fury+mb.f.rageDice >= fewestDice[a.If]
		isCertain := a.If&^mb.f.conditionsWith(0) == 0
		switch {
		case a.isBuiltIn() || !mb.mayFire(a) || !bearsOnHit || !hasDice:
			continue
		case isCertain:
			labels = append(labels, a.label())
		case a.If&ability.OfTheDice != 0:
			labels = append(labels, a.label()+" if "+a.If.String())
		default:
			continue
		}
		form.Abilities = append(form.Abilities, mb.gloss(a))
	}
	if labels != nil {
		form.Note = "with " + notation.And(labels)
	}
	return form
}

func (mb menuBuilder) mayFire(a *trait) bool { return a.IsOpen(mb.f.marks) && !a.isUsedUp(mb.f.marks) }

func (mb menuBuilder) gloss(a *trait) engine.Gloss {
	return engine.Gloss{Name: a.Name, Meaning: notation.Capitalised(mb.s.abilityInWords(a)) + "."}
}

func (mb menuBuilder) offerCombos() {
	for _, c := range mb.s.combos {
		verb := notation.Quote(c.name)
		if mb.s.noMeter || !mb.f.knows(c) || !mb.menu.Allows(verb, mb.s.whyNoCombo(mb.f, c, 0)) {
			continue
		}
		targets := engine.OneOf(engine.TargetSlot, "target")
		targets.Shared = mb.targetList(attack{})
		targets.Max = min(c.targets, targets.Len())
		faces := engine.OneOf(engine.FaceSlot, "faces")
		for i := range c.forms() {
			if mb.f.meter.holds(c.form(i)) {
				faces.Own = append(faces.Own, engine.Candidate{Text: c.form(i).String()})
			}
		}
		mb.menu.Add(mb.comboForm(c, engine.Form{Verb: verb, Label: c.name, Slots: []engine.Slot{targets, faces}}))
	}
}

// comboForm adds to a combo's form what it does.
func (mb menuBuilder) comboForm(c *combo, form engine.Form) engine.Form {
	damage := c.damage
	damage.plus += mb.f.comboModifier(c, 0).damage
	if damage.dice > 0 {
		form.Slots = append(form.Slots, fixedDice(damage.dice, damage.sides))
	} else {
		damage.plus = max(0, damage.plus)
	}
	form.Note = damage.String() + " damage"
	var names []string
	for _, a := range c.kit.abilities {
		if mb.mayFire(a) {
			names = append(names, notation.Capitalised(a.Name))
			form.Abilities = append(form.Abilities, mb.gloss(a))
		}
	}
	if names != nil {
		form.Note += ", with " + notation.And(names)
	}
	return form
}

func (mb menuBuilder) offerGrab() {
	weapons := engine.OneOf(engine.WordSlot, "weapon")
	for i, w := range mb.s.ground {
		if name := mb.s.weapons[w].name; slices.Index(mb.s.ground, w) == i {
			weapons.Own = append(weapons.Own, engine.Candidate{Text: notation.Quote(name), Name: name})
		}
	}
	if weapons.Own == nil {
		return
	}
	form := verbForm(grab, "free; to use it, name it in a hit or a block", weapons)
	if mb.f.weapon != none {
		form.Warning = "loses the " + mb.s.weapons[mb.f.weapon].name + " in hand"
	}
	mb.menu.Add(form)
}

func (mb menuBuilder) offerFollowUps() {
	if mb.menu.Allows(verbs[boost], mb.lackOfClarity()) {
		mb.menu.Add(verbForm(boost, "", mb.claritySlot("adds")))
	}
	if mb.s.maySplit() {
		mb.offerKick()
	} else if mb.f.kit().canSplit && !mb.s.noKick {
		mb.menu.Allows(verbs[kick], mb.s.whyNoKick(0))
	}
	if mb.s.mayShift() {
		mb.offerShift()
	}
	form := verbForm(land, fmt.Sprintf("fells %d", mb.s.fells(deed{kind: land})))
	form.Closes = true
	mb.menu.Add(form)
}

func (mb menuBuilder) lackOfClarity() error {
	if mb.f.clarity > 0 {
		return nil
	}
	return fmt.Errorf("%s has no Clarity left", mb.f.name)
}

func (mb menuBuilder) offerKick() {
	blow := mb.s.blow
	targets := engine.OneOf(engine.TargetSlot, "target", mb.targets(attack{pierce: blow.pierce, hitsContainers: true})...)
	targets.Max = min(blow.poolDice, blow.damage, len(targets.Own))
	targets.Total = blow.damage
	for i := range targets.Own {
		targets.Own[i].Required = targets.Own[i].Name == mb.s.targetName(mb.s.aimed[0].target)
	}
	note := fmt.Sprintf("%d may be split in any way among up to %d targets", blow.damage, targets.Max)
	form := verbForm(kick, note, targets)
	form.Examples = mb.examples(kick, func(d deed) string { return fmt.Sprintf("fells %d", mb.s.fells(d)) })
	mb.menu.Add(form)
}

func (mb menuBuilder) offerShift() {
	form := verbForm(shift, "each die may move by 1")
	for _, face := range mb.s.entering {
		slot := engine.OneOf(engine.FaceSlot, "the "+strconv.Itoa(face))
		for _, to := range []int{face, face - 1, face + 1} {
			if 1 <= to && to <= len(meter{}) {
				slot.Own = append(slot.Own, engine.Candidate{Text: strconv.Itoa(to)})
			}
		}
		form.Slots = append(form.Slots, slot)
	}
	form.Examples = mb.examples(shift, func(d deed) string { return "makes " + mb.s.combos[d.combo].name })
	if form.Examples == nil {
		form.Examples = []engine.Example{{Line: "shift " + notation.PrintFaces(mb.s.entering), Note: "as they fell"}}
	}
	mb.menu.Add(form)
}

// examples returns the useful moves of one kind, which are those that Legal lists.
func (mb menuBuilder) examples(kind deedKind, note func(deed) string) (examples []engine.Example) {
	for _, a := range mb.s.Legal(mb.seat, nil) {
		if d := unpack(a); d.kind == kind {
			examples = append(examples, engine.Example{Line: mb.s.Label(a), Note: note(d)})
		}
	}
	return examples
}

func (mb menuBuilder) offerStrike() {
	form := verbForm(strike, "")
	switch {
	case mb.f.kind.all:
		form.Note = "at every hero"
	case mb.s.phase == retaliating:
		form.Slots = append(form.Slots, engine.OneOf(engine.TargetSlot, "target", mb.candidate(mb.s.attacker)))
	default:
		form.Slots = append(form.Slots, mb.heroSlot())
	}
	form.Slots = append(form.Slots, fixedDice(mb.f.kind.dice, mb.f.kind.sides))
	mb.menu.Add(form)
}

// offerBlocks gives each means of blocking a form, in which those after it may be added.
func (mb menuBuilder) offerBlocks() {
	var means []engine.Slot
	if mb.f.incoming > 0 && mb.menu.Allows(verbs[block], mb.s.whyNoBlock(0)) {
		if mb.f.clarity > 0 {
			means = append(means, mb.claritySlot("saves"))
		}
		if mb.f.mayBlockWithFury() {
			means = append(means, mb.poolSlot("Fury die", 1, 6, "saves"))
		}
		if mb.f.mayBlockWithWeapon() {
			means = append(means, mb.weaponSlot("saves"))
		}
		if means == nil {
			mb.menu.Allows(verbs[block], mb.lackOfClarity())
		}
	}
	for i, first := range means {
		form := verbForm(block, "", first)
		form.Label += " with the " + first.Label
		for _, added := range means[i+1:] {
			form.Slots = append(form.Slots, added.Optional())
		}
		mb.menu.Add(form)
	}
	form := verbForm(take, "")
	form.Closes = true
	if mb.f.incoming >= mb.f.hp {
		form.Warning = "puts " + mb.f.name + " out"
	}
	mb.menu.Add(form)
}

func (mb menuBuilder) offerKeep() {
	if mb.f.waiting && mb.f.meter.size() > 0 {
		faces := engine.OneOf(engine.FaceSlot, "faces")
		for _, face := range mb.f.meter.faces() {
			faces.Own = append(faces.Own, engine.Candidate{Text: strconv.Itoa(face), Cost: 1})
		}
		faces.Max = len(faces.Own)
		form := verbForm(keep, "any faces of the Meter may be kept", faces)
		form.Examples = mb.examples(keep, func(d deed) string {
			if d.planned {
				return "towards " + mb.s.combos[d.combo].name
			}
			return "all; kept dice stay out of the pool"
		})
		mb.menu.Add(form)
	}
	mb.menu.Add(engine.Form{Verb: "refill", Label: "keep nothing", Closes: true})
}

func (mb menuBuilder) offerCheck() {
	difficulty := engine.Slot{Kind: engine.NumberSlot, Label: "difficulty", Min: 1, Max: 1, From: 1, To: maxHP}
	used := engine.OneOf(engine.WordSlot, "skill")
	used.Max = len(trial{}.skills)
	for i, skill := range skills {
		used.Own = append(used.Own, engine.Candidate{Text: skill, Note: fmt.Sprintf("rank %d", mb.f.skills[i])})
	}
	form := verbForm(check, "any difficulty, one or two skills, and up to two pool dice", difficulty, used)
	if added := mb.addedDiceSlot(); added.Own != nil {
		form.Slots = append(form.Slots, added.Optional())
	}
	best := slices.Index(mb.f.skills[:], slices.Max(mb.f.skills[:]))
	form.Examples = []engine.Example{{Line: "check dn=5 " + skills[best]}}
	mb.menu.Add(form)
}

// label returns an ability's name, with its change to the damage if it has one.
func (a *trait) label() string {
	if a.damage == 0 {
		return notation.Capitalised(a.Name)
	}
	return fmt.Sprintf("%s %+d", notation.Capitalised(a.Name), a.damage)
}
