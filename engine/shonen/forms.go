package shonen

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// A menuBuilder describes one seat's moves as forms.
type menuBuilder struct {
	*state
	seat  int
	f     *fighter
	lists engine.Lists
	menu  *engine.Menu
}

func (s *state) Menu(seat int, lists engine.Lists) (menu engine.Menu) {
	mb := menuBuilder{state: s, seat: seat, f: &s.fighters[seat], lists: lists, menu: &menu}
	switch {
	case s.left > 0:
	case s.phase == finished:
		mb.offerAftermath()
	case s.phase == defending && s.waitsFor(seat):
		mb.offerDefenses()
	case s.phase == hurting && seat == s.blow.target:
		mb.offerAnswers()
	case s.hasInitiative(seat) && s.Next().Need != engine.Setup:
		mb.offerMoves()
		mb.offerPasses()
	}
	return menu
}

// wordForm returns the form of a deed that is not one of the fighter's own moves.
func wordForm(kind deedKind, note string, slots ...engine.Slot) engine.Form {
	return engine.Form{Verb: deedWords[kind], Label: deedWords[kind], Note: note, Slots: slots}
}

func diceSlot(dice int) engine.Slot {
	return engine.OneOf(engine.AmountSlot, "dice", engine.Candidate{Text: notation.Roll(dice, 6).String()})
}

func (mb menuBuilder) offerMoves() {
	f := mb.f
	for i := range f.moves {
		m := &f.moves[i]
		objection := onlyAnAnswer(m, 0)
		if m.kind != defense {
			objection = mb.whyNot(f, m.name, mb.cost(f, m), true, 0)
		}
		if mb.menu.Allows(notation.Quote(m.name), objection) {
			mb.menu.Add(mb.moveForm(m, mb.foeSlot(m.kind == attack)))
		}
	}
	if mb.menu.Allows("escalate", mb.whyNotEscalate(f, 1, 0)) &&
		mb.menu.Allows("escalate", mb.whyNot(f, "escalate", escalateCost, true, 0)) {
		form := mb.escalateForm()
		form.Cost = escalateCost
		form.Note = mb.costInWords(escalateCost) + "; " + form.Note
		mb.menu.Add(form)
	}
	if f.mayPay() {
		form := wordForm(pay, fmt.Sprintf("pays %d of a debt of %d", min(f.debt, f.endurance), f.debt))
		form.Cost = min(f.debt, f.endurance)
		mb.menu.Add(form)
	}
}

func (mb menuBuilder) moveForm(m *move, targets ...engine.Slot) engine.Form {
	cost := mb.cost(mb.f, m)
	form := engine.Form{
		Verb:  notation.Quote(m.name),
		Label: m.name,
		Slots: append(targets, diceSlot(mb.dice(mb.f, m))),
		Cost:  cost,
		Note:  moveKinds[m.kind].name + ", " + mb.costInWords(cost),
	}
	return glossed(form, mb.waitingFor(moveEvents[m.kind], mb.f, m))
}

func (mb menuBuilder) costInWords(cost int) string {
	if mb.f.debt > 0 {
		return fmt.Sprintf("costs %d, after the debt of %d", cost, mb.f.debt)
	}
	return fmt.Sprintf("costs %d", cost)
}

func glossed(form engine.Form, abilities []*ability.Ability) engine.Form {
	var names []string
	for _, a := range abilities {
		names = append(names, a.Name)
		form.Abilities = append(form.Abilities, engine.Gloss{Name: a.Name, Meaning: meaningOf(a)})
	}
	if names != nil {
		form.Note += "; with " + notation.And(names)
	}
	return form
}

// foeSlot takes one opponent. For an attack, each has the damage that would hurt them.
func (mb menuBuilder) foeSlot(isAttack bool) engine.Slot {
	name := "standing"
	if isAttack {
		name = "to hurt"
	}
	slot := engine.OneOf(engine.TargetSlot, "target")
	slot.NotTeam = mb.SideName(mb.f.side)
	slot.Shared = mb.lists.Share(name, func() (targets []engine.Candidate) {
		for seat := range mb.fighters {
			if !mb.Standing(seat) {
				continue
			}
			target := mb.candidate(seat)
			if isAttack {
				target.Needs = mb.fighters[seat].toughness()
			}
			targets = append(targets, target)
		}
		return targets
	})
	return slot
}

