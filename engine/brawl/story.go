package brawl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// Each function here returns at once without a log, before it formats anything.

// tellRoll tells a hit, a boost, a strike or a block. Bonus is what abilities add to it.
func (s *state) tellRoll(d deed, bonus int, log *engine.Log) {
	if log == nil {
		return
	}
	f := &s.fighters[d.actor]
	terms := s.rolledTerms()
	event := engine.Event{Kind: verbs[d.kind], Actor: f.name, Amount: sum(s.faces), Faces: s.knownFaces()}
	event.Dice = knownDice(s)
	event.Fighters = fighterNames(s, s.aimed)
	var names, items []string
	for _, p := range s.aimed {
		names = append(names, s.targetName(p.target))
	}
	for _, h := range s.roll.handfuls[weaponHandful:] {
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
		event.Target, event.Amount = names[0], s.blow.damage
		log.Tell(event, "%s hits %s%s: %s.", f.name, notation.And(names), with, sumWith(terms, bonus))
	case boost:
		log.Tell(event, "%s boosts by %s: the hit is %d.", f.name, engine.Sum(terms), s.blow.damage)
	case block:
		event.Target = s.Name(s.striker)
		log.Tell(event, "%s blocks %s%s: %d gets through.", f.name, engine.Sum(terms), with, f.incoming)
	case strike:
		how := "strikes"
		if s.phase == retaliating {
			how = "strikes back at"
		}
		event.Target, event.Amount = names[0], s.blow.damage
		log.Tell(event, "%s %s %s: %s.", f.name, how, notation.And(names), sumWith(terms, f.kind.plus, bonus))
	}
	if d.weapon && f.weapon == none {
		log.Tell(engine.Event{Kind: "break", Actor: f.name, Move: s.roll.handfuls[weaponHandful].word, Tone: engine.Quiet}, "The %s breaks.", s.roll.handfuls[weaponHandful].word)
	}
}

// sumWith shows the arithmetic of some dice and of those bonuses that are not 0.
func sumWith(terms []int, bonuses ...int) string {
	for _, bonus := range bonuses {
		if bonus != 0 {
			terms = append(terms, bonus)
		}
	}
	return strings.ReplaceAll(engine.Sum(terms), "+-", "-")
}

// tellStrikeEdges names the abilities that have changed a strike: the goon's, and then each hero's.
func (s *state) tellStrikeEdges(log *engine.Log) {
	if log == nil {
		return
	}
	s.tellEdges(source{seat: s.striker, weapon: none, dice: s.blow.dice}, onStrike, log)
	for _, p := range s.aimed {
		if s.blow.damage > 0 {
			s.tellEdges(source{seat: p.target, weapon: s.fighters[p.target].weapon, dice: s.blow.dice}, onStruck, log)
		}
	}
}

// causeInWords names the ability that deals some damage, since in a chain the damage may come long after it fired.
func (s *state) causeInWords(by source) string {
	if by.cause == nil || by.cause.stockWords != "" {
		return ""
	}
	return fmt.Sprintf(" from %s's %s", s.Name(by.seat), title(by.cause.name))
}

func (s *state) tellHarm(by source, target, damage, taken int, log *engine.Log) {
	if log == nil {
		return
	}
	name := s.targetName(target)
	event := engine.Event{Kind: "damage", Actor: s.Name(by.seat), Target: name, Amount: taken}
	text := fmt.Sprintf("%s takes %d%s", name, taken, s.causeInWords(by))
	if taken < damage {
		text += fmt.Sprintf(" (%d less armor)", damage)
	}
	if s.hpOf(target) == 0 {
		event.Kind, event.Tone = "knockout", engine.Gain
	}
	switch {
	case s.hpOf(target) > 0 && target < firstProp && s.fighters[target].kind.resilient:
		text += " and shrugs it off"
	case s.hpOf(target) > 0:
		text += fmt.Sprintf(": %d HP left", s.hpOf(target))
	case target >= firstProp:
		text += " and breaks"
	case s.fighters[target].dead:
		text += " and is killed"
	default:
		text += " and is knocked out"
	}
	if target < firstProp && s.hpOf(target) == 0 && s.fighters[target].kind.drops != none && !s.noDrops {
		text += ", dropping a " + s.weapons[s.fighters[target].kind.drops].name
	}
	log.Tell(event, "%s.", text)
}

// outEnding ends the sentence about a wound that puts a hero out.
const outEnding = " and is out."

func (s *state) tellWound(by source, f *fighter, damage int, guarded bool, log *engine.Log) {
	if log == nil {
		return
	}
	event := engine.Event{Kind: "wound", Actor: s.Name(by.seat), Target: f.name, Amount: damage, Tone: engine.Harm}
	remark := s.causeInWords(by)
	if guarded {
		remark = " (less, in a Rage)"
	}
	switch {
	case damage == 0:
		event.Tone = engine.Gain
		log.Tell(event, "%s takes nothing.", f.name)
	case f.standing():
		log.Tell(event, "%s takes %d%s: %d HP left.", f.name, damage, remark, f.hp)
	default:
		log.Tell(event, "%s takes %d%s%s", f.name, damage, remark, outEnding)
	}
}

