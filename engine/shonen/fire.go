package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// This file decides which abilities an event sets off.

// An occasion is an event, as one fighter meets it.
type occasion struct {
	on     ability.Event
	holder int
	other  int   // the foe in the event; nobody stands for every foe
	move   *move // the holder's move in the event, if there is one

	// "escalate x3" adds all three escalations at once, and then fires an occasion for each.
	// Later is how many of them come after this one, and so must not be counted yet.
	later int
}

// fire sets off the abilities that wait for an occasion.
func (o occasion) fire(s *state, log *engine.Log) {
	if s.defined == nil {
		return
	}
	var room [8]*ability.Ability
	for _, a := range s.appendHeld(room[:0], &s.fighters[o.holder], o.move) {
		if o.setsOff(s, a, s.shown) {
			o.carryOut(s, a, log)
		}
	}
}

func (o occasion) setsOff(s *state, a *ability.Ability, shown faceSet) bool {
	if a.On != o.on {
		return false
	}
	f := &s.fighters[o.holder]
	escalated := f.fresh - o.later
	known := shown.meets(a.If & ability.OfTheDice)
	if s.escalationsLeft(f)+o.later < escalated {
		known |= ability.Half
	}
	if s.followsAlly(o.holder) {
		known |= ability.TeamUp
	}
	return escalated >= a.Amounts[fromEffect] && a.Fires(o.on, known, f.marks)
}

func (o occasion) carryOut(s *state, a *ability.Ability, log *engine.Log) {
	if f := &s.fighters[o.holder]; a.Once {
		f.marks = f.marks.Spending(a.Name)
	}
	x := firing{occasion: o, s: s, ability: a}
	if log != nil {
		x.told = new([]string)
	}
	language.Do(a, x)
	narrator{s, log}.tellFiring(x)
	if !a.ChangesStatuses() {
		return
	}
	var fight ability.Fight = s
	if o.on == onTurnover {
		fight = atTurnover{s}
	}
	ability.ChangeStatuses(fight, a, o.holder, o.others(s), log)
}

func (o occasion) others(s *state) (seats []int) {
	for seat := range s.fighters {
		if seat == o.other || o.other == nobody && s.isFoe(o.holder, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// foreseen returns the abilities that the occasion would set off now, whatever the dice show.
func (o occasion) foreseen(s *state) []*ability.Ability {
	if s.defined == nil {
		return nil
	}
	held := s.appendHeld(nil, &s.fighters[o.holder], o.move)
	return slices.DeleteFunc(held, func(a *ability.Ability) bool { return !o.setsOff(s, a, 0) })
}

// sumOf adds up one effect of some abilities.
func sumOf(abilities []*ability.Ability, effect int) (sum int) {
	for _, a := range abilities {
		sum += a.Amounts[effect]
	}
	return sum
}

// waitingFor returns the abilities of a fighter, and of one move or nil, that may yet fire at some events.
func (s *state) waitingFor(events ability.EventSet, f *fighter, m *move) []*ability.Ability {
	return slices.DeleteFunc(s.appendHeld(nil, f, m), func(a *ability.Ability) bool {
		return !events.Has(a.On) || a.IsIdle() || f.marks.HasSpent(a.Name)
	})
}

// readsFaces returns an ability that depends on the faces of the roll that is due, or nil.
func readsFaces(s *state) *ability.Ability {
	if s.defined == nil || s.left == 0 || s.rolling.kind != use {
		return nil
	}
	f := &s.fighters[s.rolling.actor]
	m := &f.moves[s.rolling.n]
	for _, a := range s.waitingFor(moveEvents[m.kind], f, m) {
		if a.If&ability.OfTheDice != 0 {
			return a
		}
	}
	return nil
}

// A faceSet is all that conditions ask of a roll, so that odds can merge the rest. Bit N is set if a die shows N.
type faceSet uint8

const repeatedFace faceSet = 1 // the spare bit: some face has come twice

func (set faceSet) with(face int) faceSet {
	if set&(1<<face) != 0 {
		return set | repeatedFace
	}
	return set | 1<<face
}

// meets returns which of the watched conditions hold. None does before a die has fallen.
func (set faceSet) meets(watched ability.Conditions) ability.Conditions {
	if watched == 0 || set == 0 {
		return 0
	}
	faces := make([]int, 0, 8)
	for face := 1; face <= 6; face++ {
		if set&(1<<face) != 0 {
			faces = append(faces, face)
		}
	}
	if set&repeatedFace != 0 {
		faces = append(faces, faces[0])
	}
	return ability.OfDice(faces, watched)
}
