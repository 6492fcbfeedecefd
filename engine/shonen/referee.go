package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// The fields that "gm set" takes. Moves are Format 2 as well.
var (
	format1Fields = []string{"toughness", "endurance", "escalations", "escalated", "debt", "out", "limit"}
	format2Fields = []string{"name", "team", "dead", "initiative", abilitiesKey}
)

func (s *state) Set(seat int, setting notation.Arg) (written notation.Arg, err error) {
	f := &s.fighters[seat]
	if f.isMoveSetting(setting) {
		return s.setMove(seat, setting)
	}
	switch notation.Fold(setting.Text) {
	case "name":
		return s.setName(seat, setting)
	case "team":
		f.side = s.sideFor(setting.Value)
		s.revised = true
		return notation.Set("team", s.teams[f.side]), checkTeam(setting)
	case "dead":
		return s.setDead(f, setting)
	case "initiative":
		return s.setInitiative(seat, setting)
	case abilitiesKey:
		f.abilities, err = findAbilities(s.defined, setting)
		written = abilitiesSetting(f.abilities)
	case "moves":
		err = notation.Unexpected(setting, "one move at a time, as in Jab=atk3, or Jab=none to take it away")
	case "toughness":
		toughness := f.toughness()
		written, err = engine.SetInt(&toughness, setting, f.boosts+1, maxNumber)
		f.base = toughness - f.boosts
	case "escalations":
		held := f.held()
		written, err = engine.SetInt(&held, setting, 0, s.mostHeld)
		f.hollow = min(f.hollow, held)
		f.boosts = held - f.hollow
		f.fresh = min(f.fresh, held)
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
		written, err = engine.SetBool(&f.out, setting)
		if err == nil && f.killed && !f.out {
			return written, engine.Illegal(setting.At, "%s is dead: set dead=false first", f.name)
		}
		if wasOut && !f.out {
			s.reopen()
		}
	default:
		err = notation.Unknown(setting, "field", slices.Concat(format1Fields, format2Fields, f.moveNames()))
	}
	return written, err
}

// reopen lets a finished fight go on for a fighter who is put back on their
// feet, unless its aftermath has begun.
func (s *state) reopen() {
	for i := range s.fighters {
		if f := &s.fighters[i]; f.fallout > 0 || f.leaves || f.newcomer || f.sitsOut {
			return
		}
	}
	if s.phase == finished {
		s.phase = initiative
		s.winner = engine.NoSide
	}
}

func (s *state) Remove(seat int) { s.fighters[seat].out = true }

func (s *state) End(side int) {
	s.closeWindow()
	s.phase = finished
	s.winner = side
}

func (s *state) Resume(log *engine.Log) {
	if s.phase == finished {
		return
	}
	if b := &s.blow; s.phase != initiative && !s.Standing(b.target) || s.phase == defending && !s.Standing(b.actor) {
		s.closeWindow()
	}
	if s.holder != nobody && !s.Standing(s.holder) {
		s.holder = nobody
		s.combo = 0
	}
	if s.phase == defending && s.nextDefender(nobody) == nobody {
		s.fighters[s.blow.target].declined = false
	}
	if s.begun || len(engine.Sides(s)) > 1 {
		s.checkEnd(log)
	}
}

// Reopen lets the fight go on, unless its aftermath has begun.
func (s *state) Reopen() bool {
	s.reopen()
	return s.phase != finished
}