func (s *state) tellPayback(by, target, damage int, log *engine.Log) {
	if log != nil {
		event := engine.Event{Kind: "payback", Actor: s.Name(by), Target: s.Name(target), Amount: damage}
		log.Tell(event, "%s deals it back.", event.Actor)
	}
}

func (s *state) tellRage(f *fighter, log *engine.Log) {
	if log != nil && f.standing() {
		log.Tell(engine.Event{Kind: "rage", Actor: f.name, Tone: engine.Climax},
			"%s is in a Rage: %s.", f.name, s.rageInWords(f.class))
	}
}

func (s *state) tellKick(f *fighter, log *engine.Log) {
	if log != nil {
		event := engine.Event{Kind: "kick", Actor: f.name, Amount: s.blow.damage, Tone: engine.Climax}
		event.Fighters = fighterNames(s, s.aimed)
		for _, a := range s.abilitiesOf(f, s.blow.weapon) {
			if a.split && a.stockWords == "" && a.fires(onHit, f.factsWith(s.blow.dice)) {
				event.Move = a.name
			}
		}
		log.Tell(event, "%s!", kickName(event))
	}
}

// kickName returns the name of the ability that split a hit.
func kickName(kick engine.Event) string { return title(cmp.Or(kick.Move, "Dragon Kick")) }

func (s *state) tellShift(f *fighter, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "shift", Actor: f.name, Faces: slices.Clone(s.entering)}, "The dice will enter the Meter as %s.", notation.PrintFaces(s.entering))
	}
}

func (s *state) tellCombo(f *fighter, d deed, log *engine.Log) {
	if log != nil {
		c := s.combos[d.combo]
		event := engine.Event{
			Kind: "combo", Actor: f.name, Target: s.Name(d.target), Move: c.name,
			Amount: f.comboDamage(c), Faces: c.form(d.form).faces(), Tone: engine.Climax,
		}
		event.Fighters = append([]string{event.Target}, fighterNames(s, s.picks)...)
		log.Tell(event, "%s spends %s: %s!", f.name, c.form(d.form), title(c.name))
	}
}

func (s *state) tellCombosGained(f *fighter, before meter, log *engine.Log) {
	if log == nil || s.first(goons) == none || !f.standing() {
		return
	}
	for _, c := range s.combos {
		if s.mayCombo(f, c) && c.firstForm(before) == none {
			log.Tell(engine.Event{Kind: "ready", Actor: f.name, Move: c.name, Tone: engine.Climax},
				"%s can play %s: %d damage to %s.", f.name, c.name, c.damage, notation.Plural(c.targets, "goon"))
		}
	}
}

func (s *state) tellWait(f *fighter, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "wait", Actor: f.name, Tone: engine.Quiet}, "%s waits.", f.name)
	}
}

// tellStunned says what a stun costs a fighter who stands.
func (s *state) tellStunned(f *fighter, loss string, log *engine.Log) {
	if log != nil && f.standing() {
		log.Tell(engine.Event{Kind: "stunned", Actor: f.name}, "%s is stunned and %s.", f.name, loss)
	}
}

func (s *state) tellGrab(f *fighter, log *engine.Log) {
	if log != nil {
		w := s.weapons[f.weapon]
		log.Tell(engine.Event{Kind: "grab", Actor: f.name, Move: w.name}, "%s grabs the %s: +d%d, %s.", f.name, w.name, w.die, notation.Plural(f.uses, "use"))
	}
}

func (s *state) tellKeep(f *fighter, log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "keep", Actor: f.name, Faces: f.kept.faces()}, "%s keeps %s in the Meter.", f.name, f.kept)
	}
}

func (s *state) tellRefill(log *engine.Log) {
	if log != nil {
		log.Tell(engine.Event{Kind: "refill", Amount: s.round, Tone: engine.Climax}, "Round %d: the pools refill.", s.round)
	}
}

func (s *state) tellDrop(container, item int, log *engine.Log) {
	if log == nil {
		return
	}
	event := engine.Event{Kind: "drop", Actor: s.targetName(container), Move: s.dropName(item)}
	event.Faces = slices.Clone(s.faces)
	event.Fighters = []string{s.Name(s.attacker)}
	log.Tell(event, "%s drops a %s.", event.Actor, event.Move)
}

func (s *state) tellHeal(d deed, gained int, log *engine.Log) {
	if log != nil {
		f := &s.fighters[d.target]
		log.Tell(engine.Event{Kind: "heal", Actor: s.Name(d.actor), Target: f.name, Amount: gained, Faces: slices.Clone(s.faces), Tone: engine.Gain},
			"The turkey is worth %s: %s has %d HP.", engine.Sum([]int{turkeyBonus, s.faces[0]}), f.name, f.hp)
	}
}
