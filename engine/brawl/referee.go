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
		return gm.alter(seat, arg)
	case f.isHero() && slices.Contains(skills, key):
		return arg, engine.Illegal(arg.At, "set the skills together, as in skills=-1,1,1,2 for %s",
			notation.And(skills))
	case !slices.Contains(keys, key):
		return arg, notation.Unknown(arg, "field of "+f.name+" to set called", slices.Concat(keys, buildKeys))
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
	case "fury":
		f.lentFury = 0
		return engine.SetInt(&f.fury, arg, 0, maxPool)
	case "rage_dice":
		return engine.SetInt(&f.rageDice, arg, 0, maxPool)
	case "clarity":
		f.lentClarity = 0
		f.rageComing = false
		return engine.SetInt(&f.clarity, arg, 0, maxPool)
	case "rage":
		return engine.SetBool(&f.rage, arg)
	case "uses":
		if f.weapon == none {
			return arg, engine.Illegal(arg.At, "%s holds no weapon", f.name)
		}
		return engine.SetInt(&f.uses, arg, 1, maxHP)
	case "meter":
		return gm.setMeter(f, arg)
	}
	if f.standing() && !wasStanding {
		gm.s.revive(seat)
	}
	return written, err
}

func (gm referee) setMeter(f *fighter, arg notation.Arg) (written notation.Arg, err error) {
	f.meter = meter{}
	f.kept = meter{}
	if notation.Same(arg.Value, "none") {
		f.waiting = f.waiting && gm.s.phase != keeping
		return notation.Set("meter", "none"), nil
	}
	if gm.s.noMeter {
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
