package brawl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// Each tell method returns at once without a log, before it formats anything.

// A narrator tells the log what the rules have just done.
type narrator struct {
	s   *state
	log *engine.Log // nil in a simulation
}

func (s *state) narrator(log *engine.Log) narrator { return narrator{s, log} }

// who returns a fighter as a party to an event.
func (s *state) who(f *fighter) engine.Who {
	for seat := range s.fighters {
		if &s.fighters[seat] == f {
			return engine.Seated(s, seat)
		}
	}
	return engine.Unseated(f.name)
}

// whom returns fighters and containers as parties to an event.
func (s *state) whom(targets ...int) []engine.Who {
	all := make([]engine.Who, len(targets))
	for i, target := range targets {
		if target >= firstProp {
			all[i] = engine.Unseated(s.targetName(target))
		} else {
			all[i] = engine.Seated(s, target)
		}
	}
	return all
}

func (s *state) picked(picks []pick) (all []engine.Who) {
	for _, p := range picks {
		all = append(all, s.whom(p.target)...)
	}
	return all
}

// knownDice returns the dice of the roll, without the handfuls of which only the total is known.
func knownDice(s *state) []engine.Die {
	var known []engine.Die
	rest := s.faces
	for i, h := range s.roll.handfuls {
		faces := rest[:h.dice]
		rest = rest[h.dice:]
		if isTotal(faces) {
			continue
		}
		dice := engine.Rolled(h.sides, faces)
		if s.roll.deed.kind == check && s.keepsLower(s.roll.deed, i) {
			dice[slices.Index(faces, slices.Max(faces))].Dropped = true
		}
		known = append(known, dice...)
	}
	return known
}

// tellRoll tells a hit, a boost, a strike or a block. Bonus is what abilities add to it.
func (nr narrator) tellRoll(d deed, bonus int) {
	if nr.log == nil {
		return
	}
	f := &nr.s.fighters[d.actor]
	terms := nr.s.rolledTerms()
	event := engine.Event{Kind: verbs[d.kind], Actor: nr.s.who(f), Dice: knownDice(nr.s), Verb: verbs[d.kind] + "s"}
	event.Amount = sum(nr.s.faces)
	if d.kind == hit || d.kind == strike {
		event.Amount = nr.s.blow.damage
		event.Targets = nr.s.picked(nr.s.aimed)
		event.Aimed = true
	}
	event.Total = event.Amount
	var names, items []string
	for _, p := range nr.s.aimed {
		names = append(names, nr.s.targetName(p.target))
	}
	for _, h := range nr.s.roll.handfuls[weaponHandful:] {
		if h.dice > 0 {
			items = append(items, "the "+h.word)
		}
	}
	with := ""
	if items != nil {
		with = " with " + notation.And(items)
	}
	switch d.kind {
	case hit:
		if !slices.ContainsFunc(nr.s.aimed, func(p pick) bool { return p.target < firstProp }) {
			event.Verb += " " + names[0] // A container has no seat to point at.
		}
		nr.log.Tell(event, "%s hits %s%s: %s.", f.name, notation.And(names), with, sumWith(terms, bonus))
	case boost:
		nr.log.Tell(event, "%s boosts by %s: the hit is %d.", f.name, engine.Sum(terms), nr.s.blow.damage)
	case block:
		event.Targets = nr.s.whom(nr.s.striker)
		nr.log.Tell(event, "%s blocks %s%s: %d gets through.", f.name, engine.Sum(terms), with, f.incoming)
	case strike:
		how := "strikes"
		if nr.s.phase == retaliating {
			how = "strikes back at"
		}
		nr.log.Tell(event, "%s %s %s: %s.", f.name, how, notation.And(names), sumWith(terms, f.kind.plus, bonus))
	}
	if d.weapon && f.weapon == none {
		broken := nr.s.roll.handfuls[weaponHandful].word
		event := engine.Event{Kind: "break", Actor: nr.s.who(f), Move: broken, Tone: engine.Quiet}
		nr.log.Tell(event, "The %s breaks.", broken)
	}
}

