package brawl

import (
	"fmt"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/internal/ability"
	"github.com/bout/bout/notation"
)

// This file holds the events and the effects of the brawl's abilities.

const (
	onAlways ability.Event = iota
	onAttack
	onHit
	onFell
	onStrike
	onStruck
	onTurn
	onDown
	onBlock
)

// The places of the effects in an ability's Amounts.
const (
	damageEffect = iota
	pierceEffect
	splitEffect
	killEffect
	paybackEffect
	healEffect
	healAlliesEffect
	furyEffect
	clarityEffect
	stunEffect
	harmEffect
	harmAllEffect
	sufferEffect
	furyBlockEffect
	foursEffect
	shiftEffect
	woundRageEffect
	summonEffect
	countEffect
)

// heroOnlyEffects are about something that goons lack.
var heroOnlyEffects = []int{splitEffect, killEffect, furyEffect, clarityEffect}

// heldEvents has the events that can happen to each sort of holder.
var heldEvents = map[sort]ability.EventSet{
	classSort:  ability.Events(onAlways, onAttack, onHit, onFell, onStruck, onTurn, onDown, onBlock),
	weaponSort: ability.Events(onHit, onFell, onStruck, onTurn, onDown, onBlock),
	goonSort:   ability.Events(onFell, onStrike, onStruck, onTurn, onDown),
	comboSort:  ability.Events(onHit, onFell),
}

// language is filled in by init, since its functions reach the rules, which read it.
var language ability.Language[firing]

func init() {
	const diceOrHalf = ability.OfTheDice | ability.Half
	language.Half = "at half HP or less"
	language.Events = []ability.EventInfo{
		onAlways: {Word: "always", When: "always", IsConstant: true},
		onAttack: {Word: "attack", When: "on each hit or combo", Takes: ability.Half, IsBeforeLanding: true},
		onHit:    {Word: "hit", When: "on a hit", Other: "whoever it hurts", Takes: diceOrHalf},
		onFell:   {Word: "fell", When: "on felling a foe", Takes: diceOrHalf},
		onStrike: {Word: "strike", When: "on a strike", Other: "whoever it hurts", Takes: diceOrHalf},
		onStruck: {Word: "struck", When: "when struck", Other: "the attacker", Takes: diceOrHalf},
		onTurn:   {Word: "turn", When: "as the goons' turn starts", Takes: ability.Half},
		onDown:   {Word: "down", When: "on going down", Other: "the attacker"},
		onBlock:  {Word: "block", When: "after blocking a strike", Other: "the attacker", Takes: ability.Half},
	}
	language.Effects = effects()
}

func effects() []ability.Effect[firing] {
	on := ability.Events
	says := ability.Saying
	landed := on(onHit, onFell, onStrike, onStruck, onTurn, onDown, onBlock)
	standing := landed &^ on(onDown)
	return []ability.Effect[firing]{
		damageEffect: {
			Key: "damage", Form: ability.Change, Most: maxHP, On: on(onAttack, onHit, onStrike, onStruck),
			Words: damageInWords,
		},
		pierceEffect: {Key: "pierce", Form: ability.Flag, On: on(onHit, onStrike), Words: pierceInWords},
		splitEffect: {
			Key: "split", Form: ability.Flag, On: on(onHit), Words: says(`two or more dice may be split with "kick"`),
		},
		killEffect: {Key: "kill", Form: ability.Flag, On: on(onFell), Words: says("the knock-out kills")},
		paybackEffect: {
			Key: "payback", Form: ability.CountOrAll, Most: maxHP, On: on(onStruck, onBlock),
			Words: paybackInWords, Do: firing.payBack,
		},
		healEffect: {Key: "heal", Most: maxHP, On: standing, Words: says("heals %d"), Do: firing.heal},
		healAlliesEffect: {
			Key: "heal_allies", Most: maxHP, On: landed, Words: says("heals each ally by %d"), Do: firing.healAllies,
		},
		furyEffect: {
			Key: "fury", Most: maxPool, On: standing &^ on(onStrike), Words: regains("Fury die"), Do: firing.regainFury,
		},
		clarityEffect: {
			Key: "clarity", Most: maxPool, On: standing &^ on(onStrike),
			Words: regains("Clarity die"), Do: firing.regainClarity,
		},
		stunEffect: {
			Key: "stun", Form: ability.Flag, On: on(onHit, onStrike, onStruck, onDown, onBlock),
			Words: says("stuns WHOM"), Do: firing.stun,
		},
		harmEffect: {Key: "harm", Most: maxHP, On: landed, Words: says("%d damage to every foe"), Do: firing.harm},
		harmAllEffect: {
			Key: "harm_all", Most: maxHP, On: landed, Words: says("%d damage to everyone else"), Do: firing.harmAll,
		},
		sufferEffect: {Key: "suffer", Most: maxHP, On: standing, Words: says("its holder takes %d"), Do: firing.suffer},
		furyBlockEffect: {
			Key: "fury_block", Form: ability.Flag, On: on(onAlways), Words: says("may block with one Fury d6 a strike"),
		},
		foursEffect: {Key: "fours", Form: ability.Flag, On: on(onAlways), Words: says("every Clarity die is a 4")},
		shiftEffect: {
			Key: "shift", Form: ability.Flag, On: on(onAlways), Words: says("dice entering the Meter may shift by 1"),
		},
		woundRageEffect: {
			Key: "wound_rage", Form: ability.Flag, On: on(onAlways),
			Words: says("Rage comes at half HP and not from Clarity"),
		},
		summonEffect: {Key: "summon", Form: ability.Named, On: landed, Words: summonInWords, Do: firing.summon},
		countEffect:  {Key: "count", Most: engine.MaxFighters, On: landed},
	}
}

func damageInWords(p ability.Phrase) string {
	switch {
	case p.On != onStruck:
		return fmt.Sprintf("%+d damage", p.Amount)
	case p.Amount > 0:
		return fmt.Sprintf("takes %d more", p.Amount)
	}
	return fmt.Sprintf("takes %d less", -p.Amount)
}

func pierceInWords(p ability.Phrase) string {
	if p.On == onHit {
		return "ignores armor"
	}
	return "cannot be blocked"
}

func paybackInWords(p ability.Phrase) string {
	switch {
	case p.Amount != ability.All:
		return fmt.Sprintf("deals %d back", p.Amount)
	case p.On == onBlock:
		return "deals back what it stopped"
	}
	return "deals the damage back"
}

func regains(die string) func(ability.Phrase) string {
	return func(p ability.Phrase) string { return "regains " + notation.Plural(p.Amount, die) }
}

func summonInWords(p ability.Phrase) string {
	return "summons " + several(p.Named, summoned(p.Ability))
}

// summoned returns how many goons an ability brings.
func summoned(a *ability.Ability) int {
	if a.Amounts[summonEffect] == 0 {
		return 0
	}
	return max(1, a.Amounts[countEffect])
}
