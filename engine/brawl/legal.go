package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// mostUnlike bounds the targets that are offered, so that the list of choices
// does not grow with the crowd.
const mostUnlike = 16

func (s *state) Legal(seat int, buf []engine.Action) []engine.Action {
	if !s.mayChoose(seat) {
		return buf
	}
	f := &s.fighters[seat]
	add := func(d deed) {
		d.actor = seat
		buf = append(buf, d.action())
	}
	switch s.phase {
	case heroesTurn:
		s.listActions(*f, seat, add)
	case hitting:
		s.listFollowUps(f, add)
	case dropping:
		add(deed{kind: drop, target: s.owed[0]})
	case retaliating:
		add(deed{kind: strike, target: s.attacker})
	case healing:
		s.listHeroes(deed{kind: heal}, false, add)
	case goonsTurn:
		s.listHeroes(deed{kind: strike}, f.kind.all, add)
	case blocking:
		s.listBlocks(f, add)
	case keeping:
		s.listKeeps(f, add)
	}
	return buf
}

func (s *state) mayChoose(seat int) bool {
	if s.roll.left > 0 || len(s.picks) > 0 || s.phase == finished || s.inSetup() {
		return false
	}
	return s.isDue(&s.fighters[seat]) || seat == s.due()
}

func (s *state) listHeroes(d deed, firstOnly bool, add func(deed)) {
	for d.target = range s.fighters {
		if f := &s.fighters[d.target]; f.isHero() && f.standing() {
			add(d)
			if firstOnly {
				return
			}
		}
	}
}

// unlikeTargets appends one target of each kind and HP: the goons, then the containers.
func (s *state) unlikeTargets(buf []int) []int {
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if f.isHero() || !f.standing() || len(buf) >= mostUnlike-2 && !f.isGoalTarget() {
			continue
		}
		if !slices.ContainsFunc(buf, func(t int) bool {
			other := &s.fighters[t]
			return other.kind == f.kind && other.hp == f.hp && other.stunned == f.stunned &&
				(other.marks == f.marks || other.marks.Key() == f.marks.Key())
		}) {
			buf = append(buf, seat)
		}
	}
	for i, prop := range s.props {
		if prop.hp > 0 && !slices.ContainsFunc(buf, func(t int) bool { return s.alike(t, firstProp+i) }) {
			buf = append(buf, firstProp+i)
		}
	}
	return buf
}

func (s *state) listActions(f fighter, seat int, add func(deed)) {
	f.recover()
	var room [mostUnlike]int
	for _, target := range s.unlikeTargets(room[:0]) {
		for dice := 1; dice <= f.fury+f.rageDice; dice++ {
			s.listHits(&f, deed{target: target, d6s: min(dice, f.fury), d4s: max(0, dice-f.fury)}, add)
			if dice <= f.rageDice && f.fury > 0 {
				s.listHits(&f, deed{target: target, d4s: dice}, add)
			}
		}
		for i, c := range s.combos {
			for form := range c.forms() {
				if target < firstProp && f.knows(c) && f.meter.holds(c.form(form)) {
					add(deed{kind: playCombo, target: target, combo: i, form: form, planned: true})
				}
			}
		}
	}
	if s.ready(&f) {
		for i, w := range s.ground {
			if slices.Index(s.ground, w) == i && (w != f.weapon || f.uses < s.weapons[w].uses) {
				add(deed{kind: grab, grabbed: w})
			}
		}
		add(deed{kind: wait})
	}
	add(deed{kind: end, actor: seat})
}

// listHits lists a hit bare and with each item that could go with it.
func (s *state) listHits(f *fighter, d deed, add func(deed)) {
	listArmed(f, d, add)
	d.item = true
	for i, kind := range s.items {
		if i == 0 || kind != s.items[i-1] {
			d.itemKind = uint8(kind)
			listArmed(f, d, add)
		}
	}
}

func listArmed(f *fighter, d deed, add func(deed)) {
	add(d)
	if f.weapon != none {
		d.weapon = true
		d.planned = true
		add(d)
	}
}

func (s *state) listFollowUps(f *fighter, add func(deed)) {
	for dice := 1; dice <= f.clarity; dice++ {
		add(deed{kind: boost, d4s: dice})
	}
	if s.maySplit() {
		add(deed{kind: kick, planned: true})
	}
	if s.mayShift() {
		s.listShifts(f, add)
	}
	add(deed{kind: land})
}

// maySplit reports whether a Kick could reach a second target.
func (s *state) maySplit() bool {
	return s.mayKick() && s.nextTarget(s.aimed, 0, false, true) != none
}

