package brawl

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file carries out the aftereffects of abilities. A summons moves the fighters in memory,
// so no pointer to one may be kept across a call of fire, harm or wound.

// longestChain is how many abilities may set each other off in a row.
const longestChain = 10

// A source is a fighter as the cause of damage or the holder of an ability.
type source struct {
	seat   int
	weapon int                // whose abilities count too, or none
	dice   ability.Conditions // of the blow
	depth  int                // how many abilities in a row led here

	combo *combo // that is being played, whose abilities count too; or nil
	cause *trait // that deals the damage; nil for a blow
}

// blowDice returns the dice that a target's abilities see. A combo's count only for the combo's own.
func (by source) blowDice() ability.Conditions {
	if by.combo != nil {
		return 0
	}
	return by.dice
}

// A trigger is an event as it happens to one holder.
type trigger struct {
	source
	on    ability.Event
	other int // who dealt the blow that the holder suffered; otherwise none, for the targets of its own
	taken int

	isStunned bool // so that only the abilities of statuses fire, as poison does
}

// suffered returns the trigger for a fighter at the receiving end of a blow.
func (s *state) suffered(on ability.Event, seat int, by source, taken int) trigger {
	holder := source{seat: seat, weapon: s.fighters[seat].weapon, dice: by.blowDice(), depth: by.depth}
	return trigger{source: holder, on: on, other: by.seat, taken: taken}
}

// kitsAt returns a source's own abilities and those of its weapon or combo. A combo is no hit of the hero's own.
func (s *state) kitsAt(by source, on ability.Event) (own, held *kit) {
	switch {
	case by.combo == nil:
		return s.fighters[by.seat].kit(), s.weaponKit(by.weapon)
	case on == onHit:
		return emptyKit, by.combo.kit
	}
	return s.fighters[by.seat].kit(), by.combo.kit
}

// fire carries out each of a holder's abilities whose event this is and whose condition holds.
func (s *state) fire(t trigger, log *engine.Log) {
	own, held := s.kitsAt(t.source, t.on)
	if !(own.afterEvents | held.afterEvents).Has(t.on) {
		return
	}
	known := s.fighters[t.seat].factsWith(t.dice)
	for _, k := range [...]*kit{own, held} {
		for _, a := range k.abilities {
			isSilent := t.isStunned && !slices.Contains(ability.Lent(s.statuses, s.Marks(t.seat)), a.Name)
			if a.hasAftereffects && !isSilent && a.Fires(t.on, known, s.Marks(t.seat)) {
				firing{s, a, t, log}.run()
			}
		}
	}
}

