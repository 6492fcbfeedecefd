package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

func (s *state) Set(seat int, arg notation.Arg) (written notation.Arg, err error) {
	f, key := &s.fighters[seat], notation.Fold(arg.Text)
	keys := []string{"hp", "out", "dead"}
	buildKeys := goonBuildKeys
	if f.isHero() {
		buildKeys = heroBuildKeys
		keys = []string{"hp", "out", "fury", "rage_dice", "clarity", "rage", "meter", "uses"}
	}
	switch {
	case key == stunnedKey:
		return engine.SetBool(&f.stunned, arg)
	case slices.Contains(buildKeys, key):
		return s.alter(seat, arg)
	case f.isHero() && slices.Contains(skills, key):
		return arg, engine.Illegal(arg.At, "set the skills together, as in skills=-1,1,1,2 for %s", notation.And(skills))
	case !slices.Contains(keys, key):
		return arg, notation.Unknown(arg, "field of "+f.name+" to set called", slices.Concat(keys, buildKeys))
	}
	wasStanding := f.standing()
	switch key {
	case "hp":
		written, err = engine.SetInt(&f.hp, arg, 0, maxHP)
	case "out":
		var out bool
		if written, err = engine.SetBool(&out, arg); out {
			f.hp = 0
		} else {
			f.hp = max(1, f.hp)
		}
	case "dead":
		if written, err = engine.SetBool(&f.dead, arg); f.dead {
			f.hp = 0
		}
	case "fury":
		f.lentFury = 0
		return engine.SetInt(&f.fury, arg, 0, maxPool)
	case "rage_dice":
		return engine.SetInt(&f.rageDice, arg, 0, maxPool)
	case "clarity":
		f.lentClarity, f.rageComing = 0, false
		return engine.SetInt(&f.clarity, arg, 0, maxPool)
	case "rage":
		return engine.SetBool(&f.rage, arg)
	case "uses":
		if f.weapon == none {
			return arg, engine.Illegal(arg.At, "%s holds no weapon", f.name)
		}
		return engine.SetInt(&f.uses, arg, 1, maxHP)
	case "meter":
		return s.setMeter(f, arg)
	}
	if f.standing() && !wasStanding {
		s.revive(seat)
	}
	return written, err
}

func (s *state) setMeter(f *fighter, arg notation.Arg) (written notation.Arg, err error) {
	f.meter = meter{}
	f.kept = meter{}
	if notation.Same(arg.Value, "none") {
		f.waiting = f.waiting && s.phase != keeping
		return notation.Set("meter", "none"), nil
	}
	if s.noMeter {
		return arg, engine.Illegal(arg.At, "there is no Meter under the house rule combos=roll")
	}
	f.meter, err = parseMeter(arg)
	return notation.Set("meter", f.meter.setting()), err
}

// revive lets a fight go on that had ended because this fighter's side was down.
func (s *state) revive(seat int) {
	s.fighters[seat].dead = false
	if s.phase == finished && s.count(s.Side(seat)) == 1 && s.first(1-s.Side(seat)) != none {
		s.Reopen()
	}
}

func (s *state) Remove(seat int) { s.fighters[seat].hp = 0 }

func (s *state) Give(seat int, item notation.Arg) (string, error) {
	f := &s.fighters[seat]
	if !f.isHero() {
		return "", engine.Illegal(item.At, "%s is a goon, and only heroes hold weapons", f.name)
	}
	w, err := notation.Find(item, "weapon", s.weaponNames())
	if err != nil {
		return "", err
	}
	f.weapon, f.uses = w, s.weapons[w].uses
	return s.weapons[w].name, nil
}

func (s *state) End(side int) {
	s.dropBlow(nil)
	s.phase, s.winner, s.begun, s.owed = finished, side, true, s.owed[:0]
}

// dropBlow closes any window without letting anything land.
func (s *state) dropBlow(log *engine.Log) {
	s.aimed, s.entering = s.aimed[:0], s.entering[:0]
	for i := range s.fighters {
		if f := &s.fighters[i]; f.isHero() {
			if f.waiting, f.incoming = false, 0; f.rageComing {
				s.settleRage(f, log)
			}
			f.blockedFury, f.blockedWeapon = false, false
		}
	}
}

// Resume finds how the fight goes on after a ruling, which may have put anyone down.
func (s *state) Resume(log *engine.Log) {
	if s.phase == finished || !s.begun && len(engine.Sides(s)) < 2 {
		return
	}
	s.settleWounds(log)
	over := s.checkEnd(log)
	if over || !s.begun || s.phase == keeping {
		return
	}
	if !s.blowCanGoOn() {
		if !s.Standing(s.attacker) {
			s.owed = s.owed[:0]
		}
		s.dropBlow(log)
		s.carryOn(log)
		return
	}
	if s.phase == blocking && !s.anyDue() {
		s.landStrike(log) // The heroes who had yet to answer it are out.
	}
}

// settleWounds takes those whom a ruling has put down out of the open blow, and starts the Rages that wounds bring.
func (s *state) settleWounds(log *engine.Log) {
	s.aimed = slices.DeleteFunc(s.aimed, func(p pick) bool { return s.hpOf(p.target) == 0 })
	for i := range s.fighters {
		f := &s.fighters[i]
		if f.isHero() {
			s.rageIfBattered(f, log)
		}
		if !f.standing() {
			f.waiting, f.incoming = false, 0
		}
	}
}

// blowCanGoOn reports whether a hit, a heal or a strike is open, and those whom it needs still stand.
func (s *state) blowCanGoOn() bool {
	switch s.phase {
	case hitting:
		return len(s.aimed) > 0 && s.Standing(s.attacker)
	case healing:
		return s.Standing(s.attacker)
	case blocking:
		return len(s.aimed) > 0 && s.Standing(s.striker)
	}
	return false
}

// Reopen lets the fight go on in the turn in which it ended.
func (s *state) Reopen() bool {
	s.winner = engine.NoSide
	s.phase = heroesTurn
	if s.inGoonsTurn {
		s.phase = goonsTurn
	}
	return true
}