// sumWith shows the arithmetic of some dice and of those bonuses that are not 0. Damage is never below 0.
func sumWith(terms []int, bonuses ...int) string {
	for _, bonus := range bonuses {
		if bonus != 0 {
			terms = append(terms, bonus)
		}
	}
	text := strings.ReplaceAll(engine.Sum(terms), "+-", "-")
	if sum(terms) >= 0 {
		return text
	}
	if arithmetic, _, isShown := strings.Cut(text, " = "); isShown {
		return arithmetic + ", which leaves 0"
	}
	return "0"
}

// tellStrikeModifiers names the abilities that have changed a strike: the goon's, and then each hero's.
func (nr narrator) tellStrikeModifiers() {
	if nr.log == nil {
		return
	}
	nr.tellModifiers(source{seat: nr.s.striker, weapon: none, dice: nr.s.blow.dice}, onStrike)
	for _, p := range nr.s.aimed {
		if nr.s.blow.damage > 0 {
			nr.tellModifiers(source{seat: p.target, weapon: nr.s.fighters[p.target].weapon, dice: nr.s.blow.dice}, onStruck)
		}
	}
}

// causeInWords names the ability that deals some damage, since in a chain the damage may come long after it fired.
func (nr narrator) causeInWords(by source, target int) string {
	if by.cause == nil || by.cause.isBuiltIn() {
		return ""
	}
	if by.cause.Amounts[sufferEffect] != 0 && by.seat == target {
		return " from " + notation.Capitalised(by.cause.Name)
	}
	return fmt.Sprintf(" from %s's %s", nr.s.Name(by.seat), notation.Capitalised(by.cause.Name))
}

func (nr narrator) tellHarm(by source, target, damage, taken int) {
	if nr.log == nil {
		return
	}
	name := nr.s.targetName(target)
	event := engine.Event{
		Kind: "damage", Actor: engine.Seated(nr.s, by.seat), Targets: nr.s.whom(target), Amount: taken,
	}
	text := fmt.Sprintf("%s takes %d%s", name, taken, nr.causeInWords(by, target))
	if taken < damage && target < firstProp && nr.s.fighters[target].kind.armor == 0 {
		text += fmt.Sprintf(" (%d before its guard)", damage)
	} else if taken < damage {
		text += fmt.Sprintf(" (%d before armor)", damage)
	}
	if nr.s.hpOf(target) == 0 {
		event.Kind = "knockout"
		event.Tone = engine.Gain
	}
	switch {
	case nr.s.hpOf(target) > 0 && target < firstProp && nr.s.fighters[target].kind.resilient:
		text += " and shrugs it off"
	case nr.s.hpOf(target) > 0:
		text += fmt.Sprintf(": %d HP left", nr.s.hpOf(target))
	case target >= firstProp:
		text += " and breaks"
	case nr.s.fighters[target].dead:
		text += " and is killed"
	default:
		text += " and is knocked out"
	}
	if target < firstProp && nr.s.hpOf(target) == 0 && nr.s.fighters[target].kind.drops != none && !nr.s.noDrops {
		text += ", dropping a " + nr.s.weapons[nr.s.fighters[target].kind.drops].name
	}
	nr.log.Tell(event, "%s.", text)
}

// outEnding ends the sentence about a wound that puts a hero out.
const outEnding = " and is out."

func (nr narrator) tellWound(by source, f *fighter, damage int, guarded bool) {
	if nr.log == nil {
		return
	}
	event := engine.Event{Kind: "wound", Actor: engine.Seated(nr.s, by.seat), Amount: damage, Tone: engine.Harm}
	event.Targets = []engine.Who{nr.s.who(f)}
	remark := nr.causeInWords(by, event.Target().Seat)
	if guarded {
		remark = " (less, in a Rage)"
	}
	switch {
	case damage == 0:
		event.Tone = engine.Gain
		nr.log.Tell(event, "%s takes nothing.", f.name)
	case f.standing():
		nr.log.Tell(event, "%s takes %d%s: %d HP left.", f.name, damage, remark, f.hp)
	default:
		nr.log.Tell(event, "%s takes %d%s%s", f.name, damage, remark, outEnding)
	}
}

func (nr narrator) tellPayback(by, target, damage int) {
	if nr.log != nil {
		event := engine.Event{
			Kind: "payback", Actor: engine.Seated(nr.s, by), Targets: nr.s.whom(target), Amount: damage,
			Verb: "deals it back", Aimed: true,
		}
		nr.log.Tell(event, "%s deals it back.", event.Actor.Name)
	}
}