// spendEdges uses up the abilities with once that have just changed a blow.
func (s *state) spendEdges(by source, on ability.Event) {
	if !s.hasOnceEdges {
		return
	}
	own, held := s.kitsAt(by, on)
	f := &s.fighters[by.seat]
	for _, a := range slices.Concat(own.abilities, held.abilities) {
		if a.Once && a.edge != (edge{}) && a.edgeFires(on, f.factsWith(by.dice), f.marks) {
			s.SetMarks(by.seat, f.marks.Spending(a.edgeMark))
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
	a   *trait
	t   trigger
	log *engine.Log
}

func (x firing) run() {
	if x.t.depth >= longestChain {
		x.tell(none, 0, "does not fire, since a chain ends after %d abilities.", longestChain)
		return
	}
	if x.a.Once {
		x.s.SetMarks(x.t.seat, x.s.Marks(x.t.seat).Spending(x.a.Name))
	}
	language.Do(&x.a.Ability, x)
	if x.a.ChangesStatuses() {
		ability.ChangeStatuses(x.s, &x.a.Ability, x.t.seat, x.others(), x.log)
	}
	if x.a.Note != "" {
		x.tell(none, 0, "%s", x.a.Note)
	}
}

// others returns who dealt the blow that the holder suffered, or else those whom the holder's own has hurt.
func (x firing) others() (seats []int) {
	if x.t.other != none {
		return []int{x.t.other}
	}
	for _, p := range x.s.aimed {
		if p.target < firstProp && p.amount > 0 {
			seats = append(seats, p.target)
		}
	}
	return seats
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
	x.log.Tell(event, "%s's %s: %s", event.Actor.Name, title(x.a.Name), fmt.Sprintf(format, args...))
}

func abilityEvent(holder engine.Who, a *trait, amount int) engine.Event {
	return engine.Event{
		Kind: "ability", Actor: holder, Move: a.Name, Amount: amount, Verb: title(a.Name), Tone: engine.Climax,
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

func (x firing) payBack(damage int) {
	if damage == ability.All {
		damage = x.t.taken
	}
	if damage == 0 || !x.s.Standing(x.t.other) {
		return
	}
	if x.a.stockWords != "" {
		x.s.narrator(x.log).tellPayback(x.t.seat, x.t.other, damage)
	} else {
		x.tell(x.t.other, damage, "%d back at %s.", damage, x.s.Name(x.t.other))
	}
	x.hurt(x.t.other, damage)
}

func (x firing) suffer(damage int) {
	if x.s.Standing(x.t.seat) {
		x.hurt(x.t.seat, damage)
	}
}

func (x firing) heal(amount int) { x.healOne(x.t.seat, amount) }

func (x firing) healAllies(amount int) {
	for seat := range x.s.fighters {
		if seat != x.t.seat && x.s.Side(seat) == x.s.Side(x.t.seat) {
			x.healOne(seat, amount)
		}
	}
}

func (x firing) healOne(seat, amount int) {
	f := &x.s.fighters[seat]
	if gained := min(amount, f.fullHP()-f.hp); gained > 0 && f.standing() {
		f.hp += gained
		x.tell(seat, gained, "%s heals %d and has %d HP.", f.name, gained, f.hp)
	}
}

// regainFury refills a hero's pool. In one round it gets back at most its size, so that every turn ends.
func (x firing) regainFury(most int) {
	f := &x.s.fighters[x.t.seat]
	if !f.isHero() || !f.standing() {
		return
	}
	if dice := min(most, f.class.fury-max(f.fury, int(f.regainedFury))); dice > 0 {
		f.fury += dice
		f.regainedFury += int8(dice)
		x.tell(x.t.seat, dice, "%s back.", notation.Plural(dice, "Fury die"))
	}
}

func (x firing) regainClarity(most int) {
	f := &x.s.fighters[x.t.seat]
	if !f.isHero() || !f.standing() || f.lostClarity() || f.rageComing {
		return
	}
	if dice := min(most, f.class.clarity-max(f.clarity, int(f.regainedClarity))); dice > 0 {
		f.clarity += dice
		f.regainedClarity += int8(dice)
		x.tell(x.t.seat, dice, "%s back.", notation.Plural(dice, "Clarity die"))
	}
}

func (x firing) stun(int) {
	for _, seat := range x.others() {
		if f := &x.s.fighters[seat]; f.standing() && !f.stunned {
			f.stunned = true
			x.tell(seat, 0, "%s is stunned.", f.name)
		}
	}
}

// harm leaves an ability that has harm_all too to harmAll, since a foe takes the two as one.
func (x firing) harm(int) {
	if x.a.Amounts[harmAllKey] == 0 {
		x.harmAll(0)
	}
}

func (x firing) harmAll(toAll int) {
	s := x.s
	toFoes := x.a.Amounts[harmKey]
	if x.log != nil {
		x.tell(none, toFoes+toAll, "%s.", x.a.inWordsOnly(harmKey, harmAllKey))
	}
	for seat := range len(s.fighters) { // Those whom this summons are spared.
		damage := toAll
		if s.Side(seat) != s.Side(x.t.seat) {
			damage += toFoes
		}
		if damage > 0 && seat != x.t.seat && s.Standing(seat) {
			x.hurt(seat, damage)
		}
	}
}

func (x firing) summon(kindNumber int) {
	s := x.s
	count := summoned(&x.a.Ability)
	n := min(count, engine.MaxFighters-len(s.fighters)-len(s.bench))
	if n > 0 {
		kind := s.goons[kindNumber-1]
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
	if n < count {
		x.tell(none, 0, "no more can come, since a fight holds at most %d fighters.", engine.MaxFighters)
	}
}

// abilityWatching returns an ability that depends on the faces of the hit or strike that is being rolled, or nil.
// It passes over the Dragon Kick's, which does not change the damage and matters only if a Kick is open.
func (s *state) abilityWatching() *trait {
	d := s.roll.deed
	if d.kind == playCombo {
		return s.combos[d.combo].kit.watchingDice()
	}
	if d.kind != hit && d.kind != strike {
		return nil
	}
	f := &s.fighters[d.actor]
	weapon := none
	if d.kind == hit {
		weapon = s.blow.weapon
	}
	for _, a := range s.abilitiesOf(f, weapon) {
		if a.If&ability.OfTheDice != 0 && a.On != onStruck && a.stockWords == "" && !a.IsIdle() {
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
			if a.If&ability.OfTheDice != 0 && a.On == onStruck && !a.IsIdle() {
				return a
			}
		}
	}
	return nil
}
