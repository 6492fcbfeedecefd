package brawl

import (
	"slices"

	"github.com/bout/bout/engine/internal/ability"
)

// A kit is the abilities that something holds, with sums over them for the rules and the players to look up.
type kit struct {
	abilities []*trait
	passives
	modifierEvents ability.EventSet // the events at which some ability has a modifier
	afterEvents    ability.EventSet // the same for aftereffects
	canSplit       bool
	paysBack       bool // always, and in full
	guard          int  // what always comes off a blow that the holder suffers
	handicap       int  // the most that can come off a hero's own hit
	menace         int  // for a goon, roughly twice the harm that its abilities add in a round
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
	k.passives = k.passives.plus(a.passives)
	if a.hasModifier() {
		k.modifierEvents |= ability.Events(a.On)
	}
	if a.hasAftereffects {
		k.afterEvents |= ability.Events(a.On)
	}
	k.canSplit = k.canSplit || a.split
	if a.On == onStruck && a.IsSure() {
		k.guard -= a.damage
		k.paysBack = k.paysBack || a.Amounts[paybackEffect] == ability.All
	}
	if a.On == onHit || a.On == onAttack {
		k.handicap += max(0, -a.damage)
	}
	if a.On == onStrike || a.On == onTurn {
		const summonedHarm = 3
		harm := a.damage + a.Amounts[harmEffect] + a.Amounts[harmAllEffect] + a.Amounts[healAlliesEffect]
		harm += summonedHarm * summoned(&a.Ability)
		if a.IsSure() {
			harm *= 2 // A condition is taken to hold half of the time.
		}
		k.menace += harm
	}
}

// modifierAt sums the modifiers of the abilities that fire.
func (k *kit) modifierAt(on ability.Event, known ability.Conditions, marks *ability.Marks) (total modifier) {
	for _, a := range k.abilities {
		if a.modifierFires(on, known, marks) {
			total = total.plus(a.modifier)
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

// conditionsWith adds the conditions that a fighter meets to those that some dice meet.
func (f *fighter) conditionsWith(dice ability.Conditions) ability.Conditions {
	if 2*f.hp <= f.fullHP() {
		return dice | ability.Half
	}
	return dice
}

// modifierAt returns the modifier that a fighter's own abilities give at an event.
func (f *fighter) modifierAt(on ability.Event, dice ability.Conditions) modifier {
	k := f.kit()
	if !k.modifierEvents.Has(on) {
		return modifier{}
	}
	return k.modifierAt(on, f.conditionsWith(dice), f.marks)
}

// bonus returns what a hero adds to each attack, a combo too.
func (f *fighter) bonus() int { return f.modifierAt(onAttack, 0).damage }

// comboModifier returns the whole modifier of a hero's combo. With no conditions of the dice, it is what is certain before the roll.
func (f *fighter) comboModifier(c *combo, dice ability.Conditions) modifier {
	total := c.kit.modifierAt(onHit, f.conditionsWith(dice), f.marks)
	total.damage += f.bonus()
	return total
}

// comboDamage returns what a hero's combo deals to each target: the mean, if it is rolled.
func (f *fighter) comboDamage(c *combo) int {
	return max(0, c.damage.mean()+f.comboModifier(c, 0).damage)
}

// weaponKit returns the abilities of a weapon, which may be none.
func (c *content) weaponKit(weapon int) *kit {
	if weapon == none {
		return emptyKit
	}
	return c.weapons[weapon].kit
}

// armedModifier is fighter.modifierAt with the abilities of a weapon, which may be none.
func (c *content) armedModifier(f *fighter, weapon int, on ability.Event, dice ability.Conditions) modifier {
	own := f.modifierAt(on, dice)
	if k := c.weaponKit(weapon); k.modifierEvents.Has(on) {
		return own.plus(k.modifierAt(on, f.conditionsWith(dice), f.marks))
	}
	return own
}

// hitModifier returns the whole modifier of a hero's hit. With no conditions of the dice, it is what is certain before the roll.
func (c *content) hitModifier(f *fighter, weapon int, dice ability.Conditions) modifier {
	var total modifier
	events := f.kit().modifierEvents | c.weaponKit(weapon).modifierEvents
	if events.Has(onHit) || events.Has(onAttack) {
		total = c.armedModifier(f, weapon, onHit, dice)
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
		if a.watchesDice() {
			return a
		}
	}
	return nil
}
