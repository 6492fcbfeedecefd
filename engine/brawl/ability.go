package brawl

import (
	"slices"

	"github.com/bout/bout/engine/internal/ability"
)

// A trait is an ability with its amounts in the forms that the rules look up.
type trait struct {
	ability.Ability
	edge
	knacks
	hasAftereffects bool

	// edgeMark is spent in place of the name when the edge of an ability with once has changed a blow,
	// since its aftereffects are still to come.
	edgeMark string

	// stockWords is how the published game puts a built-in ability. The rules tell of those in their own
	// sentences, and not by name.
	stockWords string
}

// derive fills in what follows from the amounts.
func (a *trait) derive() {
	has := func(key int) bool { return a.Amounts[key] != 0 }
	a.edge = edge{damage: a.Amounts[damageKey], pierce: has(pierceKey), split: has(splitKey), kill: has(killKey)}
	a.knacks = knacks{
		furyBlock: has(furyBlockKey), fours: has(foursKey), shift: has(shiftKey), woundRage: has(woundRageKey),
	}
	a.hasAftereffects = language.HasAftereffects(&a.Ability)
	a.edgeMark = a.Name + ",edge"
}

// edgeFires is Fires for the effects that change a blow.
func (a *trait) edgeFires(on ability.Event, known ability.Conditions, marks *ability.Marks) bool {
	return a.Fires(on, known, marks) && (!a.Once || !marks.HasSpent(a.edgeMark))
}

// isUsedUp reports whether an ability with once has fired for a holder.
func (a *trait) isUsedUp(marks *ability.Marks) bool {
	return marks.HasSpent(a.Name) || marks.HasSpent(a.edgeMark)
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

// A kit is the abilities that something holds, with sums over them for the rules and the players to look up.
type kit struct {
	abilities []*trait
	knacks
	edgeEvents  ability.EventSet // the events at which some ability has an edge
	afterEvents ability.EventSet // the same for aftereffects
	canSplit    bool
	paysBack    bool // always, and in full
	guard       int  // what always comes off a blow that the holder suffers
	handicap    int  // the most that can come off a hero's own hit
	menace      int  // for a goon, roughly twice the harm that its abilities add in a round
}

var emptyKit = new(kit)

func newKit(abilities []*trait) *kit {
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

func (k *kit) add(a *trait) {
	k.abilities = append(k.abilities, a)
	k.knacks = k.knacks.plus(a.knacks)
	if a.edge != (edge{}) {
		k.edgeEvents |= ability.Events(a.On)
	}
	if a.hasAftereffects {
		k.afterEvents |= ability.Events(a.On)
	}
	k.canSplit = k.canSplit || a.split
	if a.On == onStruck && a.IsSure() {
		k.guard -= a.damage
		k.paysBack = k.paysBack || a.Amounts[paybackKey] == ability.All
	}
	if a.On == onHit || a.On == onAttack {
		k.handicap += max(0, -a.damage)
	}
	if a.On == onStrike || a.On == onTurn {
		const summonedHarm = 3
		harm := a.damage + a.Amounts[harmKey] + a.Amounts[harmAllKey] + a.Amounts[healAlliesKey]
		harm += summonedHarm * summoned(&a.Ability)
		if a.IsSure() {
			harm *= 2 // A condition is taken to hold half of the time.
		}
		k.menace += harm
	}
}

// edgeAt sums the edges of the abilities that fire.
func (k *kit) edgeAt(on ability.Event, known ability.Conditions, marks *ability.Marks) (total edge) {
	for _, a := range k.abilities {
		if a.edgeFires(on, known, marks) {
			total = total.plus(a.edge)
		}
	}
	return total
}

// replacing returns the kit with a revised ability in place of the old one, or the same kit if it lacks that.
func (k *kit) replacing(old, revised *trait) *kit {
	i := slices.Index(k.abilities, old)
	if i < 0 {
		return k
	}
	abilities := slices.Clone(k.abilities)
	abilities[i] = revised
	return newKit(abilities)
}

// statusKits are a fighter's own abilities together with those of their statuses.
type statusKits struct{ calm, raging *kit }

// kit returns the abilities that a fighter has now, apart from a weapon's.
func (f *fighter) kit() *kit {
	switch {
	case f.statusKits != nil && f.rage:
		return f.statusKits.raging
	case f.statusKits != nil:
		return f.statusKits.calm
	case f.class == nil:
		return f.kind.kit
	case f.rage:
		return f.class.raging
	}
	return f.class.calm
}

// factsWith adds what is true of a fighter to what is true of some dice.
func (f *fighter) factsWith(dice ability.Conditions) ability.Conditions {
	if 2*f.hp <= f.fullHP() {
		return dice | ability.Half
	}
	return dice
}

// edgeAt returns the edge that a fighter's own abilities give at an event.
func (f *fighter) edgeAt(on ability.Event, dice ability.Conditions) edge {
	k := f.kit()
	if !k.edgeEvents.Has(on) {
		return edge{}
	}
	return k.edgeAt(on, f.factsWith(dice), f.marks)
}

// bonus returns what a hero adds to each attack, a combo too.
func (f *fighter) bonus() int { return f.edgeAt(onAttack, 0).damage }

// comboEdge returns the whole edge of a hero's combo. With no facts of the dice, it is what is certain before the roll.
func (f *fighter) comboEdge(c *combo, dice ability.Conditions) edge {
	total := c.kit.edgeAt(onHit, f.factsWith(dice), f.marks)
	total.damage += f.bonus()
	return total
}

// comboDamage returns what a hero's combo deals to each target: the mean, if it is rolled.
func (f *fighter) comboDamage(c *combo) int { return max(0, c.damage.mean()+f.comboEdge(c, 0).damage) }

// weaponKit returns the abilities of a weapon, which may be none.
func (c *content) weaponKit(weapon int) *kit {
	if weapon == none {
		return emptyKit
	}
	return c.weapons[weapon].kit
}

// armedEdge is fighter.edgeAt with the abilities of a weapon, which may be none.
func (c *content) armedEdge(f *fighter, weapon int, on ability.Event, dice ability.Conditions) edge {
	own := f.edgeAt(on, dice)
	if k := c.weaponKit(weapon); k.edgeEvents.Has(on) {
		return own.plus(k.edgeAt(on, f.factsWith(dice), f.marks))
	}
	return own
}

// hitEdge returns the whole edge of a hero's hit. With no facts of the dice, it is what is certain before the roll.
func (c *content) hitEdge(f *fighter, weapon int, dice ability.Conditions) edge {
	var total edge
	events := f.kit().edgeEvents | c.weaponKit(weapon).edgeEvents
	if events.Has(onHit) || events.Has(onAttack) {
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
func (c *content) abilitiesOf(f *fighter, weapon int) []*trait {
	return slices.Concat(f.kit().abilities, c.weaponKit(weapon).abilities)
}

// watchingDice returns an ability of the kit that depends on faces, or nil.
func (k *kit) watchingDice() *trait {
	for _, a := range k.abilities {
		if a.If&ability.OfTheDice != 0 && !a.IsIdle() {
			return a
		}
	}
	return nil
}
