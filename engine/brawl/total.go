package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file lets a table call the total of a handful of dice. Among the faces of a roll, such a handful
// is its total and then a 0 for each other die, so that sums and places are the same as with faces.

func (s *state) FacesMatter() string {
	if s.roll.left == 0 {
		return ""
	}
	d := s.roll.deed
	h := s.roll.handfuls[s.roll.at]
	switch {
	case s.roll.left < h.dice:
		return "some of its dice have fallen already"
	case d.kind == hit && s.roll.at == d6Handful && !s.noMeter:
		return "they enter the Meter"
	case d.kind == hit && s.roll.at < weaponHandful && s.kickIsOpen():
		return "all even faces allow a Dragon Kick"
	case s.roll.at < weaponHandful && s.abilityWatching() != nil:
		return s.abilityWatching().Name + " depends on them"
	case d.kind == check && s.keepsLower(d, s.roll.at):
		return "a skill of -1 keeps the lower die"
	case d.kind == check && h.sides == 6:
		return "a 6 on a Fury die adds a complication"
	}
	return ""
}

// kickIsOpen reports whether the hit that is being rolled could still become a Kick that reaches a second target.
func (s *state) kickIsOpen() bool {
	return s.kicksWith(ability.Evens) && !s.kicksWith(0) && allEven(s.faces) &&
		s.nextTarget(s.aimed, 0, false, true) != none
}

// allEven reports whether each of some dice is known to show an even face.
func allEven(faces []int) bool {
	return !slices.ContainsFunc(faces, func(face int) bool { return face%2 == 1 || face == 0 })
}

// takeTotal answers the handful that is due with its total.
func (s *state) takeTotal(total int, log *engine.Log) {
	s.faces = append(s.faces, total)
	s.faces = append(s.faces, make([]int, s.roll.left-1)...)
	s.roll.left = 0
	s.rollOn(log)
}

func isTotal(handful []int) bool { return slices.Contains(handful, 0) }

// rolledTerms returns what the roll adds up: faces, and the totals that stand for some.
func (s *state) rolledTerms() []int {
	return slices.DeleteFunc(slices.Clone(s.faces), func(face int) bool { return face == 0 })
}

// refuseTotal refuses a total where faces are named and not rolled.
func refuseTotal(arg notation.Arg) error {
	if arg.Total == 0 {
		return nil
	}
	return engine.Illegal(arg.At, "this names faces of the Meter and is no roll: give each face, not a total")
}

// checkFixed checks what is written for dice that count as 4s whatever they show.
func checkFixed(arg notation.Arg, h handful) error {
	if arg.Total > 0 {
		if arg.Total < h.dice || arg.Total > h.dice*h.sides {
			return engine.Illegal(arg.At, "%dd%d cannot come to %d", h.dice, h.sides, arg.Total)
		}
		arg.Faces = nil
	}
	return engine.CheckDice(arg, h.dice, h.sides, func() string { return "this roll" })
}
