package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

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
