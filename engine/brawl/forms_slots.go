package brawl

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

const bringsRage = "brings a Rage"

func (mb menuBuilder) candidate(target int) engine.Candidate {
	name := mb.s.targetName(target)
	return engine.Candidate{Text: notation.At(name).String(), Name: name}
}

// An attack is what a list of targets depends on.
type attack struct {
	bonus          int // the damage that is certain before the roll
	pierce         bool
	hitsContainers bool
}

// targets returns the goons that stand, and perhaps the containers that are whole.
// Each candidate has the roll that would fell it, and names an earlier one that it is like.
func (mb menuBuilder) targets(a attack) (candidates []engine.Candidate) {
	var unlike []int
	add := func(target int) {
		c := mb.candidate(target)
		c.Needs = max(1, mb.s.toFell(target, a.pierce)-a.bonus)
		if i := slices.IndexFunc(unlike, func(first int) bool { return mb.s.alike(first, target) }); i >= 0 {
			c.Like = mb.s.targetName(unlike[i])
		} else {
			unlike = append(unlike, target)
		}
		candidates = append(candidates, c)
	}
	for seat := range mb.s.fighters {
		if mb.s.Side(seat) == goons && mb.s.Standing(seat) {
			add(seat)
		}
	}
	for i, prop := range mb.s.props {
		if a.hitsContainers && prop.hp > 0 {
			add(firstProp + i)
		}
	}
	return candidates
}

// targetList is targets, shared by all whose blows are alike.
func (mb menuBuilder) targetList(a attack) engine.Shared {
	name := "goons"
	if a.hitsContainers {
		name = "targets"
	}
	if a.bonus != 0 {
		name += fmt.Sprintf(" %+d", a.bonus)
	}
	if a.pierce {
		name += " pierced"
	}
	return mb.lists.Share(name, func() []engine.Candidate { return mb.targets(a) })
}

func (mb menuBuilder) heroSlot() engine.Slot {
	slot := engine.OneOf(engine.TargetSlot, "target")
	slot.Shared = mb.lists.Share("heroes", func() (standing []engine.Candidate) {
		mb.s.listHeroes(deed{}, false, func(d deed) { standing = append(standing, mb.candidate(d.target)) })
		return standing
	})
	return slot
}

// fixedDice is the slot of a roll in which there is nothing to choose.
func fixedDice(dice, sides int) engine.Slot {
	return engine.OneOf(engine.AmountSlot, "dice", engine.Candidate{Text: notation.Roll(dice, sides).String()})
}

// poolSlot takes from one to all of a pool's dice. If effect is a verb, each amount says what it does.
func (mb menuBuilder) poolSlot(label string, most, sides int, effect string) engine.Slot {
	slot := engine.OneOf(engine.AmountSlot, label)
	for dice := 1; dice <= most; dice++ {
		lowest := dice
		if sides == 4 && mb.f.kit().fours {
			lowest = dice * sides
		}
		slot.Own = append(slot.Own, engine.Candidate{
			Text: notation.Roll(dice, sides).String(),
			Cost: dice,
			Note: mb.spanInWords(effect, lowest, dice*sides),
		})
	}
	return slot
}

// spanInWords says what a roll may do, as in "saves 1 to 4". A block saves no more than is coming.
func (mb menuBuilder) spanInWords(effect string, lowest, highest int) string {
	if mb.s.phase == blocking {
		lowest = min(lowest, mb.f.incoming)
		highest = min(highest, mb.f.incoming)
	}
	switch {
	case effect == "":
		return ""
	case lowest == highest:
		return fmt.Sprintf("%s %d", effect, lowest)
	}
	return fmt.Sprintf("%s %d to %d", effect, lowest, highest)
}

func (mb menuBuilder) claritySlot(effect string) engine.Slot {
	slot := mb.poolSlot("Clarity dice", mb.f.clarity, 4, effect)
	for i := range slot.Own {
		if mb.f.lastClarity(slot.Own[i].Cost) {
			slot.Own[i].Warning = bringsRage
		}
	}
	return slot
}

func thingWithDie(name string, sides int) engine.Candidate {
	return engine.Candidate{Text: notation.Quote(name) + " " + notation.Roll(1, sides).String(), Name: name}
}

func (mb menuBuilder) weaponSlot(effect string) engine.Slot {
	w := mb.s.weapons[mb.f.weapon]
	held := thingWithDie(w.name, w.die)
	held.Note = mb.spanInWords(effect, 1, w.die)
	if mb.f.uses == 1 {
		held.Warning = "is its last use"
	}
	return engine.OneOf(engine.WordSlot, "weapon", held)
}

func (mb menuBuilder) itemSlot() engine.Slot {
	slot := engine.OneOf(engine.WordSlot, "item")
	for _, kind := range slices.Compact(slices.Clone(mb.s.items)) {
		slot.Own = append(slot.Own, thingWithDie(mb.s.propKinds[kind].name, mb.s.propKinds[kind].die))
	}
	return slot
}

// addedDiceSlot takes the Fury and Clarity that a check adds. They share one limit, and so one slot.
func (mb menuBuilder) addedDiceSlot() engine.Slot {
	slot := engine.OneOf(engine.WordSlot, "added dice")
	for clarity := range mostAddedDice + 1 {
		for fury := range mostAddedDice + 1 {
			c := writtenCheck{trial: trial{fury: fury, clarity: clarity}}
			if fury+clarity == 0 || c.checkPools(mb.f) != nil {
				continue
			}
			var words notation.Clause
			for _, h := range c.handfuls(mb.f) {
				if h.dice > 0 {
					words.Add(notation.Name(h.word), notation.Roll(h.dice, h.sides))
				}
			}
			added := engine.Candidate{Text: notation.Print(words), Cost: fury + clarity}
			if mb.f.ragesAt(c.trial) {
				added.Warning = bringsRage
			}
			slot.Own = append(slot.Own, added)
		}
	}
	return slot
}
