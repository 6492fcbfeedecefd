package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads the dice that a hero spends on a hit, a boost or a block.

func lacks(f *fighter, pool string, has, wanted, at int) error {
	return engine.Illegal(at, "%s has %s left, not %d", f.name, notation.Plural(has, pool+" die"), wanted)
}

// readDice reads pool dice and items in any order. Bare faces are dice of the given
// size, or ambiguous if that is 0. It returns the targets that it passes.
func (s *state) readDice(d *deed, rolls *[4]notation.Arg, bareSides int, args *engine.Args) (targets []notation.Arg, err error) {
	f := &s.fighters[d.actor]
	for len(args.Rest) > 0 {
		arg, err := args.Want(forms[d.kind], notation.Dice, notation.Faces, notation.Word, notation.Target)
		if err != nil {
			return nil, err
		}
		sides, weapon := arg.Sides, none
		item := s.findItem(arg)
		if arg.Kind == notation.Faces {
			sides = bareSides
		} else if arg.Kind == notation.Word {
			weapon = notation.Exact(arg.Text, s.weaponNames())
		}
		switch {
		case sides == 6 && d.a == 0:
			d.a, rolls[0] = arg.DiceCount(), arg
		case sides == 4 && d.b == 0:
			d.b, rolls[1] = arg.DiceCount(), arg
		case arg.Kind == notation.Faces && sides == 0:
			return nil, notation.Errorf(notation.Ambiguous, arg.At, "these faces could be d6s or d4s: write the dice before them")
		case arg.Kind == notation.Dice || arg.Kind == notation.Faces:
			return nil, engine.Illegal(arg.At, "got %s, want Fury d6s or Clarity d4s, each kind once; an item's die follows its name", arg)
		case item != none && d.kind == hit && !d.item:
			if !slices.Contains(s.items, item) {
				return nil, engine.Illegal(arg.At, "there is no %s on the field", s.propKinds[item].name)
			}
			d.item = true
			d.itemKind = uint8(item)
			rolls[3] = s.readItemRoll(s.propKinds[item].die, args)
		case weapon != none && weapon != f.weapon:
			return nil, engine.Illegal(arg.At, "%s does not hold a %s", f.name, s.weapons[weapon].name)
		case weapon != none && (d.weapon || d.kind == boost || d.kind == block && f.blockedWeapon):
			return nil, engine.Illegal(arg.At, "a hit or a blocked strike uses at most one weapon die, and a boost none")
		case weapon != none:
			d.weapon, rolls[2] = true, s.readItemRoll(s.weapons[weapon].die, args)
		case d.kind != hit || item != none:
			return nil, notation.Unexpected(arg, forms[d.kind])
		default:
			if err := s.checkKnown(arg); err != nil {
				return nil, err
			}
			targets = append(targets, arg)
		}
	}
	return targets, nil
}

// readItemRoll reads the die after an item's name, but leaves pool dice that merely follow it.
func (s *state) readItemRoll(sides int, args *engine.Args) notation.Arg {
	if len(args.Rest) > 0 {
		next := args.Rest[0]
		if isPool := next.Sides == 6 || next.Sides == 4; next.Kind == notation.Dice && isPool && (next.Sides != sides || next.DiceCount() > 1) {
			return notation.Arg{At: next.At}
		}
	}
	return args.Roll()
}

func (s *state) readHit(d *deed, rolls *[4]notation.Arg, args *engine.Args) ([]pick, error) {
	f, at := &s.fighters[d.actor], args.At()
	targets, err := s.readDice(d, rolls, onlyKind(f.fury > 0 || f.rageDice == 0, f.rageDice > 0), args)
	if err != nil {
		return nil, err
	}
	if d.a+d.b == 0 && f.fury+f.rageDice == 1 {
		d.a, d.b = f.fury, f.rageDice
	}
	switch {
	case d.a > f.fury:
		return nil, lacks(f, "Fury", f.fury, d.a, rolls[0].At)
	case d.b > 0 && f.rageDice == 0:
		return nil, engine.Illegal(rolls[1].At, "%s has no d4s in the Fury pool: they come with the refill in a Rage. Clarity is added with \"boost\"", f.name)
	case d.b > f.rageDice:
		return nil, lacks(f, "Rage", f.rageDice, d.b, rolls[1].At)
	case d.a+d.b == 0:
		return nil, engine.Illegal(args.End, "a hit spends at least one die: say how many, as in 2d6 (%s has %s)", f.name, poolInWords(f))
	case len(targets) > 1 && !d.weapon:
		return nil, engine.Illegal(targets[1].At, "a hit has one target, unless it uses a weapon that strikes more")
	case d.weapon && len(targets) > s.weapons[f.weapon].targets:
		w := s.weapons[f.weapon]
		return nil, engine.Illegal(targets[w.targets].At, "a %s strikes at most %s", w.name, notation.Plural(w.targets, "target"))
	}
	return s.aim(d, targets, at)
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
func (s *state) readGuard(d *deed, rolls *[4]notation.Arg, args *engine.Args) error {
	f := &s.fighters[d.actor]
	if d.kind == block && s.blow.pierce {
		return engine.Illegal(args.At(), "%s's strike cannot be blocked", s.Name(s.striker))
	}
	bare := onlyKind(d.kind == block && f.mayBlockWithFury(), f.clarity > 0)
	if _, err := s.readDice(d, rolls, bare, args); err != nil {
		return err
	}
	if d.a+d.b == 0 && !d.weapon {
		switch bare {
		case 0:
			return notation.Errorf(notation.Ambiguous, args.End, "this could be a Fury d6 or a Clarity d4: say which")
		case 6:
			d.a = 1
		default:
			d.b = 1
		}
	}
	switch {
	case d.b > f.clarity:
		return lacks(f, "Clarity", f.clarity, d.b, rolls[1].At)
	case d.a > 0 && d.kind == boost:
		return engine.Illegal(rolls[0].At, "a boost is made of Clarity dice, which are d4s")
	case d.a > 0 && !f.kit().furyBlock:
		return engine.Illegal(rolls[0].At, "only the Besties block with Fury: use Clarity d4s")
	case d.a > 1 || d.a > 0 && f.blockedFury:
		return engine.Illegal(rolls[0].At, "the Besties block with one Fury d6 a strike")
	case d.a > f.fury:
		return lacks(f, "Fury", f.fury, d.a, rolls[0].At)
	}
	return nil
}
