package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/engine/internal/numbers"
)

// This file tells the expert of abilities, statuses and goals. They are facts of one fight, whose worth it learns there.

// describeMarks tells who has which status, and how near each goal is.
func (x *describer) describeMarks() {
	s := x.s
	sheet := x.sheet
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if f.marks == nil || f.out {
			continue
		}
		isFoe := engine.Bits(s.isFoe(x.seat, seat))
		for i, status := range s.statuses {
			sheet.Flag(sheet.Own(localStatus, i, isFoe), f.marks.Has(status.Name))
		}
		if f.marks.IsToFell() || f.marks.IsToProtect() {
			sheet.Add(sheet.Own(localGoalTargetLives, isFoe), s.lives(f), 3)
			sheet.Add(sheet.Own(localGoalTargetFunds, isFoe), f.funds(), 12)
		}
	}
	if last, side := s.goals.Deadline(); last > 0 {
		sheet.Add(sheet.Own(localTimeUsed, engine.Bits(side == x.f.side)), 2*s.round, last)
	}
}

// describeFirings tells which abilities a choice of some kind leads to, and whether their suffer= would finish the fighter.
func (x *describer) describeFirings(kind deedKind, abilities []*ability.Ability) {
	for _, a := range abilities {
		x.sheet.Flag(x.sheet.Own(localFiring, int(kind), slices.Index(x.s.defined, a)), true)
	}
	if kind == use && abilities != nil {
		x.sheet.Flag(x.sheet.Own(localFatalRecoil), sumOf(abilities, sufferEffect) >= x.own.lives)
	}
}

// describeGoalTarget tells what an attack does to a foe whom a goal names.
func (x *describer) describeGoalTarget(hurts, finishes int) {
	x.sheet.Add(x.sheet.Own(localGoalTargetHurts), hurts, numbers.Sure)
	x.sheet.Add(x.sheet.Own(localGoalTargetFalls), 2*finishes, numbers.Sure)
}

// describeUrgency tells a choice apart in the last rounds before a deadline.
func (x *describer) describeUrgency(d deed) {
	const lastRounds = 2
	last, winner := x.s.goals.Deadline()
	if left := last - x.s.round; last > 0 && left < lastRounds {
		fact := x.sheet.Own(localUrgency, left, engine.Bits(winner == x.f.side), int(x.s.phase), int(d.kind))
		x.sheet.Flag(fact, true)
	}
}

// hasGoalTarget reports whether a goal names one of the foes who stand.
func (x *describer) hasGoalTarget() bool {
	for seat := 0; x.s.goals != nil && seat < len(x.s.fighters); seat++ {
		if x.s.isFoe(x.seat, seat) && x.s.isGoalTarget(x.seat, seat) {
			return true
		}
	}
	return false
}

// lifeOf returns the share of its lives that a side has left, or less where a goal would beat it sooner.
func lifeOf(p engine.Position, side int) float64 {
	s := stateOf(p)
	life := s.shareOfLives(func(f *fighter) bool { return f.side == side })
	if s.goals == nil {
		return life
	}
	isToFell := func(f *fighter) bool { return f.side == side && f.marks.IsToFell() }
	for seat := range s.fighters {
		f := &s.fighters[seat]
		if isToFell(f) {
			life = min(life, s.shareOfLives(isToFell))
		}
		if f.side == side && f.marks.IsToProtect() {
			life = min(life, s.shareOfLives(func(other *fighter) bool { return other == f }))
		}
	}
	if last, winner := s.goals.Deadline(); last > 0 && winner != side {
		life = min(life, float64(max(0, last+1-s.round))/float64(last))
	}
	return life
}

func (s *state) shareOfLives(includes func(*fighter) bool) float64 {
	left := 0
	full := 0
	for seat := range s.fighters {
		if f := &s.fighters[seat]; includes(f) {
			lives := s.lives(f)
			left += lives * engine.Bits(!f.out)
			full += lives + f.fresh
		}
	}
	return float64(left) / float64(max(1, full))
}