func (mb menuBuilder) candidate(seat int) engine.Candidate {
	name := mb.Name(seat)
	return engine.Candidate{Text: notation.At(name).String(), Name: name, Team: mb.SideName(mb.Side(seat))}
}

func (mb menuBuilder) offerPasses() {
	var team []int
	for seat := range mb.fighters {
		if mb.Standing(seat) && !mb.isFoe(mb.seat, seat) {
			team = append(team, seat)
		}
	}
	if slices.ContainsFunc(team, func(seat int) bool { return seat != mb.seat }) {
		slot := engine.OneOf(engine.TargetSlot, "ally")
		slot.NotName = mb.f.name
		slot.Shared = mb.lists.Share("team "+mb.SideName(mb.f.side), func() (allies []engine.Candidate) {
			for _, seat := range team {
				allies = append(allies, mb.candidate(seat))
			}
			return allies
		})
		form := wordForm(pass, "the combo goes on", slot)
		form.Label = "pass to an ally"
		mb.menu.Add(form)
	}
	form := wordForm(pass, "a turnover: everyone regains endurance", mb.foeSlot(false))
	form.Label = "pass to an opponent"
	mb.menu.Add(form)
}

func (mb menuBuilder) offerDefenses() {
	for i := range mb.f.moves {
		m := &mb.f.moves[i]
		if m.kind != defense {
			continue
		}
		if mb.menu.Allows(notation.Quote(m.name), mb.whyNot(mb.f, m.name, mb.cost(mb.f, m), false, 0)) {
			mb.menu.Add(mb.moveForm(m))
		}
	}
	form := wordForm(decline, "no defense: "+mb.effectInWords(mb.effect(mb.blow.roll)))
	form.Closes = true
	mb.menu.Add(form)
}

func (mb menuBuilder) offerAnswers() {
	if mb.menu.Allows("escalate", mb.whyNotEscalate(mb.f, 1, 0)) {
		var counts []engine.Candidate
		for times := 2; times <= mb.blow.hurts && mb.whyNotEscalate(mb.f, times, 0) == nil; times++ {
			counts = append(counts, engine.Candidate{Text: "x" + strconv.Itoa(times), Warning: mb.scarWarning(mb.f, times)})
		}
		form := mb.escalateForm()
		if counts != nil {
			form.Slots = []engine.Slot{engine.OneOf(engine.AmountSlot, "times", counts...).Optional()}
		}
		mb.menu.Add(form)
	}
	mb.menu.Add(wordForm(succumb, "out of the fight"))
}

func (mb menuBuilder) escalateForm() engine.Form {
	form := wordForm(escalate, "one more die and toughness, and a die of fallout")
	form.Warning = mb.scarWarning(mb.f, 1)
	return glossed(form, mb.waitingFor(ability.Events(onEscalate), mb.f, nil))
}

// scarWarning gives the chance of a scar after some more escalations, or "" if there is none.
func (s *state) scarWarning(f *fighter, more int) string {
	const highestFace = 6
	held := f.held() + more
	switch from := bands[scarBand].from; {
	case held*highestFace < from:
		return ""
	case held >= from:
		return "makes a scar certain"
	}
	percent := min(99, math.Round(100*s.oddsAt(held)[scarBand]))
	return fmt.Sprintf("risks a scar: %.0f%%", percent)
}

func (mb menuBuilder) offerAftermath() {
	f := mb.f
	switch kind, owes := f.owes(); {
	case owes && kind == fallout:
		form := wordForm(fallout, "a die for each escalation", diceSlot(f.held()))
		form.Warning = mb.scarWarning(mb.f, 0)
		mb.menu.Add(form)
	case owes:
		mb.menu.Add(wordForm(scar, bands[scarBand].text, diceSlot(1)))
	}
	if !f.leaves && !f.dead() {
		form := wordForm(leave, "leaves for good, with no fallout")
		form.Label = "retire for good"
		mb.menu.Add(form)
	}
}
