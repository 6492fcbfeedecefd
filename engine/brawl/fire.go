package brawl

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file carries out the aftereffects of abilities. A summons moves the fighters in memory,
// so no pointer to one may be kept across a call of fire, harm or wound.

// longestChain is how many abilities may set each other off in a row.
const longestChain = 10

// A source is a fighter as the cause of damage or the holder of an ability.
type source struct {
	seat   int
	weapon int   // whose abilities count too, or none
	dice   facts // of the blow
	depth  int   // how many abilities in a row led here

	cause *ability // that deals the damage; nil for a blow
}

// A trigger is an event as it happens to one holder.
type trigger struct {
	source
	on    event
	other int // who dealt the blow that the holder suffered; otherwise none, for the targets of its own
	taken int
}

// suffered returns the trigger for a fighter at the receiving end of a blow.
func (s *state) suffered(on event, seat int, by source, taken int) trigger {
	holder := source{seat: seat, weapon: s.fighters[seat].weapon, dice: by.dice, depth: by.depth}
	return trigger{source: holder, on: on, other: by.seat, taken: taken}
}

// fire carries out each of a holder's abilities whose event this is and whose condition holds.
func (s *state) fire(t trigger, log *engine.Log) {
	f := &s.fighters[t.seat]
	own := f.kit()
	held := s.weaponKit(t.weapon)
	if !(own.afterEvents | held.afterEvents).has(t.on) {
		return
	}
	known := f.factsWith(t.dice)
	for _, k := range [...]*kit{own, held} {
		for _, a := range k.abilities {
			if a.fires(t.on, known) && a.aftereffects != (aftereffects{}) {
				firing{s, a, t, log}.run()
			}
		}
	}
}

// fell fires what follows when one fighter has put another down.
func (s *state) fell(by source, seat int, log *engine.Log) {
	if !s.firesAtFalls {
		return
	}
	s.fire(s.suffered(onDown, seat, by, 0), log)
	if s.Side(by.seat) != s.Side(seat) {
		s.fire(trigger{source: by, on: onFell, other: seat}, log)
	}
}

// A firing is one ability at work.
type firing struct {
	s   *state
	a   *ability
	t   trigger
	log *engine.Log
}

func (x firing) run() {
	if x.t.depth >= longestChain {
		x.tell(none, 0, "does not fire, since a chain ends after %d abilities.", longestChain)
		return
	}
	x.payBack()
	x.heal()
	x.regain()
	x.stun()
	x.harmEveryone()
	x.summon()
	if x.a.note != "" {
		x.tell(none, 0, "%s", x.a.note)
	}
}

// tell adds an event that begins with the names of the holder and the ability. The target may be none.
func (x firing) tell(target, amount int, format string, args ...any) {
	if x.log == nil {
		return
	}
	event := abilityEvent(engine.Seated(x.s, x.t.seat), x.a, amount)
	if target != none {
		event.Targets = x.s.whom(target)
	}
	x.log.Tell(event, "%s's %s: %s", event.Actor.Name, title(x.a.name), fmt.Sprintf(format, args...))
}

func abilityEvent(holder engine.Who, a *ability, amount int) engine.Event {
	return engine.Event{
		Kind: "ability", Actor: holder, Move: a.name, Amount: amount, Verb: title(a.name), Tone: engine.Climax,
	}
}

// hurt deals damage that no armor, guard or block lessens, and that draws no answer.
func (x firing) hurt(seat, damage int) {
	s := x.s
	by := source{seat: x.t.seat, weapon: none, depth: x.t.depth + 1, cause: x.a}
	if !s.fighters[seat].isHero() {
		s.harm(by, seat, damage, 0, x.log)
		return
	}
	hero := &s.fighters[seat]
	hero.hp = max(0, hero.hp-damage)
	s.narrator(x.log).tellWound(by, hero, damage, false)
	s.rageIfBattered(hero, x.log)
	if !hero.standing() {
		s.fell(by, seat, x.log)
	}
}

func (x firing) payBack() {
	if x.a.payback == 0 || !x.s.Standing(x.t.other) {
		return
	}
	damage := x.a.payback
	if damage == allOfIt {
		damage = x.t.taken
	}
	if x.a.stockWords != "" {
		x.s.narrator(x.log).tellPayback(x.t.seat, x.t.other, damage)
	} else {
		x.tell(x.t.other, damage, "%d back at %s.", damage, x.s.Name(x.t.other))
	}
	x.hurt(x.t.other, damage)
}

