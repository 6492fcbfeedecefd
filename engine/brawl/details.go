package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// This file reads the arguments of each deed whose actor is free to do it.

var forms = [...]string{
	hit: "NAME hit @TARGET 2d6 [1d4] [WEAPON] [bike]", boost: "NAME boost 1d4", kick: "NAME kick @TARGET 3 @TARGET 3",
	shift: "NAME shift (3,4)", land: "NAME land", strike: "GOON strike @HERO", block: "NAME block 1d4, or NAME block WEAPON",
	take: "NAME take", wait: "NAME wait", keep: "NAME keep, or NAME keep (5,5)", grab: "NAME grab WEAPON",
	drop: "CONTAINER drop", heal: "NAME heal @HERO", playCombo: "NAME COMBO @GOON (FACES)",
}

func (s *state) readDetails(d deed, verb notation.Arg, args *engine.Args, h *engine.Hand) (err error) {
	var rolls [4]notation.Arg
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
		h.Do(deed{kind: stage, actor: d.actor, target: p.target, a: p.amount}.action())
	}
	return s.doAndThrow(d, rolls, h)
}

// doAndThrow plays a deed with the faces written for each of its handfuls.
func (s *state) doAndThrow(d deed, rolls [4]notation.Arg, h *engine.Hand) error {
	handfuls := s.handfuls(d)
	for i, hf := range handfuls {
		if hf.fixed && hf.dice > 0 {
			if err := engine.CheckDice(rolls[i], hf.dice, hf.sides, func() string { return "this roll" }); err != nil {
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

func lacks(f *fighter, pool string, has, wanted, at int) error {
	return engine.Illegal(at, "%s has %s left, not %d", f.name, notation.Plural(has, pool+" die"), wanted)
}

// readTarget reads the name of a goon that stands or a container that is whole, and that is not among picks.
func (s *state) readTarget(name notation.Arg, picks []pick) (int, error) {
	target, err := s.find(name)
	switch {
	case err != nil:
		return 0, err
	case target < firstProp && s.fighters[target].isHero():
		return 0, engine.Illegal(name.At, "%s is a hero: name a goon", s.Name(target))
	case s.hpOf(target) == 0:
		return 0, engine.Illegal(name.At, "%s is down already; want %s", s.targetName(target), s.targetList())
	case slices.ContainsFunc(picks, func(p pick) bool { return p.target == target }):
		return 0, engine.Illegal(name.At, "%s is named twice", s.targetName(target))
	}
	return target, nil
}

func (s *state) targetList() string {
	var names []string
	for _, target := range s.unlikeTargets(nil) {
		names = append(names, notation.At(s.targetName(target)).String())
	}
	return notation.Or(names)
}

// aim makes the first of the named targets the deed's own, and returns the others.
func (s *state) aim(d *deed, names []notation.Arg, at int) (picks []pick, err error) {
	if len(names) == 0 {
		if d.target = s.first(goons); s.nextTarget([]pick{{target: d.target}}, 0, false, d.kind == hit) != none {
			return nil, notation.Errorf(notation.Ambiguous, at, "name the target, such as %s", s.targetList())
		}
		return nil, nil
	}
	for _, name := range names {
		target, err := s.readTarget(name, picks)
		if err != nil {
			return nil, err
		}
		picks = append(picks, pick{target: target})
	}
	d.target = picks[0].target
	return picks[1:], nil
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
		case arg.Is("bike") && d.kind == hit && !d.bike:
			if d.bike, rolls[3] = true, args.Roll(); s.bikes == 0 {
				return nil, engine.Illegal(arg.At, "there is no bike on the field")
			}
		case weapon != none && weapon != f.weapon:
			return nil, engine.Illegal(arg.At, "%s does not hold a %s", f.name, s.weapons[weapon].name)
		case weapon != none && (d.weapon || d.kind == boost || d.kind == block && f.blockedWeapon):
			return nil, engine.Illegal(arg.At, "a hit or a blocked strike uses at most one weapon die, and a boost none")
		case weapon != none:
			d.weapon, rolls[2] = true, s.readItemRoll(s.weapons[weapon].die, args)
		case d.kind != hit || arg.Is("bike"):
			return nil, notation.Unexpected(arg, forms[d.kind])
		default:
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
	case d.a > 0 && !f.is(besties):
		return engine.Illegal(rolls[0].At, "only the Besties block with Fury: use Clarity d4s")
	case d.a > 1 || d.a > 0 && f.blockedFury:
		return engine.Illegal(rolls[0].At, "the Besties block with one Fury d6 a strike")
	case d.a > f.fury:
		return lacks(f, "Fury", f.fury, d.a, rolls[0].At)
	}
	return nil
}

func (s *state) readHeroTarget(d *deed, args *engine.Args) (err error) {
	actor := &s.fighters[d.actor]
	name, named := args.Take(notation.Target, notation.Word)
	if d.target = s.first(heroes); s.phase == retaliating {
		d.target = s.attacker
	}
	if !named {
		if s.phase == retaliating || s.count(heroes) == 1 || !actor.isHero() && actor.kind.all {
			return nil
		}
		var names []string
		s.listHeroes(*d, false, func(d deed) { names = append(names, notation.At(s.Name(d.target)).String()) })
		return notation.Errorf(notation.Ambiguous, name.At, "name the target: %s", notation.Or(names))
	}
	target, err := s.find(name)
	switch {
	case err != nil:
		return err
	case target >= firstProp || !s.fighters[target].isHero() || !s.fighters[target].standing():
		return engine.Illegal(name.At, "%s is not a hero who is standing", s.targetName(target))
	case s.phase == retaliating && target != s.attacker:
		return engine.Illegal(name.At, "a goon strikes back at its attacker, who is %s", s.Name(s.attacker))
	}
	d.target = target
	return nil
}

func (s *state) readGrab(d *deed, args *engine.Args) (err error) {
	at := args.At()
	if len(args.Rest) == 0 && len(s.ground) > 0 && slices.Min(s.ground) == slices.Max(s.ground) {
		d.a = s.ground[0]
		return nil
	}
	if len(args.Rest) > 0 && args.Rest[0].Is("bike") {
		return engine.Illegal(at, "the bike is not held: add it to a hit, as in \"hit @TARGET 1d6 bike\"")
	}
	if d.a, err = readOneOf(args, "weapon", s.weaponNames()); err == nil && !slices.Contains(s.ground, d.a) {
		return engine.Illegal(at, "no %s lies on the field", s.weapons[d.a].name)
	}
	return err
}
