package brawl

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

const bringsRage = "brings a Rage"

func (fm former) candidate(target int) engine.Candidate {
	name := fm.s.targetName(target)
	return engine.Candidate{Text: notation.At(name).String(), Name: name}
}

// targets returns the goons that stand, and perhaps the containers that are whole.
// Each needs what fells it, less a bonus that is certain.
func (fm former) targets(bonus int, pierce, containers bool) (candidates []engine.Candidate) {
	var unlike []int
	add := func(target int) {
		c := fm.candidate(target)
		c.Needs = max(1, fm.s.toFell(target, pierce)-bonus)
		if i := slices.IndexFunc(unlike, func(first int) bool { return fm.s.alike(first, target) }); i >= 0 {
			c.Like = fm.s.targetName(unlike[i])
		} else {
			unlike = append(unlike, target)
		}
		candidates = append(candidates, c)
	}
	for seat := range fm.s.fighters {
		if fm.s.Side(seat) == goons && fm.s.Standing(seat) {
			add(seat)
		}
	}
	for i, prop := range fm.s.props {
		if containers && prop.hp > 0 {
			add(firstProp + i)
		}
	}
	return candidates
}

// targetList is targets, shared by all whose blows are alike.
func (fm former) targetList(bonus int, pierce, containers bool) engine.Shared {
	name := "goons"
	if containers {
		name = "targets"
	}
	if bonus != 0 {
		name += fmt.Sprintf(" %+d", bonus)
	}
	if pierce {
		name += " pierced"
	}
	return fm.lists.Share(name, func() []engine.Candidate { return fm.targets(bonus, pierce, containers) })
}

func (fm former) heroSlot() engine.Slot {
	slot := engine.OneOf(engine.TargetSlot, "target")
	slot.Shared = fm.lists.Share("heroes", func() (standing []engine.Candidate) {
		fm.s.listHeroes(deed{}, false, func(d deed) { standing = append(standing, fm.candidate(d.target)) })
		return standing
	})
	return slot
}

// fixedDice is the slot of a roll in which there is nothing to choose.
func fixedDice(dice, sides int) engine.Slot {
	return engine.OneOf(engine.AmountSlot, "dice", engine.Candidate{Text: notation.Roll(dice, sides).String()})
}

// poolSlot takes from one to all of a pool's dice. If effect is a verb, each amount says what it does.
func (fm former) poolSlot(label string, most, sides int, effect string) engine.Slot {
	slot := engine.OneOf(engine.AmountSlot, label)
	for dice := 1; dice <= most; dice++ {
		lowest := dice
		if sides == 4 && fm.f.kit().fours {
			lowest = dice * sides
		}
		slot.Own = append(slot.Own, engine.Candidate{
			Text: notation.Roll(dice, sides).String(),
			Cost: dice,
			Note: fm.spanInWords(effect, lowest, dice*sides),
		})
	}
	return slot
}

// spanInWords says what a roll may do, as in "saves 1 to 4". A block saves no more than is coming.
func (fm former) spanInWords(effect string, lowest, highest int) string {
	if fm.s.phase == blocking {
		lowest = min(lowest, fm.f.incoming)
		highest = min(highest, fm.f.incoming)
	}
	switch {
	case effect == "":
		return ""
	case lowest == highest:
		return fmt.Sprintf("%s %d", effect, lowest)
	}
	return fmt.Sprintf("%s %d to %d", effect, lowest, highest)
}

func (fm former) claritySlot(effect string) engine.Slot {
	slot := fm.poolSlot("Clarity dice", fm.f.clarity, 4, effect)
	for i := range slot.Own {
		if fm.f.lastClarity(slot.Own[i].Cost) {
			slot.Own[i].Warning = bringsRage
		}
	}
	return slot
}

func thingWithDie(name string, sides int) engine.Candidate {
	return engine.Candidate{Text: notation.Quote(name) + " " + notation.Roll(1, sides).String(), Name: name}
}

func (fm former) weaponSlot(effect string) engine.Slot {
	w := fm.s.weapons[fm.f.weapon]
	held := thingWithDie(w.name, w.die)
	held.Note = fm.spanInWords(effect, 1, w.die)
	if fm.f.uses == 1 {
		held.Warning = "is its last use"
	}
	return engine.OneOf(engine.WordSlot, "weapon", held)
}

func (fm former) itemSlot() engine.Slot {
	slot := engine.OneOf(engine.WordSlot, "item")
	for _, kind := range slices.Compact(slices.Clone(fm.s.items)) {
		slot.Own = append(slot.Own, thingWithDie(fm.s.propKinds[kind].name, fm.s.propKinds[kind].die))
	}
	return slot
}

// addedDiceSlot takes the Fury and Clarity that a check adds. They share one limit, and so one slot.
func (fm former) addedDiceSlot() engine.Slot {
	slot := engine.OneOf(engine.WordSlot, "added dice")
	for clarity := range mostAddedDice + 1 {
		for fury := range mostAddedDice + 1 {
			c := writtenCheck{trial: trial{fury: fury, clarity: clarity}}
			if fury+clarity == 0 || c.checkPools(fm.f) != nil {
				continue
			}
			var words notation.Clause
			for _, h := range c.handfuls(fm.f) {
				if h.dice > 0 {
					words.Add(notation.Name(h.word), notation.Roll(h.dice, h.sides))
				}
			}
			added := engine.Candidate{Text: notation.Print(words), Cost: fury + clarity}
			if fm.f.ragesAt(c.trial) {
				added.Warning = bringsRage
			}
			slot.Own = append(slot.Own, added)
		}
	}
	return slot
}
