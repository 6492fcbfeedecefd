package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads the dice that a hero spends on a hit, a boost or a block.

func lacks(f *fighter, pool string, has, asked, at int) error {
	return engine.Illegal(at, "%s has %s left, not %d", f.name, notation.Plural(has, pool+" die"), asked)
}

// readDice reads pool dice, a weapon and an item in any order. Bare faces are dice of the given
// size, or ambiguous if that is 0. It returns the targets that it passes.
func (rd reader) readDice(d *deed, rolls *writtenRolls, bareSides int, args *engine.Args) ([]notation.Arg, error) {
	var targets []notation.Arg
	for len(args.Rest) > 0 {
		arg, err := args.Want(forms[d.kind], notation.Dice, notation.Faces, notation.Word, notation.Target)
		if err != nil {
			return nil, err
		}
		item := rd.s.findItem(arg)
		weapon := rd.s.findWeapon(arg)
		switch {
		case arg.Kind == notation.Dice:
			err = addPoolDice(d, rolls, arg, arg.Sides)
		case arg.Kind == notation.Faces:
			err = addPoolDice(d, rolls, arg, bareSides)
		case item != none && d.kind == hit && !d.item:
			err = rd.addItem(d, item, arg.At)
			rolls[itemHandful] = readItemRoll(rd.s.propKinds[item].die, args)
		case weapon != none:
			err = rd.addWeapon(d, weapon, arg.At)
			rolls[weaponHandful] = readItemRoll(rd.s.weapons[weapon].die, args)
		case d.kind != hit || item != none:
			err = notation.Unexpected(arg, forms[d.kind])
		default:
			err = rd.checkKnown(arg)
			targets = append(targets, arg)
		}
		if err != nil {
			return nil, err
		}
	}
	return targets, nil
}

// findWeapon returns the weapon that an argument names, or none.
func (c *content) findWeapon(arg notation.Arg) int {
	if arg.Kind != notation.Word {
		return none
	}
	return notation.Exact(arg.Text, c.weaponNames())
}

// addPoolDice puts written dice or faces in a deed. Sides is 0 for faces that could be of either pool.
func addPoolDice(d *deed, rolls *writtenRolls, arg notation.Arg, sides int) error {
	switch {
	case sides == 6 && d.d6s == 0:
		d.d6s = arg.DiceCount()
		rolls[d6Handful] = arg
	case sides == 4 && d.d4s == 0:
		d.d4s = arg.DiceCount()
		rolls[d4Handful] = arg
	case arg.Kind == notation.Faces && sides == 0:
		return notation.Errorf(notation.Ambiguous, arg.At,
			"these faces could be d6s or d4s: write the dice before them")
	default:
		return engine.Illegal(arg.At,
			"got %s, want Fury d6s or Clarity d4s, each kind once; an item's die follows its name", arg)
	}
	return nil
}

func (rd reader) addItem(d *deed, item, at int) error {
	if !slices.Contains(rd.s.items, item) {
		return engine.Illegal(at, "there is no %s on the field", rd.s.propKinds[item].name)
	}
	d.item = true
	d.itemKind = uint8(item)
	return nil
}

func (rd reader) addWeapon(d *deed, weapon, at int) error {
	f := &rd.s.fighters[d.actor]
	if weapon != f.weapon {
		return engine.Illegal(at, "%s does not hold a %s", f.name, rd.s.weapons[weapon].name)
	}
	if d.weapon || d.kind == boost || d.kind == block && f.blockedWeapon {
		return engine.Illegal(at, "a hit or a blocked strike uses at most one weapon die, and a boost none")
	}
	d.weapon = true
	return nil
}

// readItemRoll reads the die after an item's name, but leaves pool dice that merely follow it.
func readItemRoll(sides int, args *engine.Args) notation.Arg {
	if len(args.Rest) > 0 {
		next := args.Rest[0]
		isPool := next.Kind == notation.Dice && (next.Sides == 6 || next.Sides == 4)
		if isPool && (next.Sides != sides || next.DiceCount() > 1) {
			return notation.Arg{At: next.At}
		}
	}
	return args.Roll()
}

func (rd reader) readHit(d *deed, rolls *writtenRolls, args *engine.Args) ([]pick, error) {
	f, at := &rd.s.fighters[d.actor], args.At()
	targets, err := rd.readDice(d, rolls, onlyKind(f.fury > 0 || f.rageDice == 0, f.rageDice > 0), args)
	if err != nil {
		return nil, err
	}
	if d.poolDice() == 0 && f.fury+f.rageDice == 1 {
		d.d6s = f.fury
		d.d4s = f.rageDice
	}
	switch {
	case d.d6s > f.fury:
		return nil, lacks(f, "Fury", f.fury, d.d6s, rolls[d6Handful].At)
	case d.d4s > 0 && f.rageDice == 0:
		return nil, engine.Illegal(rolls[d4Handful].At,
			"%s has no d4s in the Fury pool: they come with the refill in a Rage. Clarity is added with \"boost\"",
			f.name)
	case d.d4s > f.rageDice:
		return nil, lacks(f, "Rage", f.rageDice, d.d4s, rolls[d4Handful].At)
	case d.poolDice() == 0:
		return nil, engine.Illegal(args.End, "a hit spends at least one die: say how many, as in 2d6 (%s has %s)",
			f.name, poolInWords(f))
	case len(targets) > 1 && !d.weapon:
		return nil, engine.Illegal(targets[1].At, "a hit has one target, unless it uses a weapon that strikes more")
	case d.weapon && len(targets) > rd.s.weapons[f.weapon].targets:
		w := rd.s.weapons[f.weapon]
		return nil, engine.Illegal(targets[w.targets].At, "a %s strikes at most %s",
			w.name, notation.Plural(w.targets, "target"))
	}
	return rd.aim(d, targets, at)
}

// onlyKind returns the size of the only kind of dice that is allowed, or 0 if both are.
func onlyKind(d6, d4 bool) int {
	if d6 && d4 {
		return 0
	} else if d6 {
		return 6
	}
	return 4
}

// readGuard reads a boost or a block.
func (rd reader) readGuard(d *deed, rolls *writtenRolls, args *engine.Args) error {
	f := &rd.s.fighters[d.actor]
	if err := rd.s.whyNoBlock(args.At()); d.kind == block && err != nil {
		return err
	}
	bare := onlyKind(d.kind == block && f.mayBlockWithFury(), f.clarity > 0)
	if _, err := rd.readDice(d, rolls, bare, args); err != nil {
		return err
	}
	if d.poolDice() == 0 && !d.weapon {
		switch bare {
		case 0:
			return notation.Errorf(notation.Ambiguous, args.End, "this could be a Fury d6 or a Clarity d4: say which")
		case 6:
			d.d6s = 1
		default:
			d.d4s = 1
		}
	}
	switch {
	case d.d4s > f.clarity:
		return lacks(f, "Clarity", f.clarity, d.d4s, rolls[d4Handful].At)
	case d.d6s > 0 && d.kind == boost:
		return engine.Illegal(rolls[d6Handful].At, "a boost is made of Clarity dice, which are d4s")
	case d.d6s > 0 && !f.kit().furyBlock:
		return engine.Illegal(rolls[d6Handful].At, "only the Besties block with Fury: use Clarity d4s")
	case d.d6s > 1 || d.d6s > 0 && f.blockedFury:
		return engine.Illegal(rolls[d6Handful].At, "the Besties block with one Fury d6 a strike")
	case d.d6s > f.fury:
		return lacks(f, "Fury", f.fury, d.d6s, rolls[d6Handful].At)
	}
	return nil
}
