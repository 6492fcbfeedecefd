package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads the arguments of each deed whose actor is free to do it.

// writtenRolls holds what a move says of each handful of its dice, in the order of state.handfuls.
type writtenRolls [mostHandfuls]notation.Arg

// forms shows how each deed is written, for errors.
var forms = [...]string{
	hit:       "NAME hit @TARGET 2d6 [1d4] [WEAPON] [bike]",
	boost:     "NAME boost 1d4",
	kick:      "NAME kick @TARGET 3 @TARGET 3",
	shift:     "NAME shift (3,4)",
	land:      "NAME land",
	strike:    "GOON strike @HERO",
	block:     "NAME block 1d4, or NAME block WEAPON",
	take:      "NAME take",
	wait:      "NAME wait",
	keep:      "NAME keep, or NAME keep (5,5)",
	grab:      "NAME grab WEAPON",
	drop:      "CONTAINER drop",
	heal:      "NAME heal @HERO",
	playCombo: "NAME COMBO @GOON (FACES)",
}

func (rd reader) readDetails(d deed, verb notation.Arg, args *engine.Args) (err error) {
	var rolls writtenRolls
	var picks []pick
	for i := range rolls {
		rolls[i].At = args.End
	}
	switch d.kind {
	case check:
		return rd.readCheck(d, verb, args)
	case hit:
		picks, err = rd.readHit(&d, &rolls, args)
	case boost, block:
		err = rd.readGuard(&d, &rolls, args)
	case kick:
		// At the prompt, the word alone takes the split that is on offer.
		d.planned = len(args.Rest) == 0 && rd.hand.Roll != nil && rd.s.maySplit()
		if d.planned {
			break
		}
		picks, err = rd.readKick(verb, args)
	case shift:
		picks, err = rd.readShift(verb, args)
	case playCombo:
		picks, err = rd.readCombo(&d, verb, args)
		if rd.s.combos[d.combo].damage.dice > 0 {
			rolls[0] = args.Roll()
		}
	case keep:
		picks, err = readKeep(&rd.s.fighters[d.actor], args)
	case grab:
		err = rd.readGrab(&d, args)
	case strike, heal:
		err = rd.readHeroTarget(&d, args)
		rolls[0] = args.Roll()
	case drop:
		d.actor = rd.s.attacker
		d.target = rd.s.owed[0]
		rolls[0] = args.Roll()
	}
	if err == nil {
		err = args.Done(forms[d.kind])
	}
	if err != nil {
		return err
	}
	for _, p := range picks {
		rd.hand.Do(deed{kind: stage, actor: d.actor, target: p.target, amount: p.amount}.action())
	}
	return rd.doAndThrow(d, rolls)
}

// doAndThrow plays a deed with the faces written for each of its handfuls.
func (rd reader) doAndThrow(d deed, rolls writtenRolls) error {
	handfuls := rd.s.handfuls(d)
	for i, hf := range handfuls {
		if hf.fixed && hf.dice > 0 {
			if err := checkFixed(rolls[i], hf); err != nil {
				return err
			}
		}
	}
	rd.hand.Do(d.action())
	for i, hf := range handfuls {
		if hf.dice > 0 && !hf.fixed {
			if err := rd.hand.Throw(rolls[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (rd reader) readGrab(d *deed, args *engine.Args) (err error) {
	at := args.At()
	if len(args.Rest) == 0 && len(rd.s.ground) > 0 && slices.Min(rd.s.ground) == slices.Max(rd.s.ground) {
		d.grabbed = rd.s.ground[0]
		return nil
	}
	if len(args.Rest) > 0 && rd.s.findItem(args.Rest[0]) != none {
		return engine.Illegal(at, `the %s is not held: add it to a hit, as in "hit @TARGET 1d6 %[1]s"`,
			rd.s.propKinds[rd.s.findItem(args.Rest[0])].name)
	}
	d.grabbed, err = readOneOf(args, "weapon", rd.s.weaponNames())
	if err == nil && !slices.Contains(rd.s.ground, d.grabbed) {
		return engine.Illegal(at, "no %s lies on the field", rd.s.weapons[d.grabbed].name)
	}
	return err
}
