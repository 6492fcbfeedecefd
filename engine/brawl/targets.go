package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// readTarget reads the name of a goon that stands or a container that is whole, and that is not among picks.
func (rd reader) readTarget(name notation.Arg, picks []pick) (int, error) {
	target, err := rd.findTarget(name, picks)
	switch {
	case err != nil:
		return 0, err
	case target < firstProp && rd.s.fighters[target].isHero():
		return 0, engine.Illegal(name.At, "%s is a hero: name a goon", rd.s.Name(target))
	case rd.s.hpOf(target) == 0:
		return 0, engine.Illegal(name.At, "%s is down already; want %s", rd.s.targetName(target), rd.targetList())
	case isPicked(picks, target):
		return 0, engine.Illegal(name.At, "%s is named twice", rd.s.targetName(target))
	}
	return target, nil
}

func (rd reader) targetList() string {
	var names []string
	for _, target := range rd.s.unlikeTargets(nil) {
		names = append(names, notation.At(rd.s.targetName(target)).String())
	}
	return notation.Or(names)
}

// aim makes the first of the named targets the deed's own, and returns the others.
func (rd reader) aim(d *deed, names []notation.Arg, at int) (picks []pick, err error) {
	if len(names) == 0 {
		d.target = rd.s.first(goons)
		if rd.hasTargetUnlike(d.target, d.kind == hit) {
			return nil, notation.Errorf(notation.Ambiguous, at, "name the target, such as %s", rd.targetList())
		}
		return nil, nil
	}
	for _, name := range names {
		target, err := rd.readTarget(name, picks)
		if err != nil {
			return nil, err
		}
		picks = append(picks, pick{target: target})
	}
	d.target = picks[0].target
	return picks[1:], nil
}

// hasTargetUnlike reports whether a goon that stands, or a container if those count, differs from a target.
func (rd reader) hasTargetUnlike(target int, containersCount bool) bool {
	for seat := range rd.s.fighters {
		if rd.s.Side(seat) == goons && rd.s.Standing(seat) && !rd.s.alike(seat, target) {
			return true
		}
	}
	return containersCount && slices.ContainsFunc(rd.s.props, func(prop container) bool { return prop.hp > 0 })
}

// checkKnown refuses a word of a hit that is neither a target nor an item.
func (rd reader) checkKnown(word notation.Arg) error {
	_, err := rd.s.find(word)
	if word.Kind != notation.Word || !notation.HasFault(err, notation.Invalid) || rd.fitting(word.Text) != nil {
		return nil
	}
	var known []string
	for _, target := range rd.s.unlikeTargets(nil) {
		known = append(known, rd.s.targetName(target))
	}
	return notation.Unknown(word, "target or item", slices.Concat(known, rd.s.weaponNames(), rd.s.itemNames()))
}

func (rd reader) readHeroTarget(d *deed, args *engine.Args) (err error) {
	actor := &rd.s.fighters[d.actor]
	name, named := args.Take(notation.Target, notation.Word)
	d.target = rd.s.first(heroes)
	if rd.s.phase == retaliating {
		d.target = rd.s.attacker
	}
	if !named {
		if rd.s.phase == retaliating || rd.s.count(heroes) == 1 || !actor.isHero() && actor.kind.all {
			return nil
		}
		var names []string
		rd.s.listHeroes(*d, false, func(d deed) { names = append(names, notation.At(rd.s.Name(d.target)).String()) })
		return notation.Errorf(notation.Ambiguous, name.At, "name the target: %s", notation.Or(names))
	}
	target, err := rd.s.find(name)
	switch {
	case err != nil:
		return err
	case target >= firstProp || !rd.s.fighters[target].isHero() || !rd.s.fighters[target].standing():
		return engine.Illegal(name.At, "%s is not a hero who is standing", rd.s.targetName(target))
	case rd.s.phase == retaliating && target != rd.s.attacker:
		return engine.Illegal(name.At, "a goon strikes back at its attacker, who is %s", rd.s.Name(rd.s.attacker))
	}
	d.target = target
	return nil
}
