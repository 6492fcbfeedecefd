package brawl

import (
	"github.com/bout/bout/engine/internal/ability"
)

// A trait is an ability with its effects sorted into the three kinds that the rules treat differently.
// A modifier changes a blow before it lands, passives hold all the time, and aftereffects are carried out by fire.
type trait struct {
	ability.Ability
	modifier
	passives
	hasAftereffects bool

	// An ability with once is spent in two steps. Its modifier spends this mark when it changes a blow,
	// and its aftereffects spend its name once the blow has landed.
	modifierMark string

	// stockWords is how the published game puts a built-in ability. The rules tell of those in their own
	// sentences, and not by name.
	stockWords string
}

func (a *trait) isBuiltIn() bool   { return a.stockWords != "" }
func (a *trait) hasModifier() bool { return a.modifier != modifier{} }

// watchesDice reports whether what the ability does depends on the faces of a roll.
func (a *trait) watchesDice() bool { return a.If&ability.OfTheDice != 0 && !a.IsIdle() }

// derive fills in what follows from the amounts.
func (a *trait) derive() {
	has := func(key int) bool { return a.Amounts[key] != 0 }
	a.modifier = modifier{damage: a.Amounts[damageEffect], pierce: has(pierceEffect), split: has(splitEffect), kill: has(killEffect)}
	a.passives = passives{
		furyBlock: has(furyBlockEffect), fours: has(foursEffect), shift: has(shiftEffect), woundRage: has(woundRageEffect),
	}
	a.hasAftereffects = language.HasAftereffects(&a.Ability)
	a.modifierMark = a.Name + ",edge" // This text is in stored keys.
}

// modifierFires is Fires for the effects that change a blow.
func (a *trait) modifierFires(on ability.Event, known ability.Conditions, marks *ability.Marks) bool {
	return a.Fires(on, known, marks) && (!a.Once || !marks.HasSpent(a.modifierMark))
}

// isUsedUp reports whether an ability with once has fired for a holder.
func (a *trait) isUsedUp(marks *ability.Marks) bool {
	return marks.HasSpent(a.Name) || marks.HasSpent(a.modifierMark)
}

// A modifier is the effects that change a blow on its way.
type modifier struct {
	damage              int
	pierce, split, kill bool
}

func (e modifier) plus(other modifier) modifier {
	return modifier{
		damage: e.damage + other.damage,
		pierce: e.pierce || other.pierce,
		split:  e.split || other.split,
		kill:   e.kill || other.kill,
	}
}

// passives are the effects of on=always, which change the rules for a hero.
type passives struct{ furyBlock, fours, shift, woundRage bool }

func (k passives) plus(other passives) passives {
	return passives{
		furyBlock: k.furyBlock || other.furyBlock,
		fours:     k.fours || other.fours,
		shift:     k.shift || other.shift,
		woundRage: k.woundRage || other.woundRage,
	}
}
