package brawl

import "github.com/bout/bout/engine"

// weights are the expert's constants. Worths and prices are roughly in HP.
type weights struct {
	pressureDice float64 // the work, for each die left, at which the pressure is a half
	pace         float64 // how much a shorter fight counts
	wound        float64 // the share of a goon's worth that wounds earn
	woundWaste   float64 // HP added to a goon's in sharing that out, as the last hit wastes some
	bossWork     float64 // the work, in full pools, at which a goon counts as half a boss
	bossWound    float64 // added to the share that wounds earn, for a boss
	bossAnswer   float64 // how much less a boss's retaliation counts
	peril        float64 // the extra cost of a retaliation that is large for the hero
	longFight    float64 // the rounds of work at which a fight counts as half long

	weaponSide   float64 // the worth of a weapon's use, for each side of its die
	weaponTarget float64 // the same for each further target
	weaponPierce float64 // the same for ignoring armor
	usePrice     float64 // the share of that worth which a use costs
	useGlut      float64 // how fast a use gets cheaper as weapons pile up
	loot         float64 // the share of a weapon's worth that its drop earns
	lootDice     float64 // the uses of a drop that count, for each die left
	lootStock    float64 // less this for each use at hand
	lootLater    float64 // the share of a drop's uses that count for later turns
	lootGlut     float64 // how fast that falls as weapons pile up
	swapWaste    float64 // the share of the uses in hand that a swap loses
	swapMargin   float64 // the least gain for which a weapon is swapped
	shield       float64 // the worth of a use that is left to block with
	shieldDanger float64 // the threat, for each HP left, at which that is halved
	shieldSpent  float64 // the share of that worth which a hit with such a use costs
	shieldLast   float64 // the same for the last hit of a turn
	bike         float64 // the price of a bike
	container    float64 // the share of a pipe's and a knife's worth that a container earns
	turkey       float64 // a container's worth for each HP that a turkey would heal

	dieDemand     float64 // the other work, for each die left, at which a die has half its price
	rankDice      float64 // dice added to a hit's own in ranking it by gain for each die
	furtherTarget float64 // the share of the gain from a weapon's further targets that counts
	kick          float64 // the worth of surplus damage that a Kick may pass on
	kickBoost     float64 // the worth of boosting a Kick to a second knock-out
	comboAtOnce   float64 // the gain for each face above which a combo goes before hits

	blockPeril       float64 // the extra worth of blocking a strike that is large for the hero
	blockDoom        float64 // the same where the strikes to come may fell the hero
	blockDemand      float64 // the strikes to come, for each die left, at which a die is half sure to be wanted
	blockPick        float64 // how much larger than typical the strike is that a saved die blocks
	blockFury        float64 // the patience in blocking with Fury
	blockFuryEarly   float64 // its price while it could still attack
	blockWeaponLater float64 // the patience in blocking with a weapon
	blockWeapon      float64 // the price of blocking with a weapon, as a multiple of a hit's
	blockWeaponBase  float64 // added to that
	brickRage        float64 // the worth of a wound that brings a Brick's Rage
	paybackNow       float64 // the worth of a wound that fells the striker when it is dealt back
	paybackCrowd     float64 // the worth of the Besties' Rage, for each goon that it could fell

	tempers [styles]temper
	goon    goonWeights
}

// A temper holds the weights that depend on a hero's ability.
type temper struct {
	knockout       float64 // the worth of felling any goon, beyond its strike
	die            float64 // the price of a Fury die, as a share of what it gains on the other goons
	dieHeld        float64 // added under pressure
	reserve        float64 // the least gain for each die that is better than waiting
	rageDie        float64 // a d4 of the Fury pool, in d6s
	answer         float64 // the cost of each point of a retaliation
	clarity        float64 // the price of a boost
	clarityPressed float64 // added under pressure
	clarityScarce  float64 // added, divided by the Clarity left
	rage           float64 // the price of a Rage
	rageLong       float64 // added in a long fight
	rageEarly      float64 // added for each Fury die left
	block          float64 // the patience in blocking with Clarity
	blockEarly     float64 // its price while it could still boost
	blockRage      float64 // added if the block brings a Rage
}

// goonWeights say how a goon sees a hero: staying power in HP, and attack in Fury dice.
type goonWeights struct {
	staying     float64         // added to every hero's HP
	clarity     float64         // the staying power of a Clarity die
	fury        float64         // of a Fury die that may block
	weaponGuard float64         // of a weapon
	weaponUse   float64         // the attack of a weapon's use
	overkill    float64         // the most damage that counts, as a multiple of the staying power
	payback     float64         // the cost of a strike that would be dealt back and fell the goon
	attack      [styles]float64 // added by ability
	raging      [styles]float64 // added in a Rage
}

// A style is the built-in class whose weights the expert uses for a class.
type style uint8

const (
	ordinary style = iota
	dragon
	besties
	blaze
	brick
	styles
)

// styleOf goes by what a class can do, so that a new class plays as the built-in one that it resembles.
func styleOf(k *kit) style {
	switch {
	case k.woundRage:
		return brick
	case k.furyBlock:
		return besties
	case k.fours:
		return blaze
	case k.canSplit:
		return dragon
	}
	return ordinary
}

// rageWorthOf returns a rough worth for the abilities of a Rage. It is for the styles whose weights were fitted to
// a Rage that does little, and it is negative for a Rage that is a curse.
func rageWorthOf(k *kit) float64 {
	const perPoint = 2 // of damage, healing or guard; it was chosen by trying a few classes
	points := 0
	for _, a := range k.abilities {
		damage := a.damage
		if a.on == onStruck {
			damage = -damage
		}
		own := damage + a.heal + a.healAllies + a.harm + 2*a.fury + 2*engine.Bits(a.stun) - 3*a.count
		if a.when == 0 {
			own *= 2 // A condition is taken to hold half of the time.
		}
		points += own
	}
	return perPoint * half(points)
}