func (x firing) heal() {
	if x.a.heal+x.a.healAllies == 0 {
		return
	}
	for seat := range x.s.fighters {
		f := &x.s.fighters[seat]
		amount := x.a.healAllies
		if seat == x.t.seat {
			amount = x.a.heal
		}
		gained := min(amount, f.fullHP()-f.hp)
		if gained > 0 && f.standing() && x.s.Side(seat) == x.s.Side(x.t.seat) {
			f.hp += gained
			x.tell(seat, gained, "%s heals %d and has %d HP.", f.name, gained, f.hp)
		}
	}
}

// regain refills a hero's pools. In one round each gets back at most its size, so that every turn ends.
func (x firing) regain() {
	f := &x.s.fighters[x.t.seat]
	if !f.isHero() || !f.standing() {
		return
	}
	fury := min(x.a.fury, f.class.fury-max(f.fury, int(f.regainedFury)))
	if fury > 0 {
		f.fury += fury
		f.regainedFury += int8(fury)
		x.tell(x.t.seat, fury, "%s back.", notation.Plural(fury, "Fury die"))
	}
	clarity := min(x.a.clarity, f.class.clarity-max(f.clarity, int(f.regainedClarity)))
	if clarity > 0 && !f.lostClarity() && !f.rageComing {
		f.clarity += clarity
		f.regainedClarity += int8(clarity)
		x.tell(x.t.seat, clarity, "%s back.", notation.Plural(clarity, "Clarity die"))
	}
}

func (x firing) stun() {
	if !x.a.stun {
		return
	}
	if x.t.other != none {
		x.stunOne(x.t.other)
		return
	}
	for _, p := range x.s.aimed {
		if p.target < firstProp && p.amount > 0 {
			x.stunOne(p.target)
		}
	}
}

func (x firing) stunOne(seat int) {
	f := &x.s.fighters[seat]
	if f.standing() && !f.stunned {
		f.stunned = true
		x.tell(seat, 0, "%s is stunned.", f.name)
	}
}

func (x firing) harmEveryone() {
	s := x.s
	if x.a.harm+x.a.harmAll == 0 {
		return
	}
	x.tell(none, x.a.harm+x.a.harmAll, "%s.", notation.And(x.a.harmInWords()))
	for seat := range len(s.fighters) { // Those whom this summons are spared.
		damage := x.a.harmAll
		if s.Side(seat) != s.Side(x.t.seat) {
			damage += x.a.harm
		}
		if damage > 0 && seat != x.t.seat && s.Standing(seat) {
			x.hurt(seat, damage)
		}
	}
}

func (x firing) summon() {
	s := x.s
	if x.a.count == 0 {
		return
	}
	n := min(x.a.count, engine.MaxFighters-len(s.fighters)-len(s.bench))
	if n > 0 {
		kind := s.goons[x.a.summon]
		names, numbers := s.freeNames(kind.name, n)
		for i, name := range names {
			s.fighters = append(s.fighters, fighter{
				name: name, kind: kind, number: numbers[i], hp: kind.hp, weapon: none,
				acted:   s.inGoonsTurn,
				altered: true, // A Key must say what kind has come.
			})
		}
		x.tell(none, n, "enter %s.", engine.CrowdName(title(kind.name), numbers))
	}
	if n < x.a.count {
		x.tell(none, 0, "no more can come, since a fight holds at most %d fighters.", engine.MaxFighters)
	}
}

// abilityWatching returns an ability that depends on the faces of the hit or strike that is being rolled, or nil.
// It passes over the Dragon Kick's, which does not change the damage and matters only if a Kick is open.
func (s *state) abilityWatching() *ability {
	d := s.roll.deed
	if d.kind != hit && d.kind != strike {
		return nil
	}
	f := &s.fighters[d.actor]
	weapon := none
	if d.kind == hit {
		weapon = s.blow.weapon
	}
	for _, a := range s.abilitiesOf(f, weapon) {
		if a.when&diceFacts != 0 && a.on != onStruck && a.stockWords == "" && !a.isIdle() {
			return a
		}
	}
	for seat := range s.fighters {
		other := &s.fighters[seat]
		isAimedAt := isPicked(s.aimed, seat)
		if d.kind == strike {
			isAimedAt = other.isHero() && other.standing() && (seat == d.target || f.kind.all)
		}
		if !isAimedAt {
			continue
		}
		for _, a := range s.abilitiesOf(other, other.weapon) {
			if a.when&diceFacts != 0 && a.on == onStruck && !a.isIdle() {
				return a
			}
		}
	}
	return nil
}
