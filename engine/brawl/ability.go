package brawl

import (
	"slices"

	"github.com/bout/bout/notation"
)

// An event is the moment at which an ability fires.
type event uint8

const (
	onAlways event = iota
	onAttack
	onHit
	onFell
	onStrike
	onStruck
	onTurn
	onDown
)

var eventNames = []string{"always", "attack", "hit", "fell", "strike", "struck", "turn", "down"}

// facts is a set of conditions that hold.
type facts uint8

const (
	evens facts = 1 << iota
	odds
	pair
	run
	halfHP

	diceFacts = evens | odds | pair | run
)

// conditionNames is in the order of the bits of facts.
var conditionNames = []string{"evens", "odds", "pair", "run", "half"}

// factsOf returns which of the watched conditions some dice meet. A total that stands for faces meets none.
func factsOf(faces []int, watched facts) facts {
	if watched == 0 {
		return 0
	}
	found := evens | odds
	for i, face := range faces {
		if face == 0 {
			return 0
		}
		if face%2 == 0 {
			found &^= odds
		} else {
			found &^= evens
		}
		if watched&pair != 0 && slices.Contains(faces[:i], face) {
			found |= pair
		}
		if watched&run != 0 && slices.Contains(faces, face+1) && slices.Contains(faces, face+2) {
			found |= run
		}
	}
	return found & watched
}

// An ability is some effects, and when they happen.
type ability struct {
	name string
	on   event
	when facts // one condition, or 0 for none
	edge
	knacks
	aftereffects

	// cleared is the last effect that was given as 0, false or none. It is all that an idle ability has to write.
	cleared notation.Arg

	// stockWords is how the published game puts a built-in ability. The rules tell of those in their own
	// sentences, and not by name.
	stockWords string
}

func (a *ability) fires(on event, known facts) bool { return a.on == on && a.when&^known == 0 }

// isIdle reports whether every effect is 0, as in the baseline of a comparison.
func (a *ability) isIdle() bool {
	return a.edge == edge{} && a.knacks == knacks{} && a.aftereffects == aftereffects{}
}

// An edge is the effects that change a blow on its way.
type edge struct {
	damage              int
	pierce, split, kill bool
}

func (e edge) plus(other edge) edge {
	return edge{
		damage: e.damage + other.damage,
		pierce: e.pierce || other.pierce,
		split:  e.split || other.split,
		kill:   e.kill || other.kill,
	}
}

// knacks are the effects of on=always, which change the rules for a hero.
type knacks struct{ furyBlock, fours, shift, woundRage bool }

func (k knacks) plus(other knacks) knacks {
	return knacks{
		furyBlock: k.furyBlock || other.furyBlock,
		fours:     k.fours || other.fours,
		shift:     k.shift || other.shift,
		woundRage: k.woundRage || other.woundRage,
	}
}

// aftereffects are the effects that happen once a blow has landed.
type aftereffects struct {
	payback          int // or allOfIt
	heal, healAllies int
	fury, clarity    int
	stun             bool
	harm, harmAll    int
	summon, count    int // a kind of goon, and how many; a count of 0 summons nobody
	note             string
}

// allOfIt is the payback that deals back as much as was taken.
const allOfIt = -1

// eventSet has a bit for each event.
type eventSet uint8

func eventsOf(events ...event) (set eventSet) {
	for _, on := range events {
		set |= 1 << on
	}
	return set
}

func (set eventSet) has(on event) bool { return set&(1<<on) != 0 }

// A kit is the abilities that something holds, with sums over them for the rules and the players to look up.
type kit struct {
	abilities []*ability
	knacks
	edgeEvents  eventSet // the events at which some ability has an edge
	afterEvents eventSet // the same for aftereffects
	canSplit    bool
	paysBack    bool // always, and in full
	guard       int  // what always comes off a blow that the holder suffers
	handicap    int  // the most that can come off a hero's own hit
	menace      int  // for a goon, roughly twice the harm that its abilities add in a round
}

var emptyKit = new(kit)

func newKit(abilities []*ability) *kit {
	if len(abilities) == 0 {
		return emptyKit
	}
	k := new(kit)
	for _, a := range abilities {
		if !slices.Contains(k.abilities, a) {
			k.add(a)
		}
	}
	return k
}