func (nr narrator) tellRage(f *fighter) {
	if nr.log != nil && f.standing() {
		nr.log.Tell(engine.Event{Kind: "rage", Actor: nr.s.who(f), Tone: engine.Climax},
			"%s is in a Rage: %s.", f.name, nr.s.rageInWords(f.class))
	}
}

func (nr narrator) tellKick(f *fighter) {
	if nr.log != nil {
		event := engine.Event{Kind: "kick", Actor: nr.s.who(f), Amount: nr.s.blow.damage, Tone: engine.Climax}
		for _, a := range nr.s.abilitiesOf(f, nr.s.blow.weapon) {
			if a.split && !a.isBuiltIn() && a.modifierFires(onHit, f.conditionsWith(nr.s.blow.dice), f.marks) {
				event.Move = a.Name
			}
		}
		name := notation.Capitalised(cmp.Or(event.Move, "Dragon Kick"))
		// Programs are told of each target by its damage.
		event.Parts = []engine.Event{{Actor: event.Actor, Targets: nr.s.picked(nr.s.aimed), Verb: name, Aimed: true}}
		nr.log.Tell(event, "%s!", name)
	}
}

func (nr narrator) tellShift(f *fighter) {
	if nr.log != nil {
		event := engine.Event{
			Kind: "shift", Actor: nr.s.who(f), Dice: engine.Rolled(6, nr.s.entering), Verb: "shifts dice",
		}
		nr.log.Tell(event, "The dice will enter the Meter as %s.", notation.PrintFaces(nr.s.entering))
	}
}

func (nr narrator) tellCombo(f *fighter, d deed) {
	if nr.log != nil {
		c := nr.s.combos[d.combo]
		event := engine.Event{
			Kind: "combo", Actor: nr.s.who(f), Targets: append(nr.s.whom(d.target), nr.s.picked(nr.s.picks)...),
			Move: c.name, Amount: f.comboDamage(c), Tone: engine.Climax,
			Dice: engine.Rolled(6, c.form(d.form).faces()), Verb: notation.Capitalised(c.name), Aimed: true,
		}
		nr.log.Tell(event, "%s spends %s: %s!", f.name, c.form(d.form), notation.Capitalised(c.name))
	}
}

// tellComboRoll tells the damage of a combo that rolls it. Bonus is what abilities add.
func (nr narrator) tellComboRoll(d deed, bonus, damage int) {
	c := nr.s.combos[d.combo]
	if nr.log == nil || c.damage.dice == 0 {
		return
	}
	event := engine.Event{
		Kind: "roll", Actor: engine.Seated(nr.s, d.actor), Move: c.name, Amount: damage,
		Dice: knownDice(nr.s), Verb: notation.Capitalised(c.name), Total: damage,
	}
	nr.log.Tell(event, "%s deals %s.", notation.Capitalised(c.name), sumWith(nr.s.rolledTerms(), c.damage.plus, bonus))
}

func (nr narrator) tellCombosGained(f *fighter, before meter) {
	if nr.log == nil || nr.s.first(goons) == none || !f.standing() {
		return
	}
	for _, c := range nr.s.combos {
		if nr.s.mayCombo(f, c) && c.firstForm(before) == none {
			nr.log.Tell(engine.Event{Kind: "ready", Actor: nr.s.who(f), Move: c.name, Tone: engine.Climax},
				"%s can play %s: %s damage to %s.", f.name, c.name, c.damage, notation.Plural(c.targets, "goon"))
		}
	}
}

func (nr narrator) tellWait(f *fighter) {
	if nr.log != nil {
		nr.log.Tell(engine.Event{Kind: "wait", Actor: nr.s.who(f), Verb: "waits", Tone: engine.Quiet},
			"%s waits.", f.name)
	}
}

// tellStunned says what a stun costs a fighter who stands.
func (nr narrator) tellStunned(f *fighter, loss string) {
	if nr.log != nil && f.standing() {
		nr.log.Tell(engine.Event{Kind: "stunned", Actor: nr.s.who(f)}, "%s is stunned and %s.", f.name, loss)
	}
}

