package brawl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
)

func obey(p engine.Position, seat int, orders []string) (engine.Action, bool) {
	s := stateOf(p)
	f := &s.fighters[seat]
	if !f.isHero() || !s.mayChoose(seat) {
		return 0, false
	}
	o := orderedHero{s, f, orders}
	var d deed
	ordered := false
	switch s.phase {
	case blocking:
		d, ordered = o.answerStrike()
	case hitting:
		d = deed{kind: land}
		ordered = (o.has(neverBoost) || o.savesLastDie()) && !s.maySplit() && !s.mayShift()
	case keeping:
		d, ordered = o.decideKeep()
	}
	d.actor = seat
	return d.action(), ordered
}

// An orderedHero chooses by standing orders. Where a method's second result is false, they leave the choice open.
type orderedHero struct {
	s      *state
	hero   *fighter
	orders []string
}

func (o orderedHero) has(order string) bool { return slices.Contains(o.orders, order) }

func (o orderedHero) savesLastDie() bool {
	return o.hero.clarity == 1 && o.has(keepLastClarity)
}

func (o orderedHero) answerStrike() (deed, bool) {
	if o.s.blow.pierce {
		return deed{kind: take}, len(o.orders) > 0
	}
	for _, order := range o.orders {
		number, isBlockFrom := strings.CutPrefix(order, blockFrom)
		least, err := strconv.Atoi(number)
		if isBlockFrom && err == nil && o.hero.incoming >= max(1, least) {
			return o.cheapestBlock(), true
		}
		if subjectOf(order) == neverBlock {
			return deed{kind: take}, true
		}
	}
	return deed{kind: take}, o.savesLastDie() && !o.hero.mayBlockWithFury() && !o.hero.mayBlockWithWeapon()
}

// cheapestBlock returns a block with the die that the hero will miss least, or a take if there is none to spare.
func (o orderedHero) cheapestBlock() deed {
	hasClarity := o.hero.clarity > 0 && !o.savesLastDie()
	switch {
	case o.hero.mayBlockWithFury() && (o.s.inGoonsTurn || !hasClarity): // The refill follows the goons' turn.
		return deed{kind: block, d6s: 1}
	case hasClarity:
		return deed{kind: block, d4s: 1}
	case o.hero.mayBlockWithWeapon() && o.hero.incoming >= o.hero.hp:
		return deed{kind: block, weapon: true}
	}
	return deed{kind: take}
}

func (o orderedHero) decideKeep() (deed, bool) {
	always := o.has(alwaysKeep)
	if always && o.hero.waiting {
		// A hero who kept every die would never roll again.
		return deed{kind: keep}, o.hero.meter.size() < o.hero.class.fury
	}
	return deed{kind: keepNothing}, always || o.has(neverKeep)
}
