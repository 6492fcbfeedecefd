package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// readTarget reads the name of a goon that stands or a container that is whole, and that is not among picks.
func (s *state) readTarget(name notation.Arg, picks []pick) (int, error) {
	target, err := s.findTarget(name, picks)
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
		d.target = s.first(goons)
		if s.hasTargetUnlike(d.target, d.kind == hit) {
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

// hasTargetUnlike reports whether a goon that stands, or a container if those count, differs from a target.
func (s *state) hasTargetUnlike(target int, containersCount bool) bool {
	for seat := range s.fighters {
		if s.Side(seat) == goons && s.Standing(seat) && !s.alike(seat, target) {
			return true
		}
	}
	return containersCount && slices.ContainsFunc(s.props, func(prop container) bool { return prop.hp > 0 })
}

// checkKnown refuses a word of a hit that is neither a target nor an item.
func (s *state) checkKnown(word notation.Arg) error {
	_, err := s.find(word)
	if word.Kind != notation.Word || !notation.HasFault(err, notation.Invalid) || s.fitting(word.Text) != nil {
		return nil
	}
	var known []string
	for _, target := range s.unlikeTargets(nil) {
		known = append(known, s.targetName(target))
	}
	return notation.Unknown(word, "target or item", slices.Concat(known, s.weaponNames(), s.itemNames()))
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
