package shonen

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Set(seat int, setting notation.Arg) (written notation.Arg, err error) {
	f := &s.fighters[seat]
	switch notation.Fold(setting.Text) {
	case "toughness":
		toughness := f.toughness()
		written, err = engine.SetInt(&toughness, setting, f.boosts+1, maxNumber)
		f.base = toughness - f.boosts
	case "escalations":
		held := f.held()
		written, err = engine.SetInt(&held, setting, 0, s.mostHeld)
		f.hollow = min(f.hollow, held)
		f.boosts, f.fresh = held-f.hollow, min(f.fresh, held)
	case "escalated":
		return engine.SetInt(&f.fresh, setting, 0, f.held())
	case "endurance":
		return engine.SetInt(&f.endurance, setting, 0, maxNumber)
	case "debt":
		return engine.SetInt(&f.debt, setting, 0, maxNumber)
	case "limit":
		if notation.Exact(setting.Value, []string{"null", "none"}) >= 0 {
			f.limit = noLimit
			return notation.Set("limit", "null"), nil
		}
		return engine.SetInt(&f.limit, setting, 0, maxEscalations)
	case "out":
		wasOut := f.out
		if written, err = engine.SetBool(&f.out, setting); wasOut && !f.out {
			s.reopen()
		}
	default:
		err = notation.Unknown(setting, "field", []string{"toughness", "endurance", "escalations", "escalated", "debt", "out", "limit"})
	}
	return written, err
}

// reopen lets a finished fight go on for a fighter who is put back on their
// feet, unless its aftermath has begun.
func (s *state) reopen() {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.fallout > 0 || f.leaves || f.newcomer {
			return
		}
	}
	if s.phase == finished {
		s.phase, s.winner = initiative, engine.NoSide
	}
}

func (s *state) Remove(seat int) { s.fighters[seat].out = true }

func (s *state) Give(_ int, item notation.Arg) (string, error) {
	return "", engine.Illegal(item.At, "this game has no items")
}

func (s *state) End(side int) {
	s.closeWindow()
	s.phase, s.winner = finished, side
}

func (s *state) Resume(log *engine.Log) {
	if s.phase == finished {
		return
	}
	if b := &s.blow; s.phase != initiative && !s.Standing(b.target) || s.phase == defending && !s.Standing(b.actor) {
		s.closeWindow()
	}
	if s.holder != nobody && !s.Standing(s.holder) {
		s.holder, s.combo = nobody, 0
	}
	if s.phase == defending && s.nextDefender(nobody) == nobody {
		s.fighters[s.blow.target].declined = false
	}
	if s.begun || len(engine.Sides(s)) > 1 {
		s.checkEnd(log)
	}
}
