package shonen

import (
	"fmt"
	"slices"

	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file lists the events and the effects of abilities. What the effects do is in effects.go.

const (
	onAttack ability.Event = iota
	onDefense
	onHinder
	onAttacked
	onWound
	onHurt
	onEscalate
	onTurnover
	onParry
)

// rollEvents is the event of rolling each kind of move.
var rollEvents = [...]ability.Event{attack: onAttack, defense: onDefense, hinder: onHinder}

// moveEvents are those that each kind of move can meet.
var moveEvents = [...]ability.EventSet{
	attack:  ability.Events(onAttack, onWound),
	defense: ability.Events(onDefense, onParry),
	hinder:  ability.Events(onHinder),
}

const (
	ofAnyRoll = ability.OfTheDice | ability.Half
	ofABlow   = ofAnyRoll | ability.TeamUp
)

var events = []ability.EventInfo{
	onAttack:   {Word: "attack", When: "when its holder attacks", Other: "the target", Takes: ofABlow},
	onDefense:  {Word: "defense", When: "when its holder defends", Other: "the attacker", Takes: ofAnyRoll},
	onHinder:   {Word: "hinder", When: "when its holder hinders", Other: "the target", Takes: ofABlow},
	onAttacked: {Word: "attacked", When: "when its holder is attacked", Other: "the attacker", Takes: ability.Half},
	onWound: {
		Word: "wound", When: "when its holder's attack hurts", Other: "the target", Takes: ability.Half | ability.TeamUp,
	},
	onHurt:     {Word: "hurt", When: "when an attack hurts its holder", Other: "the attacker", Takes: ability.Half},
	onParry:    {Word: "parry", When: "when its holder's defense leaves no hurt", Other: "the attacker", Takes: ofAnyRoll},
	onEscalate: {Word: "escalate", When: "when its holder escalates", Other: "every foe", Takes: ability.Half},
	onTurnover: {Word: "turnover", When: "at a turnover", Other: "every foe", Takes: ability.Half},
}

// The places in the language's Effects.
const (
	fromEffect = iota
	damageEffect
	pierceEffect
	sweepEffect
	drainEffect
	tireEffect
	regainEffect
	regainAlliesEffect
	healEffect
	healAlliesEffect
	paybackEffect
	sufferEffect
	effectCount
)

const (
	maxEffect = 100
	maxHurts  = 10 // that one effect deals or takes back
	anyEvent  = ability.EventSet(1<<(onParry+1) - 1)
)

var language = ability.Language[firing]{Events: events, Half: "with half of its lives or fewer"}

// The effects lead back to the language through the rules, so they cannot be in its initializer.
func init() {
	language.Effects = []ability.Effect[firing]{
		fromEffect: {
			Key: "from", Most: maxEscalations, On: anyEvent, Limits: true,
			Words: counting("with %s or more in this fight", "escalation"),
		},
		damageEffect: {
			Key: "damage", Form: ability.Change, Most: maxEffect, On: ability.Events(onAttack, onDefense, onHinder, onAttacked),
			Words: func(p ability.Phrase) string { return "makes the blow do " + moreOrLess(p.Amount) }, Do: firing.damage,
		},
		pierceEffect: {
			Key: "pierce", Most: maxEffect, On: ability.Events(onAttack, onHinder),
			Words: ability.Saying("ignores %d of any defense"), Do: firing.pierce,
		},
		sweepEffect: {
			Key: "sweep", Form: ability.Flag, On: ability.Events(onAttack),
			Words: ability.Saying("sends the same roll at every other foe"), Do: firing.sweep,
		},
		drainEffect: {
			Key: "drain", Most: maxEffect, On: anyEvent,
			Words: ability.Saying("takes %d endurance from WHOM"), Do: firing.drain,
		},
		tireEffect: {
			Key: "tire", Most: maxEffect, On: anyEvent,
			Words: ability.Saying("costs its holder %d endurance"), Do: firing.tire,
		},
		regainEffect: {
			Key: "regain", Most: maxEffect, On: anyEvent,
			Words: ability.Saying("gives its holder %d endurance"), Do: firing.regain,
		},
		regainAlliesEffect: {
			Key: "regain_allies", Most: maxEffect, On: anyEvent,
			Words: ability.Saying("gives each ally %d endurance"), Do: forAllies(firing.regainFor),
		},
		healEffect: {
			Key: "heal", Most: maxHurts, On: anyEvent,
			Words: counting("heals its holder of %s", "escalation"), Do: firing.heal,
		},
		healAlliesEffect: {
			Key: "heal_allies", Most: maxHurts, On: anyEvent,
			Words: counting("heals each ally of %s", "escalation"), Do: forAllies(firing.healFor),
		},
		paybackEffect: {
			Key: "payback", Most: maxHurts, On: ability.Events(onDefense, onAttacked, onHurt, onParry),
			Words: counting("deals the attacker %s", "hurt"), Do: firing.payback,
		},
		sufferEffect: {
			// An escalation answers a hurt, so one that brought another would never end.
			Key: "suffer", Most: maxHurts, On: anyEvent &^ ability.Events(onEscalate),
			Words: counting("deals its holder %s", "hurt"), Do: firing.suffer,
		},
	}
}

// counting returns the Words of an effect whose amount is so many of something.
func counting(format, unit string) func(ability.Phrase) string {
	return func(p ability.Phrase) string { return fmt.Sprintf(format, notation.Plural(p.Amount, unit)) }
}

func moreOrLess(change int) string {
	if change < 0 {
		return fmt.Sprintf("%d less", -change)
	}
	return fmt.Sprintf("%d more", change)
}

func meaningOf(a *ability.Ability) string { return language.Meaning(a, ability.Scope{}) }

// isOnlyANote reports whether an ability leaves the fight as it is.
func isOnlyANote(a *ability.Ability) bool {
	effects := a.Amounts[fromEffect+1:] // from= only limits when it fires.
	return !a.ChangesStatuses() && !slices.ContainsFunc(effects, func(amount int) bool { return amount != 0 })
}
