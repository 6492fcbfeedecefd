package brawl

import (
	"slices"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A propKind is a container, which has HP, or an item on the field, which has a die.
type propKind struct {
	name  string
	hp    int
	drops int // a weapon, none, turkey or randomDrop
	die   int
}

// What a container may drop other than a weapon, whose index is never negative.
const (
	turkey     = -2
	randomDrop = -3
)

// A container is a crate or the like that stands on the field.
type container struct {
	name     string
	hp, kind int
}

// findItem returns the kind of field item that an argument names, or none.
func (c *content) findItem(arg notation.Arg) int {
	return slices.IndexFunc(c.propKinds, func(p *propKind) bool { return p.die > 0 && arg.Is(p.name) })
}

func (c *content) itemNames() (names []string) {
	for _, p := range c.propKinds {
		if p.die > 0 {
			names = append(names, p.name)
		}
	}
	return names
}

// bestItem returns the kind of the item on the field that has the largest die. There must be one.
func (s *state) bestItem() int {
	return slices.MaxFunc(s.items, func(a, b int) int { return s.propKinds[a].die - s.propKinds[b].die })
}

func (s *state) useItem(kind int) {
	i := slices.Index(s.items, kind)
	s.items = slices.Concat(s.items[:i], s.items[i+1:])
}

func (s *state) dropsOf(target int) int { return s.propKinds[s.props[target-firstProp].kind].drops }

// openContainer settles the first container that is owed, or asks for its roll.
func (s *state) openContainer(log *engine.Log) {
	item := s.dropsOf(s.owed[0])
	if item == randomDrop {
		s.phase = dropping
		return
	}
	s.faces = s.faces[:0]
	s.dropItem(item, log)
}

// mayDropByChance reports whether a thing is a weapon that the dice could drop from a container.
func (s *state) mayDropByChance(r ref) bool {
	return len(s.props) > 0 && r.sort == weaponSort && (r.index == pipe || r.index == knife)
}

func (s *state) dropRolled(log *engine.Log) {
	byFace := [...]int{pipe, pipe, knife, knife, turkey, turkey}
	s.dropItem(byFace[s.faces[0]-1], log)
}

func (s *state) dropItem(item int, log *engine.Log) {
	s.narrator(log).tellDrop(s.owed[0], item)
	s.popOwed()
	if item == turkey {
		s.phase = healing
		return
	}
	s.ground = append(s.ground, item)
	s.carryOn(log)
}