func (nr narrator) tellGrab(f *fighter) {
	if nr.log != nil {
		w := nr.s.weapons[f.weapon]
		event := engine.Event{Kind: "grab", Actor: nr.s.who(f), Move: w.name, Verb: "grabs the " + w.name}
		nr.log.Tell(event, "%s grabs the %s: +d%d, %s.", f.name, w.name, w.die, notation.Plural(f.uses, "use"))
	}
}

func (nr narrator) tellKeep(f *fighter) {
	if nr.log != nil {
		event := engine.Event{
			Kind: "keep", Actor: nr.s.who(f), Dice: engine.Rolled(6, f.kept.faces()), Verb: "keeps dice",
		}
		nr.log.Tell(event, "%s keeps %s in the Meter.", f.name, f.kept)
	}
}

func (nr narrator) tellRefill() {
	if nr.log != nil {
		nr.log.Tell(engine.Event{Kind: "refill", Amount: nr.s.round, Tone: engine.Climax},
			"Round %d: the pools refill.", nr.s.round)
	}
}

func (nr narrator) tellDrop(container, item int) {
	if nr.log == nil {
		return
	}
	event := engine.Event{Kind: "drop", Actor: engine.Unseated(nr.s.targetName(container)), Move: nr.s.dropName(item)}
	event.Dice = engine.Rolled(6, nr.s.faces)
	finder := engine.Seated(nr.s, nr.s.attacker)
	event.Parts = []engine.Event{{Actor: finder, Dice: event.Dice, Verb: "finds a " + event.Move}}
	nr.log.Tell(event, "%s drops a %s.", event.Actor.Name, event.Move)
}

func (nr narrator) tellHeal(d deed, gained int) {
	if nr.log != nil {
		f := &nr.s.fighters[d.target]
		event := engine.Event{
			Kind: "heal", Actor: engine.Seated(nr.s, d.actor), Targets: nr.s.whom(d.target), Amount: gained,
			Dice: engine.Rolled(6, nr.s.faces), Verb: "gives the turkey to " + f.name,
			Total: turkeyBonus + sum(nr.s.faces), Tone: engine.Gain,
		}
		if d.actor == d.target {
			event.Verb = "eats the turkey"
		}
		nr.log.Tell(event,
			"The turkey is worth %s: %s has %d HP.", engine.Sum([]int{turkeyBonus, nr.s.faces[0]}), f.name, f.hp)
	}
}

func (nr narrator) tellCheck(d deed) {
	if nr.log == nil {
		return
	}
	var parts []string
	faces := nr.s.faces
	for i, h := range nr.s.roll.handfuls {
		if h.dice == 0 {
			continue
		}
		part := fmt.Sprintf("%s %s", notation.Capitalised(h.word), notation.PrintFaces(faces[:h.dice]))
		if isTotal(faces[:h.dice]) {
			part = fmt.Sprintf("%s (=%d)", notation.Capitalised(h.word), faces[0])
		}
		if nr.s.keepsLower(d, i) {
			part += " keeping the lower"
		}
		parts = append(parts, part)
		faces = faces[h.dice:]
	}
	total, complication := nr.s.checkResult()
	event := engine.Event{
		Kind: "check", Actor: engine.Seated(nr.s, d.actor), Amount: total, Tone: engine.Harm,
		Dice: knownDice(nr.s), Verb: "tests a skill", Total: total,
	}
	if total >= d.difficulty {
		event.Tone = engine.Gain
	}
	nr.log.Tell(event, "%s rolls %s: %d against %d, %s.",
		event.Actor.Name, strings.Join(parts, ", "), total, d.difficulty,
		checkInWords(total >= d.difficulty, complication))
}

// tellModifiers names the abilities that change a blow.
func (nr narrator) tellModifiers(by source, on ability.Event) {
	if nr.log == nil {
		return
	}
	f := &nr.s.fighters[by.seat]
	own, held := nr.s.kitsAt(by, on)
	for _, a := range slices.Concat(own.abilities, held.abilities) {
		if !a.isBuiltIn() && a.hasModifier() && a.modifierFires(on, f.conditionsWith(by.dice), f.marks) {
			nr.log.Tell(abilityEvent(engine.Seated(nr.s, by.seat), a, a.damage), "%s's %s: %s.",
				f.name, notation.Capitalised(a.Name), a.effectsInWords(damageEffect, pierceEffect, splitEffect, killEffect))
		}
	}
}
