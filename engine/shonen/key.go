package shonen

import (
	"math/bits"
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

// Key is in stored training schedules, so a position keeps its bytes from release to release.
// What a new mechanic adds goes at the end, and only in a fight that has it.
func (s *state) Key(buf []byte) []byte {
	buf = engine.AppendKey(buf, int(s.phase), s.holder, s.combo, s.winner, s.left, s.total)
	if s.left > 0 {
		buf = engine.AppendKey(buf, int(s.rolling.action()))
	}
	if b := &s.blow; s.phase == defending || s.phase == hurting {
		buf = engine.AppendKey(buf, b.actor, b.target, b.move, b.damage(), b.hurts)
	}
	for i := range s.fighters {
		f := &s.fighters[i]
		flags := engine.Bits(f.out, f.declined, f.leaves)
		buf = engine.AppendKey(buf, f.base, f.endurance, f.debt, f.boosts, f.hollow, f.fresh, f.fallout, flags)
	}
	if s.revised {
		buf = appendBuilds(appendBuilds(buf, s.fighters), s.bench)
	}
	if s.defined != nil {
		buf = s.appendForAbilities(buf)
	}
	if s.isMarked || s.goals != nil {
		buf = s.appendMarks(buf)
	}
	return s.goals.AppendKey(buf, s.round)
}

// appendMarks leaves out the marks of a fighter who has only spent abilities, since those are told with the abilities.
func (s *state) appendMarks(buf []byte) []byte {
	for seat := range s.fighters {
		marks := s.fighters[seat].marks
		if marks != nil && (s.statuses != nil || s.goals != nil || len(marks.Statuses()) > 0) {
			buf = appendText(engine.AppendKey(buf, seat), marks.Key())
		}
	}
	return buf
}

// appendForAbilities adds to a Key what only abilities change or look at.
func (s *state) appendForAbilities(buf []byte) []byte {
	if s.phase == defending {
		buf = engine.AppendKey(buf, s.blow.pierce)
	}
	if readsFaces(s) != nil {
		buf = engine.AppendKey(buf, int(s.shown))
	}
	if len(s.queue) > 0 {
		buf = s.appendQueue(buf)
	}
	if s.combo > 0 && slices.ContainsFunc(s.defined, func(a *ability.Ability) bool { return a.If == ability.TeamUp }) {
		buf = engine.AppendKey(buf, s.soloist)
	}
	book := s.book()
	for _, status := range s.statuses {
		buf = engine.AppendKey(appendText(buf, status.Name), status.Rounds, len(status.Abilities))
		for _, name := range status.Abilities {
			buf = appendAbility(buf, book.Ability(name), nil)
		}
	}
	return buf
}

// appendBuilds adds to a Key what most fights never change, and so leave out.
func appendBuilds(buf []byte, fighters []fighter) []byte {
	buf = engine.AppendKey(buf, len(fighters))
	for i := range fighters {
		f := &fighters[i]
		buf = engine.AppendKey(buf, f.side, f.base, f.boosts, f.hollow, engine.Bits(f.sitsOut, f.killed), len(f.moves))
		buf = appendAbilities(buf, f.abilities, f.marks)
		for _, m := range f.moves {
			buf = appendAbilities(engine.AppendKey(buf, int(m.kind), m.dice), m.abilities, f.marks)
		}
	}
	return buf
}

func appendAbilities(buf []byte, abilities []*ability.Ability, marks *ability.Marks) []byte {
	buf = engine.AppendKey(buf, len(abilities))
	for _, a := range abilities {
		buf = appendAbility(buf, a, marks)
	}
	return buf
}

// appendAbility always adds four of the effects, in a fixed order. Each other effect is added only if the ability
// has it, after a negative number that names it, so that a new effect changes no stored key.
func appendAbility(buf []byte, a *ability.Ability, marks *ability.Marks) []byte {
	buf = engine.AppendKey(buf, int(a.On), bits.Len8(uint8(a.If)))
	others := a.Amounts
	for _, effect := range [...]int{damageEffect, pierceEffect, drainEffect, regainEffect} {
		buf = engine.AppendKey(buf, a.Amounts[effect])
		others[effect] = 0
	}
	buf = engine.AppendKey(buf, engine.Bits(a.Once, marks.HasSpent(a.Name)))
	if a.Once { // Moves that hold the same one spend it together.
		buf = appendText(buf, a.Name)
	}
	for effect, amount := range others[:effectCount] {
		if amount != 0 {
			buf = engine.AppendKey(buf, -1-effect, amount)
		}
	}
	if a.While != "" || a.ChangesStatuses() {
		for _, status := range a.Statuses {
			buf = appendText(buf, status)
		}
		buf = appendText(buf, a.While)
	}
	return buf
}

func appendText(buf []byte, text string) []byte {
	return append(engine.AppendKey(buf, len(text)), text...)
}
