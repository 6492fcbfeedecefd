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

// A former describes one seat's moves as forms.
type former struct {
	*state
	seat  int
	f     *fighter
	lists engine.Lists
	menu  *engine.Menu
}

func (s *state) Menu(seat int, lists engine.Lists) (menu engine.Menu) {
	fm := former{state: s, seat: seat, f: &s.fighters[seat], lists: lists, menu: &menu}
	switch {
	case s.left > 0:
	case s.phase == finished:
		fm.offerAftermath()
	case s.phase == defending && s.waitsFor(seat):
		fm.offerDefenses()
	case s.phase == hurting && seat == s.blow.target:
		fm.offerAnswers()
	case s.hasInitiative(seat) && s.Next().Need != engine.Setup:
		fm.offerMoves()
		fm.offerPasses()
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

func (fm former) offerMoves() {
	f := fm.f
	for i := range f.moves {
		m := &f.moves[i]
		objection := onlyAnAnswer(m, 0)
		if m.kind != defense {
			objection = fm.whyNot(f, m.name, fm.cost(f, m), true, 0)
		}
		if fm.menu.Allows(notation.Quote(m.name), objection) {
			fm.menu.Add(fm.moveForm(m, fm.foeSlot(m.kind == attack)))
		}
	}
	if fm.menu.Allows("escalate", fm.whyNotEscalate(f, 1, 0)) &&
		fm.menu.Allows("escalate", fm.whyNot(f, "escalate", escalateCost, true, 0)) {
		form := fm.escalateForm()
		form.Cost = escalateCost
		form.Note = fm.costInWords(escalateCost) + "; " + form.Note
		fm.menu.Add(form)
	}
	if f.mayPay() {
		form := wordForm(pay, fmt.Sprintf("pays %d of a debt of %d", min(f.debt, f.endurance), f.debt))
		form.Cost = min(f.debt, f.endurance)
		fm.menu.Add(form)
	}
}

func (fm former) moveForm(m *move, targets ...engine.Slot) engine.Form {
	cost := fm.cost(fm.f, m)
	form := engine.Form{
		Verb:  notation.Quote(m.name),
		Label: m.name,
		Slots: append(targets, diceSlot(fm.dice(fm.f, m))),
		Cost:  cost,
		Note:  moveKinds[m.kind].name + ", " + fm.costInWords(cost),
	}
	return glossed(form, fm.waitingFor(moveEvents[m.kind], fm.f, m))
}

func (fm former) costInWords(cost int) string {
	if fm.f.debt > 0 {
		return fmt.Sprintf("costs %d, after the debt of %d", cost, fm.f.debt)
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
func (fm former) foeSlot(isAttack bool) engine.Slot {
	name := "standing"
	if isAttack {
		name = "to hurt"
	}
	slot := engine.OneOf(engine.TargetSlot, "target")
	slot.NotTeam = fm.SideName(fm.f.side)
	slot.Shared = fm.lists.Share(name, func() (targets []engine.Candidate) {
		for seat := range fm.fighters {
			if !fm.Standing(seat) {
				continue
			}
			target := fm.candidate(seat)
			if isAttack {
				target.Needs = fm.fighters[seat].toughness()
			}
			targets = append(targets, target)
		}
		return targets
	})
	return slot
}

func (fm former) candidate(seat int) engine.Candidate {
	name := fm.Name(seat)
	return engine.Candidate{Text: notation.At(name).String(), Name: name, Team: fm.SideName(fm.Side(seat))}
}

func (fm former) offerPasses() {
	var team []int
	for seat := range fm.fighters {
		if fm.Standing(seat) && !fm.isFoe(fm.seat, seat) {
			team = append(team, seat)
		}
	}
	if slices.ContainsFunc(team, func(seat int) bool { return seat != fm.seat }) {
		slot := engine.OneOf(engine.TargetSlot, "ally")
		slot.NotName = fm.f.name
		slot.Shared = fm.lists.Share("team "+fm.SideName(fm.f.side), func() (allies []engine.Candidate) {
			for _, seat := range team {
				allies = append(allies, fm.candidate(seat))
			}
			return allies
		})
		form := wordForm(pass, "the combo goes on", slot)
		form.Label = "pass to an ally"
		fm.menu.Add(form)
	}
	form := wordForm(pass, "a turnover: everyone regains endurance", fm.foeSlot(false))
	form.Label = "pass to an opponent"
	fm.menu.Add(form)
}

func (fm former) offerDefenses() {
	for i := range fm.f.moves {
		m := &fm.f.moves[i]
		if m.kind != defense {
			continue
		}
		if fm.menu.Allows(notation.Quote(m.name), fm.whyNot(fm.f, m.name, fm.cost(fm.f, m), false, 0)) {
			fm.menu.Add(fm.moveForm(m))
		}
	}
	form := wordForm(decline, "no defense: "+fm.effectInWords(fm.effect(fm.blow.roll)))
	form.Closes = true
	fm.menu.Add(form)
}

func (fm former) offerAnswers() {
	if fm.menu.Allows("escalate", fm.whyNotEscalate(fm.f, 1, 0)) {
		var counts []engine.Candidate
		for times := 2; times <= fm.blow.hurts && fm.whyNotEscalate(fm.f, times, 0) == nil; times++ {
			counts = append(counts, engine.Candidate{Text: "x" + strconv.Itoa(times), Warning: fm.scarWarning(fm.f, times)})
		}
		form := fm.escalateForm()
		if counts != nil {
			form.Slots = []engine.Slot{engine.OneOf(engine.AmountSlot, "times", counts...).Optional()}
		}
		fm.menu.Add(form)
	}
	fm.menu.Add(wordForm(succumb, "out of the fight"))
}

func (fm former) escalateForm() engine.Form {
	form := wordForm(escalate, "one more die and toughness, and a die of fallout")
	form.Warning = fm.scarWarning(fm.f, 1)
	return glossed(form, fm.waitingFor(ability.Events(onEscalate), fm.f, nil))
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

func (fm former) offerAftermath() {
	f := fm.f
	switch kind, owes := f.owes(); {
	case owes && kind == fallout:
		form := wordForm(fallout, "a die for each escalation", diceSlot(f.held()))
		form.Warning = fm.scarWarning(fm.f, 0)
		fm.menu.Add(form)
	case owes:
		fm.menu.Add(wordForm(scar, bands[scarBand].text, diceSlot(1)))
	}
	if !f.leaves && !f.dead() {
		form := wordForm(leave, "leaves for good, with no fallout")
		form.Label = "retire for good"
		fm.menu.Add(form)
	}
}
