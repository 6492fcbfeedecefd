package brawl

import (
	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads the Dragon Kick and everything that touches the Meter.

func (rd reader) readKick(verb notation.Arg, args *engine.Args) (picks []pick, err error) {
	if err := rd.s.whyNoKick(verb.At); err != nil {
		return nil, err
	}
	total := 0
	for len(picks) == 0 || len(args.Rest) > 0 {
		example := rd.s.Label(deed{kind: kick, actor: rd.s.attacker, planned: true}.action())
		name, err := args.Want("a target and its share, as in "+example, notation.Target, notation.Word)
		if err != nil {
			return nil, err
		}
		target, err := rd.readTarget(name, picks)
		if err != nil {
			return nil, err
		}
		share, err := args.Want(rd.s.targetName(target)+"'s share of the damage", notation.Number)
		if err != nil {
			return nil, err
		}
		if share.N < 1 {
			return nil, engine.Illegal(share.At, "each target of a Kick gets at least 1")
		}
		picks = append(picks, pick{target, share.N})
		total += share.N
		if len(picks) > rd.s.blow.poolDice {
			return nil, engine.Illegal(name.At, "a Kick reaches as many targets as it had Fury dice: %d",
				rd.s.blow.poolDice)
		}
	}
	if first := rd.s.aimed[0].target; !isPicked(picks, first) {
		return nil, engine.Illegal(verb.At, "the hit's own target, %s, must be among the Kick's",
			rd.s.targetName(first))
	}
	if total != rd.s.blow.damage {
		return nil, engine.Illegal(verb.At, "the shares add up to %d, but a Kick splits the whole damage, which is %d",
			total, rd.s.blow.damage)
	}
	return picks, nil
}

func (rd reader) readShift(verb notation.Arg, args *engine.Args) ([]pick, error) {
	if !rd.s.mayShift() {
		return nil, engine.Illegal(verb.At,
			"only a Dragon in a Rage shifts, once, the d6s of a hit as they enter the Meter")
	}
	arg, err := args.Want("the faces that enter the Meter, such as "+notation.PrintFaces(rd.s.entering), notation.Faces)
	if err == nil {
		err = refuseTotal(arg)
	}
	if err == nil {
		err = engine.CheckDice(arg, len(rd.s.entering), 6, func() string { return "the hit" })
	}
	for i := 0; err == nil && i < len(rd.s.entering); i++ {
		if step := arg.Faces[i] - rd.s.entering[i]; step < -1 || step > 1 {
			err = engine.Illegal(arg.At, "a die shifts by at most 1, so the %d cannot become a %d (the dice fell %s)",
				rd.s.entering[i], arg.Faces[i], notation.PrintFaces(rd.s.entering))
		}
	}
	return facePicks(arg.Faces), err
}

func facePicks(faces []int) []pick {
	picks := make([]pick, len(faces))
	for i, face := range faces {
		picks[i].amount = face
	}
	return picks
}

func readKeep(f *fighter, args *engine.Args) ([]pick, error) {
	arg, written := args.Take(notation.Faces)
	if !written {
		return nil, nil
	}
	faces, err := readMeter(f, arg)
	return facePicks(faces.faces()), err
}

func (rd reader) readCombo(d *deed, verb notation.Arg, args *engine.Args) ([]pick, error) {
	f, c := &rd.s.fighters[d.actor], rd.s.combos[d.combo]
	if err := rd.s.whyNoCombo(f, c, verb.At); err != nil {
		return nil, err
	}
	faces, written := args.Take(notation.Faces)
	var names []notation.Arg
	for {
		name, named := args.Take(notation.Target, notation.Word)
		if !named {
			break
		}
		if target, _ := rd.findTarget(name, nil); target >= firstProp {
			return nil, engine.Illegal(name.At, "a combo names only goons")
		}
		names = append(names, name)
		if len(names) > c.targets {
			return nil, engine.Illegal(name.At, "%s reaches at most %s", c.name, notation.Plural(c.targets, "goon"))
		}
	}
	if !written {
		faces, _ = args.Take(notation.Faces)
	}
	var err error
	if d.form, err = readForm(f, c, faces); err != nil {
		return nil, err
	}
	return rd.aim(d, names, verb.At)
}

// readForm returns the form of a combo that the written faces make, or the only one that the Meter does.
func readForm(f *fighter, c *combo, arg notation.Arg) (int, error) {
	faces, err := readMeter(f, arg)
	if err != nil {
		return 0, err
	}
	var ways []string
	for form := range c.forms() {
		if c.form(form) == faces {
			return form, nil
		} else if f.meter.holds(c.form(form)) {
			ways = append(ways, c.form(form).String())
		}
	}
	if arg.Faces != nil {
		return 0, engine.Illegal(arg.At, "%s needs %s: want %s", c.name, c.needs(), notation.Or(ways))
	} else if len(ways) > 1 {
		return 0, notation.Errorf(notation.Ambiguous, arg.At, "%s could spend %s: say which", c.name, notation.Or(ways))
	}
	return c.firstForm(f.meter), nil
}
