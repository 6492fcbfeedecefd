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
	hit: "NAME hit @TARGET 2d6 [1d4] [WEAPON] [bike]", boost: "NAME boost 1d4", kick: "NAME kick @TARGET 3 @TARGET 3",
	shift: "NAME shift (3,4)", land: "NAME land", strike: "GOON strike @HERO", block: "NAME block 1d4, or NAME block WEAPON",
	take: "NAME take", wait: "NAME wait", keep: "NAME keep, or NAME keep (5,5)", grab: "NAME grab WEAPON",
	drop: "CONTAINER drop", heal: "NAME heal @HERO", playCombo: "NAME COMBO @GOON (FACES)",
}

func (s *state) readDetails(d deed, verb notation.Arg, args *engine.Args, h *engine.Hand) (err error) {
	var rolls writtenRolls
	var picks []pick
	for i := range rolls {
		rolls[i].At = args.End
	}
	switch d.kind {
	case check:
		return s.readCheck(d, verb, args, h)
	case hit:
		picks, err = s.readHit(&d, &rolls, args)
	case boost, block:
		err = s.readGuard(&d, &rolls, args)
	case kick:
		// At the prompt, the word alone takes the split that is on offer.
		if d.planned = len(args.Rest) == 0 && h.Roll != nil && s.maySplit(); d.planned {
			break
		}
		picks, err = s.readKick(verb, args)
	case shift:
		picks, err = s.readShift(verb, args)
	case playCombo:
		picks, err = s.readCombo(&d, verb, args)
	case keep:
		picks, err = readKeep(&s.fighters[d.actor], args)
	case grab:
		err = s.readGrab(&d, args)
	case strike, heal:
		err = s.readHeroTarget(&d, args)
		rolls[0] = args.Roll()
	case drop:
		d.actor, d.target, rolls[0] = s.attacker, s.owed[0], args.Roll()
	}
	if err == nil {
		err = args.Done(forms[d.kind])
	}
	if err != nil {
		return err
	}
	for _, p := range picks {
		h.Do(deed{kind: stage, actor: d.actor, target: p.target, amount: p.amount}.action())
	}
	return s.doAndThrow(d, rolls, h)
}

// doAndThrow plays a deed with the faces written for each of its handfuls.
func (s *state) doAndThrow(d deed, rolls writtenRolls, h *engine.Hand) error {
	handfuls := s.handfuls(d)
	for i, hf := range handfuls {
		if hf.fixed && hf.dice > 0 {
			if err := checkFixed(rolls[i], hf); err != nil {
				return err
			}
		}
	}
	h.Do(d.action())
	for i, hf := range handfuls {
		if hf.dice > 0 && !hf.fixed {
			if err := h.Throw(rolls[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *state) readGrab(d *deed, args *engine.Args) (err error) {
	at := args.At()
	if len(args.Rest) == 0 && len(s.ground) > 0 && slices.Min(s.ground) == slices.Max(s.ground) {
		d.grabbed = s.ground[0]
		return nil
	}
	if len(args.Rest) > 0 && s.findItem(args.Rest[0]) != none {
		return engine.Illegal(at, `the %s is not held: add it to a hit, as in "hit @TARGET 1d6 %[1]s"`,
			s.propKinds[s.findItem(args.Rest[0])].name)
	}
	if d.grabbed, err = readOneOf(args, "weapon", s.weaponNames()); err == nil && !slices.Contains(s.ground, d.grabbed) {
		return engine.Illegal(at, "no %s lies on the field", s.weapons[d.grabbed].name)
	}
	return err
}
