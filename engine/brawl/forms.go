package brawl

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A former describes one seat's moves as forms. Its slots are in forms_slots.go.
type former struct {
	s     *state
	seat  int
	f     *fighter
	lists engine.Lists
	menu  *engine.Menu
}

func (s *state) Menu(seat int, lists engine.Lists) (menu engine.Menu) {
	fm := former{s: s, seat: seat, f: &s.fighters[seat], lists: lists, menu: &menu}
	isFree := s.betweenFights() && s.roll.left == 0 && len(s.picks) == 0 && fm.f.isHero() && fm.f.standing()
	if s.mayChoose(seat) {
		fm.offerDue()
	} else if isFree {
		fm.offerGrab()
	}
	if isFree {
		fm.offerCheck()
	}
	return menu
}

func (fm former) offerDue() {
	switch fm.s.phase {
	case heroesTurn:
		fm.offerActions()
	case hitting:
		fm.offerFollowUps()
	case dropping:
		fm.menu.Add(verbForm(drop, "", fixedDice(1, 6)))
	case healing:
		fm.menu.Add(verbForm(heal, "", fm.heroSlot(), fixedDice(1, 6)))
	case retaliating, goonsTurn:
		fm.offerStrike()
	case blocking:
		fm.offerBlocks()
	case keeping:
		fm.offerKeep()
	}
}

func verbForm(kind deedKind, note string, slots ...engine.Slot) engine.Form {
	return engine.Form{Verb: verbs[kind], Label: verbs[kind], Note: note, Slots: slots}
}

func (fm former) offerActions() {
	rested := *fm.f // The first action gives back what checks took.
	rested.recover()
	fm.f = &rested
	if rested.hasFury() {
		fm.offerHits(none)
		if rested.weapon != none {
			fm.offerHits(rested.weapon)
		}
	} else {
		fm.menu.Allows(verbs[hit], fmt.Errorf("%s has no Fury left", rested.name))
	}
	fm.offerCombos()
	if fm.s.ready(fm.f) {
		fm.offerGrab()
		fm.menu.Add(verbForm(wait, "lets others act first; if every hero waits, the turn ends"))
	}
	fm.menu.Add(engine.Form{Verb: "end", Label: "end the turn", Note: "ends the heroes' turn"})
}

// offerHits offers the hits with a weapon, which may be none. A hit takes at least one die,
// so one with Rage dice alone has a form of its own.
func (fm former) offerHits(weapon int) {
	form := fm.hitForm(weapon)
	edge := fm.s.hitEdge(fm.f, weapon, 0)
	targets := engine.OneOf(engine.TargetSlot, "target")
	targets.Shared = fm.targetList(edge.damage, edge.pierce, true)
	var extras []engine.Slot
	if weapon != none {
		form.Label += " with the " + fm.s.weapons[weapon].name
		targets.Max = min(fm.s.weapons[weapon].targets, targets.Len())
		extras = append(extras, fm.weaponSlot(""))
	}
	if len(fm.s.items) > 0 {
		extras = append(extras, fm.itemSlot().Optional())
	}
	rage := fm.poolSlot("Rage dice", fm.f.rageDice, 4, "")
	if fm.f.fury > 0 {
		form.Slots = []engine.Slot{targets, fm.poolSlot("Fury dice", fm.f.fury, 6, "")}
		if fm.f.rageDice > 0 {
			form.Slots = append(form.Slots, rage.Optional())
		}
		form.Slots = append(form.Slots, extras...)
		fm.menu.Add(form)
	}
	if fm.f.rageDice > 0 {
		form.Label += ", Rage dice only"
		form.Slots = append([]engine.Slot{targets, rage}, extras...)
		fm.menu.Add(form)
	}
}

// hitForm returns a hit without its slots. It names the record's own abilities that bear on it.
func (fm former) hitForm(weapon int) engine.Form {
	form := verbForm(hit, "")
	fewestDice := map[ability.Conditions]int{ability.Pair: 2, ability.Run: 3}
	var labels []string
	for _, a := range fm.s.abilitiesOf(fm.f, weapon) {
		bearsOnHit := (a.On == onHit || a.On == onAttack) && fm.f.fury+fm.f.rageDice >= fewestDice[a.If]
		switch {
		case a.stockWords != "" || !a.IsOpen(fm.f.marks) || a.isUsedUp(fm.f.marks) || !bearsOnHit:
			continue
		case a.If&^fm.f.factsWith(0) == 0:
			labels = append(labels, a.label())
		case a.If&ability.OfTheDice != 0:
			labels = append(labels, a.label()+" if "+a.If.String())
		default:
			continue
		}
		meaning := title(fm.s.abilityInWords(a)) + "."
		form.Abilities = append(form.Abilities, engine.Gloss{Name: a.Name, Meaning: meaning})
	}
	if labels != nil {
		form.Note = "with " + notation.And(labels)
	}
	return form
}

