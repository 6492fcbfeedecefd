package brawl

import "github.com/bout/bout/engine"

type deedKind uint8

// The first deeds are in the order of verbs.
const (
	hit deedKind = iota
	boost
	kick
	shift
	land
	strike
	block
	take
	wait
	keep
	grab
	drop
	heal
	check
	playCombo
	end
	refill
	keepNothing // one hero's part of refill
	stage       // adds a pick
)

// A deed is an action unpacked. The fields that its kind does not use are zero.
type deed struct {
	kind     deedKind
	weapon   bool  // a hit or a block adds the die of the weapon in hand
	item     bool  // a hit adds the die of an item on the field
	itemKind uint8 // of that item
	planned  bool  // the picks come from plan, and none were staged

	actor, target int

	d6s, d4s    int // the pool dice of a hit, a boost or a block
	combo, form int // that is played, or that a planned shift or keep aims at
	grabbed     int // the weapon of a grab
	amount      int // of a staged pick
	difficulty  int // of a check
	trial       int // the dice of a check, from trial.pack
}

// The bits of an action. Its two operands hold whichever numbers the kind of deed uses.
const (
	kindMask   = 1<<5 - 1
	plannedBit = 1 << 5
	itemBit    = 1 << 6
	weaponBit  = 1 << 7

	flagsShift         = 5
	actorShift         = 8
	targetShift        = 16
	firstOperandShift  = 32
	secondOperandShift = 48
	itemKindShift      = 56 // the high byte of the second operand, which a hit has too few d4s to reach
)

// poolDice returns how many dice a hit, a boost or a block takes from the hero's pools.
func (d *deed) poolDice() int { return d.d6s + d.d4s }

func (d deed) action() engine.Action {
	// A kind of deed uses at most one field of each operand.
	first := d.d6s | d.combo | d.grabbed | d.amount | d.difficulty
	second := d.d4s | d.form | d.trial
	return engine.Action(d.kind) |
		engine.Action(engine.Bits(d.weapon, d.item, d.planned))<<flagsShift |
		engine.Action(d.actor)<<actorShift |
		engine.Action(d.target)<<targetShift |
		engine.Action(first)<<firstOperandShift |
		engine.Action(second)<<secondOperandShift |
		engine.Action(d.itemKind)<<itemKindShift
}

func unpack(a engine.Action) (d deed) {
	d.kind = deedKind(a & kindMask)
	d.planned = a&plannedBit != 0
	d.item = a&itemBit != 0
	d.weapon = a&weaponBit != 0
	d.actor = int(uint8(a >> actorShift))
	d.target = int(uint16(a >> targetShift))
	first := int(uint16(a >> firstOperandShift))
	second := int(uint16(a >> secondOperandShift))
	if d.item {
		d.itemKind = uint8(a >> itemKindShift)
		second = int(uint8(second))
	}
	switch d.kind {
	case hit, boost, block:
		d.d6s = first
		d.d4s = second
	case playCombo, shift, keep:
		d.combo = first
		d.form = second
	case grab:
		d.grabbed = first
	case stage:
		d.amount = first
	case check:
		d.difficulty = first
		d.trial = second
	}
	return d
}