// listShifts lists, for each combo that the dice miss as they fell, one shift that makes it.
func (s *state) listShifts(f *fighter, add func(deed)) {
	for i, c := range s.combos {
		if !f.knows(c) || c.firstForm(f.meter.plus(meterOf(s.entering))) != none {
			continue
		}
		for form := range c.forms() {
			if _, complete := shiftTowards(meterOf(s.entering), c.form(form).minus(f.meter)); complete {
				add(deed{kind: shift, combo: i, form: form, planned: true})
				break
			}
		}
	}
}

func (s *state) listBlocks(f *fighter, add func(deed)) {
	if s.isBlockable(f) {
		for dice := 1; dice <= f.clarity; dice++ {
			add(deed{kind: block, d4s: dice})
		}
		if f.mayBlockWithFury() {
			add(deed{kind: block, d6s: 1})
		}
		if f.mayBlockWithWeapon() {
			add(deed{kind: block, weapon: true})
		}
	}
	add(deed{kind: take})
}

func (s *state) isBlockable(f *fighter) bool { return f.incoming > 0 && !s.blow.pierce }

func (f *fighter) mayBlockWithFury() bool   { return f.kit().furyBlock && f.fury > 0 && !f.blockedFury }
func (f *fighter) mayBlockWithWeapon() bool { return f.weapon != none && !f.blockedWeapon }

// listKeeps lists the whole Meter, and for each combo the faces that come nearest to it.
func (s *state) listKeeps(f *fighter, add func(deed)) {
	if f.waiting {
		add(deed{kind: keep})
		var room [8]meter
		listed := append(room[:0], f.meter)
		for i, c := range s.combos {
			form, faces := nearestForm(c, f.meter)
			if f.knows(c) && faces.size() > 1 && !slices.Contains(listed, faces) && len(listed) < len(room) {
				listed = append(listed, faces)
				add(deed{kind: keep, combo: i, form: form, planned: true})
			}
		}
	}
	add(deed{kind: keepNothing})
}

func nearestForm(c *combo, m meter) (best int, faces meter) {
	for form := range c.forms() {
		if have := m.minus(m.minus(c.form(form))); have.size() > faces.size() {
			best = form
			faces = have
		}
	}
	return best, faces
}

func (s *state) Closer(seat int) (engine.Action, bool) {
	d := deed{actor: seat}
	switch s.phase {
	case hitting:
		d.kind = land
	case blocking:
		d.kind = take
	case keeping:
		d.kind = keepNothing
	default:
		return 0, false
	}
	return d.action(), s.mayChoose(seat)
}

// Forced covers a hit that fells all that it can. A boost is legal there, since a record may hold one, but gains nothing.
func (s *state) Forced(seat int) bool {
	if !s.mayChoose(seat) {
		return false
	}
	f := &s.fighters[seat]
	switch s.phase {
	case heroesTurn:
		if s.ready(f) {
			return false
		}
	case hitting:
		mayBoost := f.clarity > 0 && s.boostMatters(f)
		return !mayBoost && !s.maySplit() && !s.mayShift()
	case blocking:
		hasDie := f.clarity > 0 || f.mayBlockWithFury() || f.mayBlockWithWeapon()
		return !hasDie || !s.isBlockable(f)
	case goonsTurn:
		for other := range s.fighters {
			if other != seat && s.isDue(&s.fighters[other]) {
				return false // Who goes first is still a choice.
			}
		}
	}
	return len(s.Legal(seat, nil)) == 1
}

func (s *state) whyNoCombo(f *fighter, c *combo, at int) error {
	switch {
	case s.noMeter:
		return engine.Illegal(at, "there is no Meter under the house rule combos=roll")
	case !f.knows(c):
		return engine.Illegal(at, "%s is a combo of the %s class", c.name, c.class.name)
	case !s.mayCombo(f, c):
		return engine.Illegal(at, "%s needs %s, and the Meter holds %s", c.name, c.needs(), f.meter)
	}
	return nil
}

func (s *state) whyNoKick(at int) error {
	switch {
	case s.noKick:
		return engine.Illegal(at, "there is no Dragon Kick under the house rule combos=meter")
	case !s.mayKick() && s.abilityWatching() != nil && s.kicksWith(ability.OfTheDice|ability.Half):
		return engine.Illegal(at, "this hit does not meet the condition of the ability that would split it")
	case !s.mayKick():
		return engine.Illegal(at,
			"a Kick needs a Dragon's hit on one target, with two or more Fury dice that all came up even")
	}
	return nil
}

func (s *state) whyNoBlock(at int) error {
	if s.phase == blocking && s.blow.pierce {
		return engine.Illegal(at, "%s's strike cannot be blocked", s.Name(s.striker))
	}
	return nil
}