func (fm former) offerCombos() {
	for _, c := range fm.s.combos {
		verb := notation.Quote(c.name)
		if fm.s.noMeter || !fm.f.knows(c) || !fm.menu.Allows(verb, fm.s.whyNoCombo(fm.f, c, 0)) {
			continue
		}
		targets := engine.OneOf(engine.TargetSlot, "target")
		targets.Shared = fm.targetList(0, false, false)
		targets.Max = min(c.targets, targets.Len())
		faces := engine.OneOf(engine.FaceSlot, "faces")
		for i := range c.forms() {
			if fm.f.meter.holds(c.form(i)) {
				faces.Own = append(faces.Own, engine.Candidate{Text: c.form(i).String()})
			}
		}
		fm.menu.Add(fm.comboForm(c, engine.Form{Verb: verb, Label: c.name, Slots: []engine.Slot{targets, faces}}))
	}
}

// comboForm adds to a combo's form what it does.
func (fm former) comboForm(c *combo, form engine.Form) engine.Form {
	damage := c.damage
	damage.plus += fm.f.comboEdge(c, 0).damage
	if damage.dice > 0 {
		form.Slots = append(form.Slots, fixedDice(damage.dice, damage.sides))
	} else {
		damage.plus = max(0, damage.plus)
	}
	form.Note = damage.String() + " damage"
	var names []string
	for _, a := range c.kit.abilities {
		if a.IsOpen(fm.f.marks) && !a.isUsedUp(fm.f.marks) {
			names = append(names, title(a.Name))
			form.Abilities = append(form.Abilities, engine.Gloss{Name: a.Name, Meaning: title(fm.s.abilityInWords(a)) + "."})
		}
	}
	if names != nil {
		form.Note += ", with " + notation.And(names)
	}
	return form
}

func (fm former) offerGrab() {
	weapons := engine.OneOf(engine.WordSlot, "weapon")
	for i, w := range fm.s.ground {
		if name := fm.s.weapons[w].name; slices.Index(fm.s.ground, w) == i {
			weapons.Own = append(weapons.Own, engine.Candidate{Text: notation.Quote(name), Name: name})
		}
	}
	if weapons.Own == nil {
		return
	}
	form := verbForm(grab, "free; to use it, name it in a hit or a block", weapons)
	if fm.f.weapon != none {
		form.Warning = "loses the " + fm.s.weapons[fm.f.weapon].name + " in hand"
	}
	fm.menu.Add(form)
}

func (fm former) offerFollowUps() {
	if fm.menu.Allows(verbs[boost], fm.lackOfClarity()) {
		fm.menu.Add(verbForm(boost, "", fm.claritySlot("adds")))
	}
	if fm.s.maySplit() {
		fm.offerKick()
	} else if fm.f.kit().canSplit && !fm.s.noKick {
		fm.menu.Allows(verbs[kick], fm.s.whyNoKick(0))
	}
	if fm.s.mayShift() {
		fm.offerShift()
	}
	form := verbForm(land, fmt.Sprintf("fells %d", fm.s.fells(deed{kind: land})))
	form.Closes = true
	fm.menu.Add(form)
}

func (fm former) lackOfClarity() error {
	if fm.f.clarity > 0 {
		return nil
	}
	return fmt.Errorf("%s has no Clarity left", fm.f.name)
}

func (fm former) offerKick() {
	blow := fm.s.blow
	targets := engine.OneOf(engine.TargetSlot, "target", fm.targets(0, blow.pierce, true)...)
	targets.Max = min(blow.poolDice, blow.damage, len(targets.Own))
	targets.Total = blow.damage
	for i := range targets.Own {
		targets.Own[i].Required = targets.Own[i].Name == fm.s.targetName(fm.s.aimed[0].target)
	}
	form := verbForm(kick, fmt.Sprintf("%d may be split in any way among up to %d targets", blow.damage, targets.Max), targets)
	form.Examples = fm.examples(kick, func(d deed) string { return fmt.Sprintf("fells %d", fm.s.fells(d)) })
	fm.menu.Add(form)
}

