package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A referee changes a fighter as the game master rules. Resume then puts the fight in order.
type referee struct{ s *state }

func (gm referee) set(seat int, arg notation.Arg) (written notation.Arg, err error) {
	f, key := &gm.s.fighters[seat], notation.Fold(arg.Text)
	if set := fighterStats.Setter(gm.s.subject(seat), arg); set != nil {
		return set(gm.s.subject(seat), arg)
	}
	keys := []string{"hp", "out", "dead"}
	buildKeys := goonBuildKeys
	if f.isHero() {
		buildKeys = heroBuildKeys
		keys = []string{"hp", "out"}
	}
	switch {
	case slices.Contains(buildKeys, key):
		return gm.alter(seat, arg)
	case f.isHero() && slices.Contains(skills, key):
		return arg, engine.Illegal(arg.At, "set the skills together, as in skills=-1,1,1,2 for %s",
			notation.And(skills))
	case !slices.Contains(keys, key):
		known := slices.Concat(keys, fighterStats.Settable(gm.s.subject(seat)), buildKeys)
		return arg, notation.Unknown(arg, "field of "+f.name+" to set called", known)
	}
	wasStanding := f.standing()
	switch key {
	case "hp":
		written, err = engine.SetInt(&f.hp, arg, 0, maxHP)
	case "out":
		var out bool
		written, err = engine.SetBool(&out, arg)
		if out {
			f.hp = 0
		} else {
			f.hp = max(1, f.hp)
		}
	case "dead":
		written, err = engine.SetBool(&f.dead, arg)
		if f.dead {
			f.hp = 0
		}
	}
	if f.standing() && !wasStanding {
		gm.s.revive(seat)
	}
	return written, err
}

func (f subject) setFury(arg notation.Arg) (notation.Arg, error) {
	f.lentFury = 0
	return engine.SetInt(&f.fury, arg, 0, maxPool)
}

func (f subject) setClarity(arg notation.Arg) (notation.Arg, error) {
	f.lentClarity = 0
	f.rageComing = false
	return engine.SetInt(&f.clarity, arg, 0, maxPool)
}

func (f subject) setUses(arg notation.Arg) (notation.Arg, error) {
	if f.weapon == none {
		return arg, engine.Illegal(arg.At, "%s holds no weapon", f.name)
	}
	return engine.SetInt(&f.uses, arg, 1, maxHP)
}

func (f subject) setMeter(arg notation.Arg) (written notation.Arg, err error) {
	f.meter = meter{}
	f.kept = meter{}
	if notation.Same(arg.Value, "none") {
		f.waiting = f.waiting && f.s.phase != keeping
		return notation.Set("meter", "none"), nil
	}
	if f.s.noMeter {
		return arg, engine.Illegal(arg.At, "there is no Meter under the house rule combos=roll")
	}
	f.meter, err = parseMeter(arg)
	return notation.Set("meter", f.meter.setting()), err
}

func (gm referee) give(seat int, item notation.Arg) (string, error) {
	f := &gm.s.fighters[seat]
	if !f.isHero() {
		return "", engine.Illegal(item.At, "%s is a goon, and only heroes hold weapons", f.name)
	}
	w, err := notation.Find(item, "weapon", gm.s.weaponNames())
	if err != nil {
		return "", err
	}
	f.weapon = w
	f.uses = gm.s.weapons[w].uses
	return gm.s.weapons[w].name, nil
}
