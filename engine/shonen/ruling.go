package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file holds the fields of "gm set" that are more than a number.

func (s *state) setName(seat int, setting notation.Arg) (notation.Arg, error) {
	if err := notation.CheckName(notation.Arg{Text: setting.Value, At: setting.At}, words); err != nil {
		return setting, err
	}
	if other := notation.Exact(setting.Value, s.allNames()); other >= 0 && other != seat {
		return setting, engine.Illegal(setting.At, "there is a fighter called %s already", setting.Value)
	}
	s.fighters[seat].name = setting.Value
	return notation.Set("name", setting.Value), nil
}

// setDead kills a fighter, or brings one back to life but not to their feet.
func (s *state) setDead(f *fighter, setting notation.Arg) (notation.Arg, error) {
	written, err := engine.SetBool(&f.killed, setting)
	s.revised = true
	if f.killed {
		f.out = true
	} else {
		f.base = max(f.base, 1)
	}
	return written, err
}

// setInitiative hands the initiative over without a turnover. A combo goes on only within a team.
func (s *state) setInitiative(seat int, setting notation.Arg) (notation.Arg, error) {
	var takes bool
	written, err := engine.SetBool(&takes, setting)
	switch {
	case err != nil:
		return written, err
	case s.phase == finished || s.Next().Need == engine.Setup:
		return written, engine.Illegal(setting.At, "no fight is going on, so nobody has the initiative")
	case s.phase != initiative:
		return written, engine.Illegal(setting.At, "the initiative cannot move during a blow. %s", s.Question())
	case takes && !s.Standing(seat):
		return written, engine.Illegal(setting.At, "%s is out of the fight", s.Name(seat))
	case takes:
		if s.holder == nobody || s.Side(s.holder) != s.Side(seat) {
			s.combo = 0
		}
		s.holder = seat
		s.begun = true
	case s.holder == seat:
		s.holder = nobody
		s.combo = 0
	}
	return written, nil
}

// isMoveSetting reports whether a setting adds, changes or takes away a move.
func (f *fighter) isMoveSetting(setting notation.Arg) bool {
	_, describesMove := moveOf(setting)
	hasMove := notation.Exact(setting.Text, f.moveNames()) >= 0
	isField := notation.Exact(setting.Text, slices.Concat(format1Fields, format2Fields)) >= 0
	if notation.Same(setting.Text, abilitiesKey) {
		return describesMove || hasMove && len(f.abilities) == 0 && notation.Same(setting.Value, "none")
	}
	if isField {
		return hasMove && describesMove
	}
	return hasMove || describesMove
}

// setMove overrules the budget too, so that the fighter can still be written as a statement.
func (s *state) setMove(seat int, setting notation.Arg) (notation.Arg, error) {
	f := &s.fighters[seat]
	moves := slices.Clone(f.moves)
	i := notation.Exact(setting.Text, f.moveNames())
	m, describesMove := moveOf(setting)
	if describesMove {
		if err := checkMove(m, setting); err != nil {
			return setting, err
		}
		if err := m.readAbilities(s.defined, setting); err != nil {
			return setting, err
		}
	}
	var written notation.Arg
	switch {
	case (s.phase == defending || s.phase == hurting) && seat == s.blow.actor:
		return setting, engine.Illegal(setting.At, "%s's moves cannot change during their blow. %s",
			f.name, s.Question())
	case notation.Exact(setting.Text, fighterKeys) >= 0:
		return setting, engine.Illegal(setting.At, "%q cannot name a move: it is a setting of a fighter", setting.Text)
	case i < 0:
		moves = append(moves, m)
		written = m.setting()
	case describesMove:
		m.name = moves[i].name
		moves[i] = m
		written = m.setting()
	case notation.Exact(setting.Value, []string{"none", "null"}) >= 0:
		written = notation.Set(moves[i].name, "none")
		moves = slices.Delete(moves, i, i+1)
	default:
		return setting, notation.Unexpected(setting, "a move's kind and dice, such as atk4, def3 or hin2, or none")
	}
	if builtDice(moves) > notation.MaxDice {
		return setting, engine.Illegal(setting.At, "a fighter is built from at most %d dice", notation.MaxDice)
	}
	f.moves = moves
	f.budget = max(f.budget, int32(builtDice(moves)))
	s.revised = true
	return written, nil
}

// SetsFormat2 implements engine.Extender. A move may have the name of a field.
func (s *state) SetsFormat2(setting notation.Arg) bool {
	_, describesMove := moveOf(setting)
	removesMove := setting.Value == "none"
	return describesMove || removesMove || notation.Exact(setting.Text, format1Fields) < 0
}