func (fm former) offerShift() {
	form := verbForm(shift, "each die may move by 1")
	for _, face := range fm.s.entering {
		slot := engine.OneOf(engine.FaceSlot, "the "+strconv.Itoa(face))
		for _, to := range []int{face, face - 1, face + 1} {
			if 1 <= to && to <= len(meter{}) {
				slot.Own = append(slot.Own, engine.Candidate{Text: strconv.Itoa(to)})
			}
		}
		form.Slots = append(form.Slots, slot)
	}
	form.Examples = fm.examples(shift, func(d deed) string { return "makes " + fm.s.combos[d.combo].name })
	if form.Examples == nil {
		form.Examples = []engine.Example{{Line: "shift " + notation.PrintFaces(fm.s.entering), Note: "as they fell"}}
	}
	fm.menu.Add(form)
}

// examples returns the useful moves of one kind, which are those that Legal lists.
func (fm former) examples(kind deedKind, note func(deed) string) (examples []engine.Example) {
	for _, a := range fm.s.Legal(fm.seat, nil) {
		if d := unpack(a); d.kind == kind {
			examples = append(examples, engine.Example{Line: fm.s.Label(a), Note: note(d)})
		}
	}
	return examples
}

func (fm former) offerStrike() {
	form := verbForm(strike, "")
	switch {
	case fm.f.kind.all:
		form.Note = "at every hero"
	case fm.s.phase == retaliating:
		form.Slots = append(form.Slots, engine.OneOf(engine.TargetSlot, "target", fm.candidate(fm.s.attacker)))
	default:
		form.Slots = append(form.Slots, fm.heroSlot())
	}
	form.Slots = append(form.Slots, fixedDice(fm.f.kind.dice, fm.f.kind.sides))
	fm.menu.Add(form)
}

// offerBlocks gives each means of blocking a form, in which those after it may be added.
func (fm former) offerBlocks() {
	var means []engine.Slot
	if fm.f.incoming > 0 && fm.menu.Allows(verbs[block], fm.s.whyNoBlock(0)) {
		if fm.f.clarity > 0 {
			means = append(means, fm.claritySlot("saves"))
		}
		if fm.f.mayBlockWithFury() {
			means = append(means, fm.poolSlot("Fury die", 1, 6, "saves"))
		}
		if fm.f.mayBlockWithWeapon() {
			means = append(means, fm.weaponSlot("saves"))
		}
		if means == nil {
			fm.menu.Allows(verbs[block], fm.lackOfClarity())
		}
	}
	for i, first := range means {
		form := verbForm(block, "", first)
		form.Label += " with the " + first.Label
		for _, added := range means[i+1:] {
			form.Slots = append(form.Slots, added.Optional())
		}
		fm.menu.Add(form)
	}
	form := verbForm(take, "")
	form.Closes = true
	if fm.f.incoming >= fm.f.hp {
		form.Warning = "puts " + fm.f.name + " out"
	}
	fm.menu.Add(form)
}

func (fm former) offerKeep() {
	if fm.f.waiting && fm.f.meter.size() > 0 {
		faces := engine.OneOf(engine.FaceSlot, "faces")
		for _, face := range fm.f.meter.faces() {
			faces.Own = append(faces.Own, engine.Candidate{Text: strconv.Itoa(face), Cost: 1})
		}
		faces.Max = len(faces.Own)
		form := verbForm(keep, "any faces of the Meter may be kept", faces)
		form.Examples = fm.examples(keep, func(d deed) string {
			if d.planned {
				return "towards " + fm.s.combos[d.combo].name
			}
			return "all; kept dice stay out of the pool"
		})
		fm.menu.Add(form)
	}
	fm.menu.Add(engine.Form{Verb: "refill", Label: "keep nothing", Closes: true})
}

func (fm former) offerCheck() {
	difficulty := engine.Slot{Kind: engine.NumberSlot, Label: "difficulty", Min: 1, Max: 1, From: 1, To: maxHP}
	used := engine.OneOf(engine.WordSlot, "skill")
	used.Max = len(trial{}.skills)
	for i, skill := range skills {
		used.Own = append(used.Own, engine.Candidate{Text: skill, Note: fmt.Sprintf("rank %d", fm.f.skills[i])})
	}
	form := verbForm(check, "any difficulty, one or two skills, and up to two pool dice", difficulty, used)
	if added := fm.addedDiceSlot(); added.Own != nil {
		form.Slots = append(form.Slots, added.Optional())
	}
	best := slices.Index(fm.f.skills[:], slices.Max(fm.f.skills[:]))
	form.Examples = []engine.Example{{Line: "check dn=5 " + skills[best]}}
	fm.menu.Add(form)
}

// label returns an ability's name, with its change to the damage if it has one.
func (a *trait) label() string {
	if a.damage == 0 {
		return title(a.Name)
	}
	return fmt.Sprintf("%s %+d", title(a.Name), a.damage)
}