func (k *kit) add(a *ability) {
	k.abilities = append(k.abilities, a)
	k.knacks = k.knacks.plus(a.knacks)
	if a.edge != (edge{}) {
		k.edgeEvents |= eventsOf(a.on)
	}
	if a.aftereffects != (aftereffects{}) {
		k.afterEvents |= eventsOf(a.on)
	}
	k.canSplit = k.canSplit || a.split
	if a.fires(onStruck, 0) {
		k.guard -= a.damage
		k.paysBack = k.paysBack || a.payback == allOfIt
	}
	if a.on == onHit || a.on == onAttack {
		k.handicap += max(0, -a.damage)
	}
	if a.on == onStrike || a.on == onTurn {
		const summonedHarm = 3
		harm := a.damage + a.harm + a.harmAll + a.healAllies + summonedHarm*a.count
		if a.when == 0 {
			harm *= 2 // A condition is taken to hold half of the time.
		}
		k.menace += harm
	}
}

// edgeAt sums the edges of the abilities that fire.
func (k *kit) edgeAt(on event, known facts) (total edge) {
	for _, a := range k.abilities {
		if a.fires(on, known) {
			total = total.plus(a.edge)
		}
	}
	return total
}

// replacing returns the kit with a revised ability in place of the old one, or the same kit if it lacks that.
func (k *kit) replacing(old, revised *ability) *kit {
	i := slices.Index(k.abilities, old)
	if i < 0 {
		return k
	}
	abilities := slices.Clone(k.abilities)
	abilities[i] = revised
	return newKit(abilities)
}

// kit returns the abilities that a fighter has now, apart from a weapon's.
func (f *fighter) kit() *kit {
	switch {
	case f.class == nil:
		return f.kind.kit
	case f.rage:
		return f.class.raging
	}
	return f.class.calm
}

// factsWith adds what is true of a fighter to what is true of some dice.
func (f *fighter) factsWith(dice facts) facts {
	if 2*f.hp <= f.fullHP() {
		return dice | halfHP
	}
	return dice
}

// edgeAt returns the edge that a fighter's own abilities give at an event.
func (f *fighter) edgeAt(on event, dice facts) edge {
	k := f.kit()
	if !k.edgeEvents.has(on) {
		return edge{}
	}
	return k.edgeAt(on, f.factsWith(dice))
}

// bonus returns what a hero adds to each attack, a combo too.
func (f *fighter) bonus() int { return f.edgeAt(onAttack, 0).damage }

// comboDamage returns what a hero's combo deals to each target.
func (f *fighter) comboDamage(c *combo) int { return max(0, c.damage+f.bonus()) }

// weaponKit returns the abilities of a weapon, which may be none.
func (c *content) weaponKit(weapon int) *kit {
	if weapon == none {
		return emptyKit
	}
	return c.weapons[weapon].kit
}

// armedEdge is fighter.edgeAt with the abilities of a weapon, which may be none.
func (c *content) armedEdge(f *fighter, weapon int, on event, dice facts) edge {
	own := f.edgeAt(on, dice)
	if k := c.weaponKit(weapon); k.edgeEvents.has(on) {
		return own.plus(k.edgeAt(on, f.factsWith(dice)))
	}
	return own
}

// hitEdge returns the whole edge of a hero's hit. With no facts of the dice, it is what is certain before the roll.
func (c *content) hitEdge(f *fighter, weapon int, dice facts) edge {
	var total edge
	events := f.kit().edgeEvents | c.weaponKit(weapon).edgeEvents
	if events.has(onHit) || events.has(onAttack) {
		total = c.armedEdge(f, weapon, onHit, dice)
		total.damage += f.bonus()
	}
	total.pierce = total.pierce || weapon != none && c.weapons[weapon].pierce
	return total
}

// weaponIn returns the weapon whose die a hero's deed rolls, or none.
func (f *fighter) weaponIn(d deed) int {
	if d.weapon {
		return f.weapon
	}
	return none
}

// abilitiesOf lists a fighter's abilities and those of a weapon, which may be none.
func (c *content) abilitiesOf(f *fighter, weapon int) []*ability {
	return slices.Concat(f.kit().abilities, c.weaponKit(weapon).abilities)
}
