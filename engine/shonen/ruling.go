package shonen

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A ruling carries out "gm set" on one fighter.
type ruling struct {
	*state
	seat int
}

// settableFields are the keys that "gm set" never reads as a new move. A stored record may have a move of any
// other name, so a new stat is not added here, and gives way to such a move.
var settableFields = []string{
	"toughness", "endurance", "escalations", "escalated", "debt", "out", "limit",
	"name", "team", "dead", "initiative", abilitiesKey,
}

func (s *state) Set(seat int, setting notation.Arg) (notation.Arg, error) {
	return ruling{s, seat}.set(setting)
}

func (r ruling) set(setting notation.Arg) (written notation.Arg, err error) {
	f := &r.fighters[r.seat]
	if f.isMoveSetting(setting) {
		return r.setMove(setting)
	}
	if set := fighterStats.Setter(r.subject(r.seat), setting); set != nil {
		return set(r.subject(r.seat), setting)
	}
	switch notation.Fold(setting.Text) {
	case "name":
		return r.setName(setting)
	case "team":
		f.side = r.sideFor(setting.Value)
		r.revised = true
		return notation.Set("team", r.teams[f.side]), checkTeam(setting)
	case "dead":
		return r.setDead(setting)
	case "initiative":
		return r.setInitiative(setting)
	case abilitiesKey:
		f.abilities, err = findAbilities(r.defined, setting)
		written = abilitiesSetting(f.abilities)
	case "moves":
		err = notation.Unexpected(setting, "one move at a time, as in Jab=atk3, or Jab=none to take it away")
	case "toughness":
		toughness := f.toughness()
		written, err = engine.SetInt(&toughness, setting, f.boosts+1, maxNumber)
		f.base = toughness - f.boosts
	case "escalations":
		held := f.held()
		written, err = engine.SetInt(&held, setting, 0, r.mostHeld)
		f.hollow = min(f.hollow, held)
		f.boosts = held - f.hollow
		f.fresh = min(f.fresh, held)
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
			r.reopen()
		}
	default:
		others := slices.DeleteFunc(fighterStats.Settable(r.subject(r.seat)), func(key string) bool {
			return slices.Contains(settableFields, key)
		})
		err = notation.Unknown(setting, "field", slices.Concat(settableFields, others, f.moveNames()))
	}
	return written, err
}

func (r ruling) setName(setting notation.Arg) (notation.Arg, error) {
	if err := notation.CheckName(notation.Arg{Text: setting.Value, At: setting.At}, words); err != nil {
		return setting, err
	}
	if other := notation.Exact(setting.Value, r.allNames()); other >= 0 && other != r.seat {
		return setting, engine.Illegal(setting.At, "there is a fighter called %s already", setting.Value)
	}
	r.renames = r.renames.With(r.Name(r.seat), setting.Value)
	r.fighters[r.seat].name = setting.Value
	return notation.Set("name", setting.Value), nil
}

// setDead kills a fighter, or brings one back to life but not to their feet.
func (r ruling) setDead(setting notation.Arg) (notation.Arg, error) {
	f := &r.fighters[r.seat]
	written, err := engine.SetBool(&f.killed, setting)
	r.revised = true
	if f.killed {
		f.out = true
	} else {
		f.base = max(f.base, 1)
	}
	return written, err
}

// setInitiative hands the initiative over without a turnover. A combo goes on only within a team.
func (r ruling) setInitiative(setting notation.Arg) (notation.Arg, error) {
	var takes bool
	written, err := engine.SetBool(&takes, setting)
	switch {
	case err != nil:
		return written, err
	case r.phase == finished || r.Next().Need == engine.Setup:
		return written, engine.Illegal(setting.At, "no fight is going on, so nobody has the initiative")
	case r.phase != initiative:
		return written, engine.Illegal(setting.At, "the initiative cannot move during a blow. %s", r.Question())
	case takes && !r.Standing(r.seat):
		return written, engine.Illegal(setting.At, "%s is out of the fight", r.Name(r.seat))
	case takes:
		if r.holder == nobody || r.Side(r.holder) != r.Side(r.seat) {
			r.combo = 0
		}
		r.holder = r.seat
		r.begun = true
	case r.holder == r.seat:
		r.holder = nobody
		r.combo = 0
	}
	return written, nil
}

// isMoveSetting reports whether a setting adds, changes or takes away a move.
func (f *fighter) isMoveSetting(setting notation.Arg) bool {
	_, describesMove := moveOf(setting)
	hasMove := notation.Exact(setting.Text, f.moveNames()) >= 0
	isField := notation.Exact(setting.Text, settableFields) >= 0
	if notation.Same(setting.Text, abilitiesKey) {
		return describesMove || hasMove && len(f.abilities) == 0 && notation.Same(setting.Value, "none")
	}
	if isField {
		return hasMove && describesMove
	}
	return hasMove || describesMove
}

// setMove overrules the budget too, so that the fighter can still be written as a statement.
func (r ruling) setMove(setting notation.Arg) (notation.Arg, error) {
	f := &r.fighters[r.seat]
	moves := slices.Clone(f.moves)
	i := notation.Exact(setting.Text, f.moveNames())
	m, describesMove := moveOf(setting)
	if describesMove {
		if err := checkMove(m, setting); err != nil {
			return setting, err
		}
		if err := m.readAbilities(r.defined, setting); err != nil {
			return setting, err
		}
	}
	var written notation.Arg
	switch {
	case r.blowIsOpen() && r.blow.source == nil && r.seat == r.blow.actor:
		return setting, engine.Illegal(setting.At, "%s's moves cannot change during their blow. %s",
			f.name, r.Question())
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
	r.revised = true
	return written, nil
}
