package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
)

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
		flags := engine.Bits(f.out, f.declined, f.leaves, f.marks != nil)
		buf = engine.AppendKey(buf, f.base, f.endurance, f.debt, f.boosts, f.hollow, f.fresh, f.fallout, flags)
		if f.marks != nil {
			buf = appendText(buf, f.marks.Key())
		}
	}
	if s.revised {
		buf = appendBuilds(appendBuilds(buf, s.fighters), s.bench)
	}
	if s.defined != nil {
		buf = s.appendForAbilities(buf)
	}
	return s.goals.AppendKey(buf, s.round)
}

// appendForAbilities adds to a Key what only abilities change or look at.
func (s *state) appendForAbilities(buf []byte) []byte {
	buf = s.appendQueue(buf)
	if s.phase == defending {
		buf = engine.AppendKey(buf, s.blow.pierce)
	}
	if s.combo > 0 {
		buf = engine.AppendKey(buf, s.soloist)
	}
	if readsFaces(s) != nil {
		buf = engine.AppendKey(buf, int(s.shown))
	}
	book := s.book()
	for _, status := range s.statuses {
		buf = engine.AppendKey(appendText(buf, status.Name), status.Rounds, len(status.Abilities))
		for _, name := range status.Abilities {
			buf = appendAbility(buf, book.Ability(name))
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
		buf = appendAbilities(buf, f.abilities)
		for _, m := range f.moves {
			buf = appendAbilities(engine.AppendKey(buf, int(m.kind), m.dice), m.abilities)
		}
	}
	return buf
}

func appendAbilities(buf []byte, abilities []*ability.Ability) []byte {
	buf = engine.AppendKey(buf, len(abilities))
	for _, a := range abilities {
		buf = appendAbility(buf, a)
	}
	return buf
}

func appendAbility(buf []byte, a *ability.Ability) []byte {
	buf = engine.AppendKey(buf, int(a.On), int(a.If), engine.Bits(a.Once))
	buf = engine.AppendKey(buf, a.Amounts[:effectCount]...)
	if a.Once { // Moves that hold the same one spend it together.
		buf = appendText(buf, a.Name)
	}
	for _, status := range a.Statuses {
		buf = appendText(buf, status)
	}
	return appendText(buf, a.While)
}

func appendText(buf []byte, text string) []byte {
	return append(engine.AppendKey(buf, len(text)), text...)
}
