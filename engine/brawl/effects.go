package brawl

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A firing is one ability at work. It has a method for each aftereffect.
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

// others returns the fighters whom stun and inflict= reach. See trigger.other.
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
	x.log.Tell(event, "%s's %s: %s", event.Actor.Name, notation.Capitalised(x.a.Name), fmt.Sprintf(format, args...))
}

func abilityEvent(holder engine.Who, a *trait, amount int) engine.Event {
	return engine.Event{
		Kind: "ability", Actor: holder, Move: a.Name, Amount: amount, Verb: notation.Capitalised(a.Name), Tone: engine.Climax,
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
	if x.a.isBuiltIn() {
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

// harm does nothing if the ability also has harm_all: harmAll then deals both, as one amount to each foe.
func (x firing) harm(int) {
	if x.a.Amounts[harmAllEffect] == 0 {
		x.harmAll(0)
	}
}

func (x firing) harmAll(toAll int) {
	s := x.s
	toFoes := x.a.Amounts[harmEffect]
	if x.log != nil {
		x.tell(none, toFoes+toAll, "%s.", x.a.effectsInWords(harmEffect, harmAllEffect))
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

// summon takes the amount of summon=, which is the index of a kind of goon plus 1.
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
		x.tell(none, n, "enter %s.", engine.CrowdName(notation.Capitalised(kind.name), numbers))
	}
	if n < count {
		x.tell(none, 0, "no more can come, since a fight holds at most %d fighters.", engine.MaxFighters)
	}
}
