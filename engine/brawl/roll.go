package brawl

import "github.com/bout/bout/engine"

// A handful is some dice of one kind within a roll.
type handful struct {
	dice, sides int
	word        string // written before the dice: an item, a skill or a pool
	fixed       bool   // every die is a 4, so none is rolled
}

// The places of the handfuls in a hit, a boost or a block. A strike, a combo, a drop and a heal have only the first.
const (
	d6Handful = iota
	d4Handful
	weaponHandful
	itemHandful
	mostHandfuls
)

// The places of the handfuls in a check, after one for each of its two skills.
const (
	furyHandful    = 2
	clarityHandful = 3
)

// A roll is the dice of one deed, thrown a handful at a time.
type roll struct {
	deed     deed
	handfuls [mostHandfuls]handful
	at, left int // the handful being thrown, and its dice still to fall
}

// handfuls returns the dice that a deed throws, in the order in which they are written.
func (s *state) handfuls(d deed) (all [mostHandfuls]handful) {
	f := &s.fighters[d.actor]
	switch d.kind {
	case hit, block, boost:
		all[d6Handful] = handful{dice: d.d6s, sides: 6}
		all[d4Handful] = handful{dice: d.d4s, sides: 4, fixed: f.kit().fours}
		if d.weapon {
			all[weaponHandful] = handful{dice: 1, sides: s.weapons[f.weapon].die, word: s.weapons[f.weapon].name}
		}
		if d.item {
			item := s.propKinds[d.itemKind]
			all[itemHandful] = handful{dice: 1, sides: item.die, word: item.name}
		}
	case strike:
		all[0] = handful{dice: f.kind.dice, sides: f.kind.sides}
	case playCombo:
		damage := s.combos[d.combo].damage
		all[0] = handful{dice: damage.dice, sides: damage.sides}
	case drop, heal:
		all[0] = handful{dice: 1, sides: 6}
	case check:
		all = unpackTrial(d.trial).handfuls(f)
	}
	return all
}

// throw starts a deed's roll. Call it before the deed spends its weapon.
func (s *state) throw(d deed) {
	s.roll = roll{deed: d, handfuls: s.handfuls(d), at: -1}
	s.faces = s.faces[:0]
}

// rollOn moves to the next handful that needs rolling, and settles the deed after the last.
func (s *state) rollOn(log *engine.Log) {
	r := &s.roll
	for r.at++; r.at < len(r.handfuls); r.at++ {
		h := &r.handfuls[r.at]
		r.left = h.dice
		if r.left > 0 && !h.fixed {
			return
		}
		for ; r.left > 0; r.left-- {
			s.faces = append(s.faces, 4)
		}
	}
	switch d := r.deed; d.kind {
	case hit:
		s.hitRolled(d, log)
	case boost:
		s.blow.damage += sum(s.faces)
		s.narrator(log).tellRoll(d, 0)
	case strike:
		s.strikeRolled(d, log)
	case block:
		f := &s.fighters[d.actor]
		f.incoming = max(0, f.incoming-sum(s.faces))
		s.narrator(log).tellRoll(d, 0)
	case playCombo:
		s.comboRolled(d, log)
	case drop:
		s.dropRolled(log)
	case heal:
		s.healRolled(d, log)
	case check:
		s.checkRolled(d, log)
	}
}

func sum(faces []int) (total int) {
	for _, face := range faces {
		total += face
	}
	return total
}
